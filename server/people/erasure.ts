// Takes a person's name out of all that is stored. Their games stay, and so does all that is derived from them.
import { at } from "../../shared/base/lists.ts";
import type { Lineup } from "../../shared/contest/event.ts";
import type { Participant } from "../../shared/game/hand.ts";
import type { GameRecord } from "../../shared/game/record.ts";
import { ERASED_NAME } from "../../shared/protocol/constants.ts";
import type { Database } from "../store/database.ts";
import { eventsOfPerson } from "../store/event-people.ts";
import {
  lockEvent,
  requireEvent,
  type StoredEvent,
  updateEvent,
  withdrawn,
  withLockedEvent,
} from "../store/events.ts";
import { gamesOfPerson } from "../store/hand-people.ts";
import { roomsOfPerson } from "../store/room-listings.ts";
import { NO_TOKEN } from "../table/chairs.ts";
import { signOutDevices } from "./devices.ts";

/** Few enough that their transaction holds up no table. */
const GAMES_AT_ONCE = 4;

/**
 * The first step, after which the person can do nothing more. `eraseStoredNames` must follow, and every server does
 * that again once its rooms have forgotten them. False if there is no such person.
 */
export function beginErasure(db: Database, id: string): Promise<boolean> {
  return db.transaction().execute(async (db) => {
    const person = await db
      .selectFrom("people")
      .select(["name", "erased"])
      .where("id", "=", id)
      .executeTakeFirst();
    if (!person || person.erased) return person !== undefined;
    await db
      .updateTable("people")
      .set({ name: "", recovery_hash: null, erased: 1 })
      .where("id", "=", id)
      .execute();
    await signOutDevices(db, id);
    await db
      .insertInto("pending_erasures")
      .values({ person_id: id, asked_at: new Date().toISOString() })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    await eraseMentions(db, id, person.name);
    return true;
  });
}

/** It is safe to stop at any point, and to do again. */
export async function eraseStoredNames(db: Database, person: string): Promise<void> {
  await db.deleteFrom("chat_lines").where("person_id", "=", person).execute();
  // First, since an event's sealed hands are still to be copied to its games.
  for (const { id } of await eventsOfPerson(db, person))
    await withLockedEvent(db, id, (db, event) => eraseFromEvent(db, event, person));
  const games = await gamesOfPerson(db, person);
  for (let start = 0; start < games.length; start += GAMES_AT_ONCE) {
    await db.transaction().execute(async (db) => {
      for (const id of games.slice(start, start + GAMES_AT_ONCE)) await eraseFromGame(db, id, person);
    });
  }
}

/** Of the names that they went by, in the chats where they have been and the titles of the events that they hosted. */
async function eraseMentions(db: Database, person: string, name: string): Promise<void> {
  const said = await db
    .selectFrom("chat_lines")
    .select(["channel", "name"])
    .distinct()
    .where("person_id", "=", person)
    .execute();
  const events = await eventsOfPerson(db, person);
  const rooms = await roomsOfPerson(db, person, "named");
  const escaped = [name, ...said.map((line) => line.name)]
    .sort((a, b) => b.length - a.length)
    .map((text) => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
  // Not inside another word, in the scripts that have spaces between words.
  const letter = String.raw`[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\d]`;
  const edge = `(?:(?<!${letter})|(?!${letter}))`;
  const mention = new RegExp(`${edge}(?:${escaped.join("|")})${edge}`, "giu");
  const channels = [
    ...said.map(({ channel }) => channel),
    ...events.map(({ id }) => id),
    ...rooms.map(({ roomId }) => roomId),
  ];
  for (const channel of new Set(channels)) {
    const lines = db
      .selectFrom("chat_lines")
      .select(["said_at", "person_id", "text"])
      .where("channel", "=", channel);
    for (const { text, ...line } of await lines.execute()) {
      const erased = text.replace(mention, ERASED_NAME);
      if (erased !== text)
        await db
          .updateTable("chat_lines")
          .set({ text: erased })
          .where((row) => row.and({ channel, ...line }))
          .execute();
    }
  }
  for (const { id } of events.filter(({ host }) => host)) {
    await lockEvent(db, id);
    const event = await requireEvent(db, id);
    const title = event.settings.title.replace(mention, ERASED_NAME);
    await updateEvent(db, { ...event, settings: { ...event.settings, title } });
  }
}

const unnamed = (players: readonly Participant[], player: number): Participant[] =>
  players.with(player, { name: ERASED_NAME });

async function eraseFromEvent(db: Database, before: StoredEvent, person: string): Promise<void> {
  const numbers = before.people.flatMap((entrant, number) => (entrant.person === person ? [number] : []));
  const people = before.people.map((entrant) =>
    entrant.person === person ? { ...entrant, name: ERASED_NAME, tokenHash: NO_TOKEN } : entrant,
  );
  const event = { ...before, people };
  await updateEvent(
    db,
    event.rounds.length < event.settings.rounds ? numbers.reduce(withdrawn, event) : event,
  );
  const tables = db
    .selectFrom("event_tables")
    .select(["game_id", "players", "sealed"])
    .where("event_id", "=", event.id);
  for (const { game_id, players, sealed } of await tables.where("sealed", "is not", null).execute()) {
    const player = (JSON.parse(players) as Lineup).findIndex(
      (number) => number !== null && numbers.includes(number),
    );
    if (player < 0 || !sealed) continue;
    const game: GameRecord = JSON.parse(sealed);
    for (const named of [game, ...game.hands]) named.players = unnamed(named.players, player);
    await db
      .updateTable("event_tables")
      .set({ sealed: JSON.stringify(game) })
      .where("game_id", "=", game_id)
      .execute();
  }
}

async function eraseFromGame(db: Database, gameId: string, person: string): Promise<void> {
  const hands = await db
    .selectFrom("hand_people as own")
    .leftJoin("hand_names as names", (join) =>
      join.onRef("names.game_id", "=", "own.game_id").onRef("names.number", "=", "own.number"),
    )
    .select(["own.number", "player", "players"])
    .where("own.game_id", "=", gameId)
    .where("person_id", "=", person)
    .orderBy("own.number")
    .execute();
  const last = at(hands, hands.length - 1);
  const game = await db
    .selectFrom("games")
    .select(["players", "hands_played"])
    .where("id", "=", gameId)
    .executeTakeFirst();
  // A game names whoever was dealt its latest hand, which may be one more than it has finished.
  const nameIn = (players: string): string | undefined => JSON.parse(players)[last.player].name;
  if (
    game &&
    last.number >= game.hands_played &&
    (!last.players || nameIn(last.players) === nameIn(game.players))
  ) {
    await db
      .updateTable("games")
      .set({ players: JSON.stringify(unnamed(JSON.parse(game.players), last.player)) })
      .where((row) => row.and({ id: gameId, players: game.players }))
      .execute();
  }
  for (const { number, player, players } of hands) {
    const erased = players && JSON.stringify(unnamed(JSON.parse(players), player));
    if (erased && erased !== players)
      await db
        .updateTable("hand_names")
        .set({ players: erased })
        .where((row) => row.and({ game_id: gameId, number }))
        .execute();
  }
}
