import { isId } from "../../shared/base/ids.ts";
import type { LogEntry } from "../../shared/protocol/desk.ts";
import type { EventReport, PlaceInEvent } from "../../shared/protocol/events.ts";
import { refusal } from "../../shared/protocol/reasons.ts";
import type { Credentials } from "../base/caller.ts";
import { VersionedCache } from "../base/versioned-cache.ts";
import type { Database } from "../store/database.ts";
import { readEventLog } from "../store/event-log.ts";
import { hostsOf } from "../store/event-people.ts";
import { requireEvent } from "../store/events.ts";
import type { FollowerRunner } from "../store/follower.ts";
import { type EventState, readEventState } from "./report.ts";
import { isInsider, roleOf } from "./roles.ts";

const KEPT_REPORTS = 100;

/** All that is needed to answer any reader. */
export interface EventReading {
  readonly state: EventState;
  readonly hosts: readonly string[];
  readonly chatVersion: string;
}

/** Every open page of an event asks for its report every few seconds, so it is computed once for each change. */
export class EventReports {
  readonly #db: Database;
  readonly #standings: FollowerRunner;
  readonly #states = new VersionedCache<EventState>(KEPT_REPORTS);

  constructor(reader: Database, standings: FollowerRunner) {
    this.#db = reader;
    this.#standings = standings;
  }

  async report(id: string): Promise<EventReport> {
    return (await this.state(id)).report;
  }

  async reportFor(id: string, who: Credentials): Promise<EventReport> {
    const reading = await this.read(id);
    return { ...reading.state.report, ...(await this.ownPart(reading, who)) };
  }

  async read(id: string): Promise<EventReading> {
    const state = await this.state(id);
    return { state, hosts: await hostsOf(this.#db, id), chatVersion: await this.#chatVersion(id) };
  }

  /** What its reader is in the event, and what they may read as that. */
  async ownPart(
    { state, hosts, chatVersion }: EventReading,
    who: Credentials,
  ): Promise<Partial<EventReport>> {
    const { event, notices } = state;
    const you = await roleOf(this.#db, event, who, hosts);
    if (!isInsider(event, you)) return { you };
    const own = notices.calls.findLast(({ number }) => number === you.number);
    const calls = notices.calls.filter((call) => call === own || (you.host && !call.answer));
    return { you, penalties: notices.penalties, calls, chatVersion };
  }

  /** So that a page need not poll the chat too. An erasure lowers the count. */
  async #chatVersion(id: string): Promise<string> {
    const { lines, last } = await this.#db
      .selectFrom("chat_lines")
      .select(({ fn }) => [fn.countAll().as("lines"), fn.max("said_at").as("last")])
      .where("channel", "=", id)
      .executeTakeFirstOrThrow();
    return `${lines}-${Date.parse(last) || 0}`;
  }

  async log(id: string, who: Credentials): Promise<LogEntry[]> {
    const event = await requireEvent(this.#db, id);
    if (!isInsider(event, await roleOf(this.#db, event, who)))
      throw refusal("forbidden", "log-entrants-only");
    return readEventLog(this.#db, event);
  }

  /** A room's link leads to its event, as its state does. A game's is for sharing, and does not. */
  async placeOf(of: { room_id: string } | { game_id: string }, who: Credentials): Promise<PlaceInEvent> {
    const tables = this.#db.selectFrom("event_tables").select(["event_id", "round", "number"]);
    const row =
      Object.values(of).every(isId) && (await tables.where((row) => row.and(of)).executeTakeFirst());
    if (!row) throw refusal("not-found", "not-in-event");
    const { event, report } = await this.state(row.event_id);
    const isTold = "room_id" in of || (await roleOf(this.#db, event, who)) !== undefined;
    return {
      event: isTold ? { id: event.id, title: report.title } : undefined,
      round: row.round,
      table: row.number,
      points: report.played[row.round - 1]?.tables[row.number - 1]?.points ?? [0, 0, 0, 0],
    };
  }

  async state(id: string): Promise<EventState> {
    const db = this.#db;
    const version = await this.#standings.caughtUp();
    const counted = db
      .selectFrom("event_payments")
      .select(({ fn }) => fn.sum("hands").as("hands"))
      .where("event_id", "=", id);
    const row =
      isId(id) &&
      (await db
        .selectFrom("events")
        .select(["changes", counted.as("hands")])
        .where("id", "=", id)
        .executeTakeFirst());
    const compute = async (): Promise<EventState> => readEventState(db, await requireEvent(db, id));
    return row ? this.#states.get(id, `${version} ${row.changes} ${row.hands}`, compute) : compute();
  }
}
