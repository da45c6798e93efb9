// Takes a person's name out of all that is stored. Their games stay, and so does all that is derived from them.

import { ERASED_NAME } from "../../shared/protocol/constants.ts";
import { lockSettings } from "../store/access.ts";
import type { Database } from "../store/database.ts";
import { addRole, eventsOfPerson, findRole, hostsOf } from "../store/event-people.ts";
import { isEventOver } from "../store/event-tables.ts";
import { type StoredEvent, updateEvent, withdrawn, withLockedEvent } from "../store/events.ts";
import { gamesOfPerson } from "../store/hand-people.ts";
import { callOffSubstitute } from "../store/table-orders.ts";
import { NO_TOKEN } from "../table/chairs.ts";
import { eraseFromClubs, findTypedEntries } from "./club-names.ts";
import { signOutDevices } from "./devices.ts";
import { replaceMentions } from "./mentions.ts";
import { eraseOperatorRecords } from "./operator-records.ts";
import { renameInGames, renameInSealedGames } from "./stored-names.ts";

/**
 * The first step, after which the person can do nothing more. `eraseStoredNames` must follow, and every server does
 * that again once its rooms have forgotten them.
 */
export function beginErasure(db: Database, id: string): Promise<void> {
  return db.transaction().execute((db) => markErased(db, id));
}

/** The same, in a transaction. */
export async function markErased(db: Database, id: string): Promise<void> {
  await lockSettings(db);
  const person = await db
    .selectFrom("people")
    .select(["name", "former_names", "erased"])
    .where("id", "=", id)
    .executeTakeFirst();
  if (!person || person.erased) return;
  const typed = await findTypedEntries(db, id);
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
  const erase = await replaceMentions(db, id, [person.name, ...JSON.parse(person.former_names)], ERASED_NAME);
  await eraseFromClubs(db, id, typed, erase);
  await eraseOperatorRecords(db, id, erase);
}

/** It is safe to stop at any point, and to do again. */
export async function eraseStoredNames(db: Database, person: string): Promise<void> {
  await db.deleteFrom("chat_lines").where("person_id", "=", person).execute();
  // First, since an event's sealed hands are still to be copied to its games.
  for (const { id } of await eventsOfPerson(db, person))
    await withLockedEvent(db, id, (db, event) => eraseFromEvent(db, event, person));
  await renameInGames(db, await gamesOfPerson(db, person), { person, to: ERASED_NAME });
}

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
  for (const number of numbers) await callOffSubstitute(db, event, number);
  if ((await findRole(db, event.id, person))?.host) {
    await db.updateTable("events").set({ host_hash: NO_TOKEN }).where("id", "=", event.id).execute();
    if (!(await isEventOver(db, event))) await passHostOn(db, event, person);
  }
  await renameInSealedGames(db, event.id, { person, to: ERASED_NAME });
}

/** So that the event can be finished. */
async function passHostOn(db: Database, { id, people }: StoredEvent, person: string): Promise<void> {
  if ((await hostsOf(db, id)).some((host) => host !== person)) return addRole(db, id, person, { host: 0 });
  const heirs = people.filter(
    (other) => other.person && other.person !== person && !other.withdrawn && !other.pending,
  );
  const heir = (heirs.find(({ cohost }) => cohost) ?? heirs[0])?.person;
  if (!heir) return;
  await addRole(db, id, person, { host: 0 });
  await addRole(db, id, heir, { host: 1 });
}
