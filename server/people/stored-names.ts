// Changes a name in the events, games and chats that are stored. Records are signed as they are read, so they still verify.

import { at } from "../../shared/base/lists.ts";
import type { Participant } from "../../shared/game/hand.ts";
import type { GameRecord, HandRecord } from "../../shared/game/record.ts";
import { MAX_NAME_LENGTH } from "../../shared/protocol/constants.ts";
import type { Database } from "../store/database.ts";
import { eventsOfPerson } from "../store/event-people.ts";
import { type StoredEvent, updateEvent, withLockedEvent } from "../store/events.ts";
import { gamesOfPerson, readHandPeople } from "../store/hand-people.ts";
import { indexNames } from "../store/name-index.ts";
import type { HandPersonRow } from "../store/people-schema.ts";
import { roomsOfPerson } from "../store/room-listings.ts";
import { distinctName } from "../table/distinct-name.ts";
import { isRenamed, type Renaming } from "../table/renaming.ts";
import { replaceMentionsOfName } from "./mentions.ts";
import { gamesOfName, type Places, placesOfName } from "./name-search.ts";

interface GameNames extends Pick<GameRecord, "status" | "players"> {
  readonly hands: readonly Pick<HandRecord, "number" | "players">[];
}

/** Few enough that their transaction holds up no table. */
const GAMES_AT_ONCE = 3;

async function placesOfPerson(db: Database, person: string): Promise<Places> {
  const chats = db.selectFrom("chat_lines").select("channel").distinct().where("person_id", "=", person);
  return {
    rooms: (await roomsOfPerson(db, person, "named")).map(({ roomId }) => roomId),
    events: (await eventsOfPerson(db, person)).map(({ id }) => id),
    chats: (await chats.execute()).map(({ channel }) => channel),
  };
}

/** It is safe to stop at any point, and to do again. Gives the channels whose chat may have changed. */
export async function renameEverywhere(
  db: Database,
  reader: Database,
  renaming: Renaming,
  renameInRooms: () => Promise<unknown>,
): Promise<string[]> {
  const { person, from, to } = renaming;
  const places = await (person === undefined ? placesOfName(reader, from) : placesOfPerson(reader, person));
  const { rooms, events, chats } = places;
  // Before the name itself, by which these places are found again after a crash.
  if (person === undefined) await replaceMentionsOfName(db, places, from, to);
  await renameInRooms();
  const lines = db.updateTable("chat_lines").set({ name: to });
  if (person !== undefined) await lines.where("person_id", "=", person).execute();
  else for (const channel of chats) await lines.where((row) => row.and({ channel, name: from })).execute();
  // First, since an event's sealed hands are still to be copied to its games.
  for (const id of events) await withLockedEvent(db, id, (db, event) => renameInEvent(db, event, renaming));
  const games = await (person === undefined ? gamesOfName(reader, from) : gamesOfPerson(reader, person));
  await renameInGames(db, games, renaming);
  return [...new Set([...rooms, ...chats])];
}

async function renameInEvent(db: Database, event: StoredEvent, renaming: Renaming): Promise<void> {
  const others = event.people.filter(
    (entrant) => entrant.name !== renaming.from && (!renaming.person || entrant.person !== renaming.person),
  );
  // Standings tell entrants apart by name alone.
  const name = distinctName(
    renaming.to,
    others.map(({ name }) => name),
    MAX_NAME_LENGTH,
  );
  const people = event.people.map((entrant) => (others.includes(entrant) ? entrant : { ...entrant, name }));
  await updateEvent(db, { ...event, people });
  await renameInSealedGames(db, event.id, renaming);
}

/** With the event locked. */
export async function renameInSealedGames(db: Database, eventId: string, renaming: Renaming): Promise<void> {
  const tables = db.selectFrom("event_tables").select(["game_id", "sealed"]).where("event_id", "=", eventId);
  for (const { game_id, sealed } of await tables.where("sealed", "is not", null).execute()) {
    const game = renamedIn<GameRecord>(
      JSON.parse(String(sealed)),
      await readHandPeople(db, [game_id]),
      renaming,
    );
    await db
      .updateTable("event_tables")
      .set({ sealed: JSON.stringify(game) })
      .where("game_id", "=", game_id)
      .execute();
  }
}

export async function renameInGames(
  db: Database,
  games: readonly string[],
  renaming: Renaming,
): Promise<void> {
  for (let start = 0; start < games.length; start += GAMES_AT_ONCE) {
    await db.transaction().execute(async (db) => {
      for (const id of games.slice(start, start + GAMES_AT_ONCE)) await renameInGame(db, id, renaming);
    });
  }
}

async function renameInGame(db: Database, gameId: string, renaming: Renaming): Promise<void> {
  // Writing the row first locks it, against its table and against the renaming of someone else there.
  const game = await db
    .updateTable("games")
    .set((row) => ({ players: row.ref("players") }))
    .where("id", "=", gameId)
    .returning(["players", "status"])
    .executeTakeFirst();
  if (!game) return;
  const names = db.selectFrom("hand_names").select(["number", "players"]).where("game_id", "=", gameId);
  const rows = await names.orderBy("number").execute();
  const hands = rows.map(({ number, players }) => ({ number, players: JSON.parse(players) }));
  const before: GameNames = { status: game.status, players: JSON.parse(game.players), hands };
  const after = renamedIn(before, await readHandPeople(db, [gameId]), renaming);
  const latest = JSON.stringify(after.players);
  if (latest !== game.players)
    await db.updateTable("games").set({ players: latest }).where("id", "=", gameId).execute();
  for (const [index, hand] of after.hands.entries()) {
    const players = JSON.stringify(hand.players);
    if (players !== at(rows, index).players)
      await db
        .updateTable("hand_names")
        .set({ players })
        .where((row) => row.and({ game_id: gameId, number: hand.number }))
        .execute();
  }
  const holders = [after, ...after.hands].flatMap(({ players }) => players);
  await indexNames(db, { kind: "game", place_id: gameId }, holders);
}

function renamedIn<Game extends GameNames>(
  game: Game,
  seated: readonly HandPersonRow[],
  renaming: Renaming,
): Game {
  const own = seated.filter(({ person_id }) => person_id === renaming.person);
  const renamed = (players: readonly Participant[], sat?: HandPersonRow): Participant[] =>
    players.map((who, player) =>
      isRenamed(renaming, { ...who, person: player === sat?.player ? sat.person_id : undefined })
        ? { name: renaming.to }
        : who,
    );
  const last = own.at(-1);
  return {
    ...game,
    players: renamed(game.players, last && isStillNamed(game, seated, last) ? last : undefined),
    hands: game.hands.map((hand) => ({
      ...hand,
      players: renamed(
        hand.players,
        own.find(({ number }) => number === hand.number),
      ),
    })),
  };
}

/** A game names whoever was dealt its latest hand, which may be one more than it has finished. */
function isStillNamed(game: GameNames, seated: readonly HandPersonRow[], last: HandPersonRow): boolean {
  const then = game.hands.find(({ number }) => number === last.number)?.players[last.player];
  const guestSatDown = game.status === "playing" && then && then.name !== at(game.players, last.player).name;
  const personSatDown = seated.some(({ player, number }) => player === last.player && number > last.number);
  return last.number >= game.hands.length && !guestSatDown && !personSatDown;
}
