import { isId } from "../../shared/base/ids.ts";
import { at } from "../../shared/base/lists.ts";
import { botLabel } from "../../shared/bots/names.ts";
import type { Lineup } from "../../shared/contest/lineup.ts";
import type { PlannedTable, SeatingMethod } from "../../shared/contest/seating.ts";
import type { Player } from "../../shared/game/match.ts";
import type { SignedPromise } from "../../shared/proof/promise.ts";
import type { EventPerson, EventSettings, RoundClock } from "../../shared/protocol/events.ts";
import { refusal } from "../../shared/protocol/reasons.ts";
import type { EventPlace } from "../../shared/protocol/table-view.ts";
import type { Contribution } from "../../shared/wall/origin.ts";
import type { Occupant } from "../table/chairs.ts";
import type { Database } from "./database.ts";
import type { EventRow } from "./event-schema.ts";
import { indexNames } from "./name-index.ts";

export interface Entrant extends EventPerson {
  readonly tokenHash: string;
  /** Absent for a guest. */
  readonly person?: string;
  /** What this person's browser gave toward the walls of a duplicate event. */
  readonly value?: string;
  /** The round for which this person's client is ready to commit and reveal, so that its start waits for them. */
  readonly attends?: number;
  /** Of a guest whose row someone has taken up by its name: the first token, with which they can take it back. */
  readonly firstTokenHash?: string;
  /** The last few of their requests that the log does not have, so that a late second copy undoes nothing. */
  readonly requests?: readonly string[];
}

/** The gathering of values for the boards of a round that the host has started, and that is not yet seated. */
export interface RoundCeremony {
  readonly round: number;
  /** When the present step stops waiting, in milliseconds since 1970. */
  readonly until: number;
  /** By number. Once it is closed, someone whose number is not here came too late for the round. */
  readonly entrants: readonly Contribution[];
  /** Once no more commitments are taken: the values given on entering, and a promise for each board. */
  readonly closed?: { readonly entries: readonly string[]; readonly promises: readonly SignedPromise[] };
}

export interface StoredRealTable extends RoundClock {
  /** Among all the round's tables, from 1. */
  readonly number: number;
  readonly lineup: Lineup;
  /** By player, once a host has entered them. */
  readonly scores?: readonly number[];
  readonly noShows?: readonly Player[];
}

/** Its online tables have rows of their own. */
export interface StoredRound extends RoundClock {
  readonly startedAt: string;
  /** Absent from a round that the first release began, whose standings are computed as they were then. */
  readonly version?: 2;
  readonly realTables?: readonly StoredRealTable[];
  /** Those who were due to play it, and were not there to be seated. */
  readonly leftOut?: readonly number[];
}

/** With its secrets. Routes give out a report, and never this. */
export interface StoredEvent {
  readonly id: string;
  readonly openedAt: string;
  readonly openedBy: string;
  readonly hostHash: string;
  readonly settings: EventSettings;
  /** The newest when it was opened. */
  readonly rulesVersion: number;
  readonly seeds: readonly string[];
  readonly commitments: readonly string[];
  readonly people: readonly Entrant[];
  readonly rounds: readonly StoredRound[];
  readonly ceremony?: RoundCeremony;
  /** For the next round, once a host has drawn it. */
  readonly seating?: { readonly method: SeatingMethod; readonly tables: readonly PlannedTable[] };
  /** If it was finished early, which lowers the number in its settings. */
  readonly roundsPlanned?: number;
  /** Entrants' tokens are derived from it. */
  readonly entryKey?: string;
}

const KEPT_REQUESTS = 8;
const shortened = (request: string): string => request.slice(0, 12);

export const hasAsked = (entrant: Entrant | undefined, request: string | undefined): boolean =>
  request !== undefined && entrant?.requests?.includes(shortened(request)) === true;

export const requestsWith = (
  entrant: Entrant | undefined,
  request: string | undefined,
): Entrant["requests"] =>
  request === undefined
    ? entrant?.requests
    : [...(entrant?.requests ?? []), shortened(request)].slice(-KEPT_REQUESTS);

export const withEntrant = (event: StoredEvent, number: number, change: Partial<Entrant>): StoredEvent => ({
  ...event,
  people: event.people.with(number, { ...at(event.people, number), ...change }),
});

/** Rounds are numbered from 1. */
export const withRound = (event: StoredEvent, round: number, change: Partial<StoredRound>): StoredEvent => ({
  ...event,
  rounds: event.rounds.with(round - 1, { ...at(event.rounds, round - 1), ...change }),
});

/** Null stands for the event's bot. */
export function entrantAsOccupant(event: StoredEvent, number: number | null, player: number): Occupant {
  if (number === null) return { name: botLabel(player), bot: event.settings.bot };
  const { name, tokenHash, person } = at(event.people, number);
  return { name, tokenHash, person, awaited: true };
}

/** The event once that entrant has withdrawn. */
export function withdrawn(event: StoredEvent, number: number): StoredEvent {
  const { people } = withEntrant(event, number, { withdrawn: true, cohost: undefined, checkedIn: undefined });
  // Boards that are promised to nobody who is left could never be seated.
  const deserted = people.slice(0, event.ceremony?.entrants.length).every((entrant) => entrant.withdrawn);
  return { ...event, people, ceremony: event.ceremony?.closed && deserted ? undefined : event.ceremony };
}

export async function insertEvent(db: Database, event: StoredEvent): Promise<void> {
  await db
    .insertInto("events")
    .values({
      id: event.id,
      opened_at: event.openedAt,
      opened_by: event.openedBy,
      host_hash: event.hostHash,
      settings: JSON.stringify(event.settings),
      rules_version: event.rulesVersion,
      seeds: JSON.stringify(event.seeds),
      commitments: JSON.stringify(event.commitments),
      players: JSON.stringify(event.people),
      rounds: JSON.stringify(event.rounds),
      changes: 0,
    })
    .execute();
  await indexNames(db, { kind: "event", place_id: event.id }, event.people);
}

export async function updateEvent(
  db: Database,
  { id, settings, people, rounds, ceremony, seating, roundsPlanned, entryKey }: StoredEvent,
): Promise<void> {
  await db
    .updateTable("events")
    .set({
      settings: JSON.stringify(settings),
      players: JSON.stringify(people),
      rounds: JSON.stringify(rounds),
      ceremony: ceremony ? JSON.stringify(ceremony) : null,
      seating: seating ? JSON.stringify(seating) : null,
      rounds_planned: roundsPlanned ?? null,
      entry_key: entryKey ?? null,
    })
    .where("id", "=", id)
    .execute();
  await indexNames(db, { kind: "event", place_id: id }, people);
}

/** Until the transaction ends. */
export async function lockEvent(db: Database, id: string): Promise<void> {
  await db
    .updateTable("events")
    .set((row) => ({ changes: row("changes", "+", 1) }))
    .where("id", "=", id)
    .execute();
}

export async function requireEvent(db: Database, id: string): Promise<StoredEvent> {
  const row = isId(id) && (await db.selectFrom("events").selectAll().where("id", "=", id).executeTakeFirst());
  if (!row) throw refusal("not-found", "no-such-event");
  return eventOf(row);
}

/** In a transaction. */
export async function requireLockedEvent(db: Database, id: string): Promise<StoredEvent> {
  if (isId(id)) await lockEvent(db, id);
  return requireEvent(db, id);
}

/** Keeps every other change to the event out until it is done. */
export function withLockedEvent<T>(
  db: Database,
  id: string,
  change: (db: Database, event: StoredEvent) => Promise<T>,
): Promise<T> {
  return db.transaction().execute(async (db) => change(db, await requireLockedEvent(db, id)));
}

export async function countEvents(db: Database, openedBy: string, since: string): Promise<number> {
  const { count } = await db
    .selectFrom("events")
    .select(({ fn }) => fn.countAll().as("count"))
    .where("opened_by", "=", openedBy)
    .where("opened_at", ">=", since)
    .executeTakeFirstOrThrow();
  return Number(count);
}

export async function insertEventTable(
  db: Database,
  place: EventPlace,
  ids: { roomId: string; gameId: string },
  lineup: Lineup,
): Promise<void> {
  await db
    .insertInto("event_tables")
    .values({
      game_id: ids.gameId,
      event_id: place.id,
      round: place.round,
      number: place.table,
      room_id: ids.roomId,
      players: JSON.stringify(lineup),
      hands_played: 0,
      finished: 0,
      sealed: null,
    })
    .execute();
}

function eventOf(row: EventRow): StoredEvent {
  return {
    id: row.id,
    openedAt: row.opened_at,
    openedBy: row.opened_by,
    hostHash: row.host_hash,
    settings: JSON.parse(row.settings),
    rulesVersion: row.rules_version,
    seeds: JSON.parse(row.seeds),
    commitments: JSON.parse(row.commitments),
    people: JSON.parse(row.players),
    rounds: JSON.parse(row.rounds),
    ceremony: row.ceremony ? JSON.parse(row.ceremony) : undefined,
    seating: row.seating ? JSON.parse(row.seating) : undefined,
    roundsPlanned: row.rounds_planned ?? undefined,
    entryKey: row.entry_key ?? undefined,
  };
}
