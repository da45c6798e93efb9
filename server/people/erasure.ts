// Takes a person's name out of all that is stored. Their games stay, and so does all that is derived from them.
import { at } from "../../shared/base/lists.ts";
import { holderAt } from "../../shared/contest/lineup.ts";
import type { Participant } from "../../shared/game/hand.ts";
import { PLAYERS } from "../../shared/game/match.ts";
import type { GameRecord } from "../../shared/game/record.ts";
import { ERASED_NAME } from "../../shared/protocol/constants.ts";
import type { Database } from "../store/database.ts";
import { addRole, eventsOfPerson, findRole } from "../store/event-people.ts";
import { seatedAt } from "../store/event-tables.ts";
import { type StoredEvent, updateEvent, withdrawn, withLockedEvent } from "../store/events.ts";
import { gamesOfPerson, readHandPeople } from "../store/hand-people.ts";
import { NO_TOKEN } from "../table/chairs.ts";
import { signOutDevices } from "./devices.ts";
import { eraseMentions } from "./mentions.ts";

/** Few enough that their transaction holds up no table. */
const GAMES_AT_ONCE = 4;

/**
 * The first step, after which the person can do nothing more. `eraseStoredNames` must follow, and every server does
 * that again once its rooms have forgotten them.
 */
export function beginErasure(db: Database, id: string): Promise<void> {
  return db.transaction().execute(async (db) => {
    const person = await db
      .selectFrom("people")
      .select(["name", "former_names", "erased"])
      .where("id", "=", id)
      .executeTakeFirst();
    if (!person || person.erased) return;
    await db
      .updateTable("people")
      .set({ name: "", former_names: "[]", recovery_hash: null, erased: 1 })
      .where("id", "=", id)
      .execute();
    await signOutDevices(db, id);
    await db
      .insertInto("pending_erasures")
      .values({ person_id: id, asked_at: new Date().toISOString() })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    await eraseMentions(db, id, [person.name, ...JSON.parse(person.former_names)]);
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

const unnamed = (players: readonly Participant[], player: number): Participant[] =>
  players.with(player, { name: ERASED_NAME });

async function eraseFromEvent(db: Database, before: StoredEvent, person: string): Promise<void> {
  const numbers = before.people.flatMap((entrant, number) => (entrant.person === person ? [number] : []));
  const people = before.people.map((entrant) =>
    entrant.person === person
      ? { ...entrant, name: ERASED_NAME, tokenHash: NO_TOKEN, cohost: undefined }
      : entrant,
  );
  const event = { ...before, people };
  const goesOn = event.rounds.length < event.settings.rounds;
  await updateEvent(db, goesOn ? numbers.reduce(withdrawn, event) : event);
  if ((await findRole(db, event.id, person))?.host) {
    await db.updateTable("events").set({ host_hash: NO_TOKEN }).where("id", "=", event.id).execute();
    if (goesOn) await passHostOn(db, event, person);
  }
  const tables = db
    .selectFrom("event_tables")
    .select(["game_id", "players", "substitutions", "sealed"])
    .where("event_id", "=", event.id);
  for (const { game_id, sealed, ...row } of await tables.where("sealed", "is not", null).execute()) {
    const game: GameRecord = JSON.parse(String(sealed));
    const seated = seatedAt(row);
    for (const player of PLAYERS) {
      const held = (hand: number): boolean => numbers.includes(holderAt(seated, player, hand) ?? -1);
      // A game names whoever was dealt its latest hand, which may be one more than it has finished.
      const dealtOn = game.hands.at(-1)?.players[player]?.name !== game.players[player]?.name;
      if (held(game.hands.length + Number(dealtOn))) game.players = unnamed(game.players, player);
      for (const hand of game.hands) if (held(hand.number)) hand.players = unnamed(hand.players, player);
    }
    await db
      .updateTable("event_tables")
      .set({ sealed: JSON.stringify(game) })
      .where("game_id", "=", game_id)
      .execute();
  }
}

/** So that the rounds still to come can be started. */
async function passHostOn(db: Database, { id, people }: StoredEvent, person: string): Promise<void> {
  const heirs = people.filter(
    (other) => other.person && other.person !== person && !other.withdrawn && !other.pending,
  );
  const heir = (heirs.find(({ cohost }) => cohost) ?? heirs[0])?.person;
  if (!heir) return;
  await addRole(db, id, person, { host: 0 });
  await addRole(db, id, heir, { host: 1 });
}

async function eraseFromGame(db: Database, gameId: string, person: string): Promise<void> {
  // Writing the row first locks it, against its table and against the erasure of someone else there.
  const game = await db
    .updateTable("games")
    .set((row) => ({ players: row.ref("players") }))
    .where("id", "=", gameId)
    .returning(["players", "hands_played", "status"])
    .executeTakeFirst();
  if (!game) return;
  const seated = await readHandPeople(db, [gameId]);
  const own = seated.filter(({ person_id }) => person_id === person);
  const last = at(own, own.length - 1);
  const hands = await db.selectFrom("hand_names").selectAll().where("game_id", "=", gameId).execute();
  // A game names whoever was dealt its latest hand, which may be one more than it has finished.
  const latest: Participant[] = JSON.parse(game.players);
  const { name, bot } = at(latest, last.player);
  const lastNames = hands.find(({ number }) => number === last.number)?.players;
  const guestSatDown =
    game.status === "playing" && lastNames && JSON.parse(lastNames)[last.player].name !== name;
  const personSatDown = seated.some(({ player, number }) => player === last.player && number > last.number);
  if (last.number >= game.hands_played && !bot && !guestSatDown && !personSatDown) {
    const players = JSON.stringify(unnamed(latest, last.player));
    await db.updateTable("games").set({ players }).where("id", "=", gameId).execute();
  }
  for (const { players, ...hand } of hands) {
    const sat = own.find(({ number }) => number === hand.number);
    const erased = sat && JSON.stringify(unnamed(JSON.parse(players), sat.player));
    if (erased && erased !== players)
      await db
        .updateTable("hand_names")
        .set({ players: erased })
        .where((row) => row.and(hand))
        .execute();
  }
}
