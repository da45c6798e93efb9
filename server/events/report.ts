import { at, range } from "../../shared/base/lists.ts";
import { eventStandings, type Lineup, scoreRound } from "../../shared/contest/event.ts";
import type { EventReport } from "../../shared/protocol/events.ts";
import { VersionedCache } from "../base/versioned-cache.ts";
import type { Database } from "../store/database.ts";
import { findRole } from "../store/event-people.ts";
import { isEventId, requireEvent, type StoredEvent } from "../store/events.ts";
import type { FollowerRunner } from "../store/follower.ts";
import { reportCeremony } from "./round-ceremony.ts";

const KEPT_REPORTS = 100;

/** Every open page of an event asks for its report every few seconds, so it is computed once for each change. */
export class EventReports {
  readonly #db: Database;
  readonly #standings: FollowerRunner;
  readonly #reports = new VersionedCache<EventReport>(KEPT_REPORTS);

  constructor(reader: Database, standings: FollowerRunner) {
    this.#db = reader;
    this.#standings = standings;
  }

  /** With what that person is in it. */
  async reportFor(id: string, person?: string): Promise<EventReport> {
    return { ...(await this.report(id)), you: await findRole(this.#db, id, person) };
  }

  async report(id: string): Promise<EventReport> {
    const db = this.#db;
    const version = await this.#standings.caughtUp();
    const counted = db
      .selectFrom("event_payments")
      .select(({ fn }) => fn.sum("hands").as("hands"))
      .where("event_id", "=", id);
    const row =
      isEventId(id) &&
      (await db
        .selectFrom("events")
        .select(["changes", counted.as("hands")])
        .where("id", "=", id)
        .executeTakeFirst());
    const compute = async (): Promise<EventReport> => reportEvent(db, await requireEvent(db, id));
    return row ? this.#reports.get(id, `${version} ${row.changes} ${row.hands}`, compute) : compute();
  }
}

export async function reportEvent(db: Database, event: StoredEvent): Promise<EventReport> {
  const { id, settings, commitments, people, rounds } = event;
  const rows = await db
    .selectFrom("event_tables")
    .leftJoin("games", "games.id", "event_tables.game_id")
    .leftJoin("event_payments", "event_payments.game_id", "event_tables.game_id")
    .select([
      "round",
      "room_id",
      "event_tables.game_id",
      "event_tables.players",
      "event_tables.hands_played",
      "finished",
    ])
    .select(["payments", "hands as counted", "games.hands_played as published"])
    .where("event_tables.event_id", "=", id)
    .orderBy("number")
    .execute();
  const played = rounds.map((times, index) => {
    const tables = rows
      .filter(({ round }) => round === index + 1)
      .map((row) => ({
        roomId: row.room_id,
        gameId: row.game_id,
        lineup: JSON.parse(row.players) as Lineup,
        handsPlayed: row.hands_played,
        // Not before its hands are in the standings, by which the next round is seated.
        finished: row.finished === 1 && (row.counted ?? 0) === (row.published ?? 0),
        payments: JSON.parse(row.payments ?? "[]") as number[][],
      }));
    const scored = scoreRound(tables, settings.settings.duplicate ?? false);
    return { ...times, tables: tables.map((table, number) => ({ ...table, ...at(scored, number) })) };
  });
  const tables = played.map((round) => round.tables);
  const tookPart = (number: number): boolean =>
    !people[number]?.withdrawn || tables.flat().some(({ lineup }) => lineup.includes(number));
  const between = played.length < settings.rounds ? "waiting" : "finished";
  return {
    ...settings,
    id,
    people: people.map(({ name, withdrawn }) => ({ name, withdrawn })),
    commitments,
    ceremony: reportCeremony(event),
    played,
    status: tables.flat().every(({ finished }) => finished) ? between : "playing",
    standings: eventStandings(range(people.length).filter(tookPart), tables),
  };
}
