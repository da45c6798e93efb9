// What an operator can do to a person, or to a name.

import { isId } from "../../shared/base/ids.ts";
import { refusal } from "../../shared/protocol/reasons.ts";
import { formerNamesAfter } from "../people/accounts.ts";
import { adoptTypedEntries, findTypedEntries } from "../people/club-names.ts";
import { markErased } from "../people/erasure.ts";
import { replaceMentions } from "../people/mentions.ts";
import { isNameStored, seatsOfName } from "../people/name-search.ts";
import { isOperator } from "../store/access.ts";
import type { Database } from "../store/database.ts";
import { eventsOfPerson } from "../store/event-people.ts";
import type { PersonRow } from "../store/people-schema.ts";
import { roomsOfPerson } from "../store/room-listings.ts";
import type { OperatorAct } from "./acts.ts";
import { refuseIfNameClashes } from "./name-clashes.ts";
import { refuseIfRival } from "./stakes.ts";

async function findPerson(db: Database, id: string): Promise<PersonRow> {
  const people = db.selectFrom("people").selectAll().where("id", "=", id);
  const person = isId(id) && (await people.executeTakeFirst());
  if (!person) throw refusal("not-found", "no-such-person");
  return person;
}

export async function requirePerson(db: Database, id: string): Promise<PersonRow> {
  const person = await findPerson(db, id);
  if (person.erased) throw refusal("not-found", "no-such-person");
  return person;
}

/** So that no operator can shut the others out. */
async function refuseIfOperator(db: Database, id: string): Promise<void> {
  if (await isOperator(db, id)) throw refusal("forbidden", "operator-protected");
}

export const ban =
  (person_id: string, reason?: string): OperatorAct =>
  async (db, { now, operator }) => {
    await requirePerson(db, person_id);
    await refuseIfOperator(db, person_id);
    const added = await db
      .insertInto("bans")
      .values({ person_id, since: now, reason })
      .onConflict((conflict) => conflict.doNothing())
      .returning("person_id")
      .executeTakeFirst();
    if (added) await refuseIfRival(db, person_id, operator);
    return added && { act: "ban", person_id, text: reason };
  };

export const unban =
  (person_id: string): OperatorAct =>
  async (db) => {
    await requirePerson(db, person_id);
    const bans = db.deleteFrom("bans").where("person_id", "=", person_id);
    return (await bans.returning("person_id").executeTakeFirst()) && { act: "unban", person_id };
  };

export const setMember =
  (person_id: string, isMember: boolean): OperatorAct =>
  async (db) => {
    await requirePerson(db, person_id);
    const change = isMember
      ? db
          .insertInto("named_members")
          .values({ person_id })
          .onConflict((conflict) => conflict.doNothing())
          .returning("person_id")
      : db.deleteFrom("named_members").where("person_id", "=", person_id).returning("person_id");
    return (await change.executeTakeFirst()) && { act: isMember ? "add-member" : "remove-member", person_id };
  };

/** The first step of an erasure. Only the command may erase an operator. */
export const erase =
  (person_id: string, { evenOperator = false } = {}): OperatorAct =>
  async (db, { operator }) => {
    if ((await findPerson(db, person_id)).erased) return undefined;
    if (!evenOperator) await refuseIfOperator(db, person_id);
    await refuseIfRival(db, person_id, operator);
    await markErased(db, person_id);
    return { act: "erase", person_id };
  };

/** The rest of it, in rooms, events and games, is left to each server's `Enforcer`. */
export const rename =
  (person_id: string, name: string): OperatorAct =>
  async (db, { number }) => {
    const person = await requirePerson(db, person_id);
    if (person.name === name) return undefined;
    const rooms = (await roomsOfPerson(db, person_id, "seated")).map(({ roomId }) => roomId);
    const events = (await eventsOfPerson(db, person_id)).map(({ id }) => id);
    await refuseIfNameClashes(db, { rooms, events }, { person: person_id, to: name }, person.name);
    // A season knows these by the old name alone, and must not lose them.
    const typed = await findTypedEntries(db, person_id);
    await db
      .updateTable("people")
      .set({ name, former_names: formerNamesAfter(person, name) })
      .where("id", "=", person_id)
      .execute();
    await replaceMentions(db, person_id, [person.name], name);
    await adoptTypedEntries(db, person_id, typed);
    await db.insertInto("pending_renamings").values({ number, person_id, name }).execute();
    return { act: "rename", person_id, replaced: person.name, text: name };
  };

/** A guest has nothing but a name, so all who sat, entered or spoke under it are renamed, by the `Enforcer`. */
export async function replaceName(reader: Database, from: string, name: string): Promise<OperatorAct> {
  // The search reads through the open rooms, and so comes before the lock.
  const isStored = await isNameStored(reader, from);
  const seats = await seatsOfName(reader, from);
  return async (db, { number }) => {
    if (from === name || !isStored) return undefined;
    const pending = db.selectFrom("pending_renamings").selectAll().orderBy("number", "desc");
    const last = await pending.executeTakeFirst();
    // A copy of the request, which has come before the first was carried out.
    if (last?.replaced === from && last.name === name) return undefined;
    await refuseIfNameClashes(db, seats, { from, to: name }, from);
    await db.insertInto("pending_renamings").values({ number, replaced: from, name }).execute();
    return { act: "replace-name", replaced: from, text: name };
  };
}
