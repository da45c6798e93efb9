// What the logs of events hold about a person.
import type { LoggedAct } from "../../shared/protocol/desk.ts";
import type { Database } from "../store/database.ts";
import { eventsOfPerson } from "../store/event-people.ts";
import { requireEvent } from "../store/events.ts";

interface OwnEntry {
  readonly id: number;
  readonly at: string;
  /** They did it. Otherwise it was done to them. */
  readonly own: boolean;
  readonly act: LoggedAct;
}

function concerns(act: LoggedAct, numbers: readonly unknown[], earlier: readonly OwnEntry[]): boolean {
  if (act.type === "answer") return earlier.some(({ id }) => id === act.call);
  if (act.type === "take-back") return earlier.some(({ id }) => id === act.penalty);
  if (act.type === "substitute" && numbers.includes(act.replaces)) return true;
  return "number" in act && numbers.includes(act.number);
}

/** For their download: their acts and calls, what was done to them, and what followed from either. */
export async function exportEventLogs(db: Database, person: string): Promise<object[]> {
  // Someone may have acted in an event that they have no role in now.
  const acted = db
    .selectFrom("event_log")
    .select("event_id as id")
    .distinct()
    .where("person_id", "=", person);
  const events = [...(await eventsOfPerson(db, person)), ...(await acted.execute())];
  const logs: object[] = [];
  for (const event of new Set(events.map(({ id }) => id))) {
    const { people, settings } = await requireEvent(db, event);
    const numbers = people.flatMap((entrant, number) => (entrant.person === person ? [number] : []));
    const rows = await db
      .selectFrom("event_log")
      .selectAll()
      .where("event_id", "=", event)
      .orderBy("id")
      .execute();
    const log: OwnEntry[] = [];
    for (const { id, at, entrant, person_id, ...row } of rows) {
      const act: LoggedAct = JSON.parse(row.act);
      const own = person_id === person || numbers.includes(entrant ?? -1);
      if (own || concerns(act, numbers, log)) log.push({ id, at, own, act });
    }
    if (log.length > 0) logs.push({ event, title: settings.title, numbers, log });
  }
  return logs;
}
