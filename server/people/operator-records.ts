// What the operators' tables hold about a person.
import type { Database } from "../store/database.ts";

const OWN_ROWS = ["operators", "operator_links", "bans", "named_members", "pending_renamings"] as const;

/** With the settings locked. Acts stay in the log, under an id with no name. `erase` takes their name out of a text. */
export async function eraseOperatorRecords(
  db: Database,
  person: string,
  erase: (text: string) => string,
): Promise<void> {
  for (const table of OWN_ROWS) await db.deleteFrom(table).where("person_id", "=", person).execute();
  await db
    .updateTable("operator_log")
    .set({ replaced: null, text: null })
    .where("person_id", "=", person)
    .execute();
  const erased = (text: string | null): string | null => text && erase(text);
  const acts = db
    .selectFrom("operator_log")
    .select(["number", "replaced", "text"])
    .where("text", "is not", null);
  for (const { number, replaced, text } of await acts.execute()) {
    const change = { replaced: erased(replaced), text: erased(text) };
    if (change.replaced !== replaced || change.text !== text)
      await db.updateTable("operator_log").set(change).where("number", "=", number).execute();
  }
  for (const { person_id, reason } of await db.selectFrom("bans").selectAll().execute())
    if (erased(reason) !== reason)
      await db
        .updateTable("bans")
        .set({ reason: erased(reason) })
        .where("person_id", "=", person_id)
        .execute();
  const { notice } = await db.selectFrom("server_settings").select("notice").executeTakeFirstOrThrow();
  await db
    .updateTable("server_settings")
    .set({ notice: erased(notice) })
    .execute();
}

/** For their download: their roles, and what operators have done to them. */
export async function exportOperatorRecords(db: Database, person: string): Promise<object> {
  const holds = async (table: "operators" | "named_members"): Promise<boolean> =>
    (await db.selectFrom(table).selectAll().where("person_id", "=", person).execute()).length > 0;
  const acts = db.selectFrom("operator_log").select(["done_at as at", "act", "replaced as from", "text"]);
  return {
    operator: await holds("operators"),
    member: await holds("named_members"),
    acts: await acts.where("person_id", "=", person).orderBy("number").execute(),
  };
}
