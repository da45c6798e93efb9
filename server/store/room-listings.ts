// What can be found out about open rooms without asking their owners.
import { PLAYERS } from "../../shared/game/match.ts";
import type { RoomListing } from "../../shared/protocol/api.ts";
import type { Snapshot } from "../table/journal-entry.ts";
import type { Database } from "./database.ts";
import type { RoomRow } from "./schema.ts";

const LOBBY_RANKS = { attended: 3, waiting: 2, playing: 1, finished: 0 };

type RoomPeople = Record<"seated" | "named", readonly string[]>;

/** The rooms with these ids or, without any, the public ones, those still waiting for players first. */
export async function listRooms(
  db: Database,
  limit: number,
  ids?: readonly string[],
): Promise<RoomListing[]> {
  const rooms = db.selectFrom("rooms").select("listing").orderBy("listed", "desc").orderBy("id").limit(limit);
  const rows = await (ids
    ? rooms.where("id", "in", ids).where("set_aside", "=", 0)
    : rooms.where("listed", ">", 0)
  ).execute();
  return rows.map(({ listing }) => JSON.parse(listing));
}

/** The public rooms in which someone is waiting for others, however many more stand empty. */
export async function listAttendedRooms(db: Database): Promise<RoomListing[]> {
  const rooms = db.selectFrom("rooms").select("listing").where("listed", "=", LOBBY_RANKS.attended);
  return (await rooms.orderBy("id").execute()).map(({ listing }) => JSON.parse(listing));
}

/** It reads through all open rooms, which costs less than keeping an index up with every snapshot. */
export async function roomsOfPerson(
  db: Database,
  person: string,
  as: keyof RoomPeople,
): Promise<RoomListing[]> {
  const rooms = db.selectFrom("rooms").select(["listing", "people"]).where("people", "like", `%${person}%`);
  const rows = await (as === "seated" ? rooms.where("set_aside", "=", 0) : rooms).orderBy("id").execute();
  return rows
    .filter(({ people }) => JSON.parse(people)[as].includes(person))
    .map(({ listing }) => JSON.parse(listing));
}

export function listingColumns(
  roomId: string,
  { settings, chairs, game, attended }: Snapshot,
): Pick<RoomRow, "listed" | "listing" | "people"> {
  const occupants = chairs.occupants.filter((occupant) => occupant !== null);
  const phase = game ? (game.finished ? "finished" : "playing") : "waiting";
  const holders = occupants.filter(({ tokenHash }) => tokenHash);
  const people: RoomPeople = {
    seated: holders.flatMap(({ person }) => person ?? []),
    named: [
      ...occupants.map(({ person }) => person),
      ...(chairs.formerPeople ?? []),
      ...(game?.people ?? []),
    ].flatMap((id) => id ?? []),
  };
  const listing: RoomListing = {
    roomId,
    phase,
    settings,
    names: occupants.map(({ name }) => name),
    people: holders.length,
    gameId: game?.id,
    rematch: game?.finished ? PLAYERS.filter((player) => chairs.occupants[player]?.ready) : undefined,
  };
  const rank = LOBBY_RANKS[phase === "waiting" && attended ? "attended" : phase];
  return {
    listed: settings.visibility === "public" ? rank : 0,
    listing: JSON.stringify(listing),
    people: JSON.stringify(people),
  };
}
