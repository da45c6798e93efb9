// What an event's hosts have done, and its players' calls. Penalties, calls and announcements are stored nowhere else.
import { ERASED_NAME } from "../../shared/protocol/constants.ts";
import type { LogEntry, LoggedAct } from "../../shared/protocol/desk.ts";
import { refusal } from "../../shared/protocol/reasons.ts";
import type { Database } from "./database.ts";
import type { StoredEvent } from "./events.ts";

const MAX_ENTRIES = 5000;
/** A full log must not stop the event, so those that let it end have some room beyond. */
const SPARE_ENTRIES = 1000;
const NEEDED_TO_END: readonly LoggedAct["type"][] = ["result", "finish", "pause"];
/** These are few by nature. */
const ALWAYS_LOGGED: readonly LoggedAct["type"][] = ["start", "remove", "pause-expired", "table-closed"];
const WITH_TEXT = ["announce", "answer", "penalty", "take-back"] as const;

export interface Author {
  /** Their number in the event. */
  readonly entrant?: number;
  readonly person?: string;
  /** A digest of the request, by which a second copy of it is known. */
  readonly request?: string;
}

export async function logSize(db: Database, eventId: string): Promise<number> {
  const log = db.selectFrom("event_log").where("event_id", "=", eventId);
  const { last } = await log.select(({ fn }) => fn.max("id").as("last")).executeTakeFirstOrThrow();
  return Number(last);
}

/** With the event locked. */
export async function appendToLog(
  db: Database,
  eventId: string,
  now: number,
  act: LoggedAct,
  { entrant, person, request }: Author = {},
): Promise<void> {
  const id = (await logSize(db, eventId)) + 1;
  const room = MAX_ENTRIES + (NEEDED_TO_END.includes(act.type) ? SPARE_ENTRIES : 0);
  if (id > room && !ALWAYS_LOGGED.includes(act.type))
    throw refusal("limit", "log-full", { limit: MAX_ENTRIES });
  await db
    .insertInto("event_log")
    .values({
      event_id: eventId,
      id,
      at: new Date(now).toISOString(),
      type: act.type,
      act: JSON.stringify(act),
      entrant: entrant ?? null,
      person_id: person ?? null,
      request: request ?? null,
    })
    .execute();
}

export async function isLogged(db: Database, eventId: string, request: string): Promise<boolean> {
  const log = db.selectFrom("event_log").select("id").where("event_id", "=", eventId);
  return (await log.where("request", "=", request).executeTakeFirst()) !== undefined;
}

/** Oldest first. */
export async function readEventLog(
  db: Database,
  { id, people }: StoredEvent,
  types?: readonly LoggedAct["type"][],
): Promise<LogEntry[]> {
  const log = db
    .selectFrom("event_log")
    .leftJoin("people", "people.id", "person_id")
    .select(["event_log.id", "at", "act", "entrant", "people.name", "people.erased"])
    .where("event_id", "=", id)
    .orderBy("event_log.id");
  const rows = await (types ? log.where("type", "in", types) : log).execute();
  return rows.map(({ id, at, act, entrant, name, erased }) => ({
    id,
    at,
    by: people[entrant ?? -1]?.name ?? (erased ? ERASED_NAME : name) ?? undefined,
    act: JSON.parse(act),
  }));
}

/** For an erasure or a renaming, with the event locked: the one change that the log takes. */
export async function rewordEventLog(
  db: Database,
  eventId: string,
  reword: (text: string) => string,
): Promise<void> {
  const log = db.selectFrom("event_log").select(["id", "act"]).where("event_id", "=", eventId);
  for (const { id, act } of await log.where("type", "in", WITH_TEXT).execute()) {
    const reworded = JSON.stringify(JSON.parse(act), (key, value) =>
      key === "text" || key === "reason" ? reword(value) : value,
    );
    if (reworded === act) continue;
    await db
      .updateTable("event_log")
      .set({ act: reworded })
      .where((row) => row.and({ event_id: eventId, id }))
      .execute();
  }
}
