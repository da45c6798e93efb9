// Which events a person hosts, or has entered.
import type { EventRole } from "../../shared/protocol/events.ts";
import type { Account } from "../../shared/protocol/people.ts";
import type { Database } from "./database.ts";

/** In the column `host`. They have no rights by it, but the event's title and log may name them. */
export const FORMER_HOST = 2;

const roleOfRow = ({ host, number }: { host: number; number: number | null }): EventRole => ({
  host: host === 1,
  number: number ?? undefined,
});

/** Keeps whatever else they are there. */
export async function addRole(
  db: Database,
  event: string,
  person: string,
  role: { host: 0 | 1 } | { number: number },
): Promise<void> {
  await db
    .insertInto("event_people")
    .values({ person_id: person, event_id: event, host: 0, ...role })
    .onConflict((conflict) => conflict.columns(["person_id", "event_id"]).doUpdateSet(role))
    .execute();
}

export async function findRole(db: Database, event: string, person?: string): Promise<EventRole | undefined> {
  if (!person) return undefined;
  const roles = db.selectFrom("event_people").select(["host", "number"]).where("event_id", "=", event);
  const row = await roles.where("person_id", "=", person).executeTakeFirst();
  return row && roleOfRow(row);
}

export async function hostsOf(db: Database, event: string): Promise<string[]> {
  const people = db.selectFrom("event_people").select("person_id").where("event_id", "=", event);
  return (await people.where("host", "=", 1).execute()).map(({ person_id }) => person_id);
}

/** Also those that they only used to host. In the order in which events are locked. */
export async function eventsNaming(db: Database, person: string): Promise<{ id: string; hosted: boolean }[]> {
  const roles = db.selectFrom("event_people").select(["event_id", "host"]).where("person_id", "=", person);
  return (await roles.execute())
    .map(({ event_id, host }) => ({ id: event_id, hosted: host !== 0 }))
    .sort((a, b) => a.id.localeCompare(b.id));
}

/** Those that they host or have entered, newest first. */
export async function eventsOfPerson(
  db: Database,
  person: string,
  limit?: number,
): Promise<Account["events"]> {
  const events = db
    .selectFrom("event_people")
    .innerJoin("events", "events.id", "event_id")
    .select(["id", "settings", "host", "number"])
    .where("person_id", "=", person)
    .where((row) => row("host", "=", 1).or("number", "is not", null))
    .orderBy("opened_at", "desc");
  const rows = await (limit ? events.limit(limit) : events).execute();
  return rows.map((row) => ({ id: row.id, title: JSON.parse(row.settings).title, ...roleOfRow(row) }));
}
