// Gives a person what they played as a guest, where a token that the server can still check shows it to be theirs.
import { XipaiError } from "../../shared/base/errors.ts";
import { range } from "../../shared/base/lists.ts";
import { holderAt, holdersOf } from "../../shared/contest/lineup.ts";
import { PLAYERS } from "../../shared/game/match.ts";
import type { Claims } from "../../shared/protocol/people.ts";
import { digest } from "../base/secrets.ts";
import { askRoom } from "../rooms/ask-room.ts";
import { refuseIfHostBanned } from "../store/access.ts";
import type { Database } from "../store/database.ts";
import { addRole } from "../store/event-people.ts";
import { findEventPlace, seatedAt } from "../store/event-tables.ts";
import { updateEvent, withLockedEvent } from "../store/events.ts";
import type { FollowerRunner } from "../store/follower.ts";
import { readLog } from "../store/hand-log.ts";
import { handPersonRow, readHandPeople, saveHandPeople } from "../store/hand-people.ts";
import type { HeldHands } from "../table/game-people.ts";
import { countHands } from "./follower.ts";

export interface ClaimServices {
  readonly db: Database;
  readonly reader: Database;
  readonly profiles: FollowerRunner;
}

/** Gives the ids of the games that are now the person's. It is safe to ask again. */
export async function claim(
  services: ClaimServices,
  person: string,
  { seats, events }: Claims,
): Promise<string[]> {
  const held: HeldHands[] = [];
  for (const { eventId, token } of events)
    held.push(...(await claimEntry(services, eventId, token, person).catch(noneIfGone)));
  for (const { roomId, token } of seats) {
    // At an event's table the token is the entry's, whose name an erasure must find too.
    const event = await findEventPlace(services.reader, roomId);
    const hands = event
      ? claimEntry(services, event.id, token, person)
      : claimSeat(services, roomId, token, person);
    held.push(...(await hands));
  }
  const played = held.filter(({ numbers }) => numbers.length > 0);
  for (const hands of played) await claimHands(services, hands, person);
  return [...new Set(played.map(({ gameId }) => gameId))];
}

function noneIfGone(error: unknown): [] {
  if (error instanceof XipaiError && ["not-found", "set-aside"].includes(error.code)) return [];
  throw error;
}

function claimSeat(
  { reader }: ClaimServices,
  roomId: string,
  token: string,
  person: string,
): Promise<HeldHands[]> {
  return askRoom(reader, roomId, "claimSeat", { token, person }).then(
    (hands) => (hands ? [hands] : []),
    noneIfGone,
  );
}

/** The token may be the host's, or an entrant's. */
async function claimEntry(
  services: ClaimServices,
  id: string,
  token: string,
  person: string,
): Promise<HeldHands[]> {
  const hash = digest(token);
  const number = await withLockedEvent(services.db, id, async (db, event) => {
    if (hash === event.hostHash) {
      await refuseIfHostBanned(db, id);
      await addRole(db, id, person, { host: 1 });
    }
    const number = event.people.findIndex(({ tokenHash }) => tokenHash === hash);
    const entrant = event.people[number];
    if (!entrant || entrant.person) return entrant?.person === person ? number : undefined;
    // A row that was taken up by its name alone has hands that may be someone else's.
    if ((entrant.firstTokenHash ?? hash) !== hash) return undefined;
    if (event.people.some((other) => other.person === person)) return undefined;
    await updateEvent(db, { ...event, people: event.people.with(number, { ...entrant, person }) });
    await addRole(db, id, person, { number });
    return number;
  });
  if (number === undefined) return [];
  const held: HeldHands[] = [];
  const tables = services.reader.selectFrom("event_tables");
  for (const table of await tables
    .select(["game_id", "room_id", "players", "substitutions"])
    .where("event_id", "=", id)
    .execute()) {
    const player = PLAYERS.find((other) => holdersOf(seatedAt(table), other).includes(number));
    if (player === undefined) continue;
    held.push(...(await claimSeat(services, table.room_id, token, person)));
    // Read after that, since the room may have played on and closed meanwhile.
    const { hands_played, ...row } = await tables
      .select(["hands_played", "players", "substitutions"])
      .where("game_id", "=", table.game_id)
      .executeTakeFirstOrThrow();
    const numbers = range(hands_played, 1).filter((hand) => holderAt(seatedAt(row), player, hand) === number);
    held.push({ gameId: table.game_id, player, numbers });
  }
  return held;
}

/** The follower will not come back to the hands that it has passed, so those are counted here. */
function claimHands(
  { reader, profiles }: ClaimServices,
  { gameId, player, numbers }: HeldHands,
  person: string,
): Promise<void> {
  return profiles.amend(async (seq) => {
    const known = await readHandPeople(reader, [gameId]);
    // Two seats of one game would count differently in a rebuild, which meets their hands in another order.
    if (known.some((row) => row.person_id === person && row.player !== player)) return [];
    const isTaken = (number: number): boolean =>
      known.some((row) => row.number === number && row.player === player);
    const rows = numbers
      .filter((number) => !isTaken(number))
      .map((number) => handPersonRow(gameId, { number, player, person }));
    if (rows.length === 0) return [];
    return [
      saveHandPeople(reader, rows),
      ...(await countHands(await readLog(reader, 0, seq, gameId), rows, reader)),
    ];
  });
}
