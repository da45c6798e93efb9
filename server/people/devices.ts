import type { SelectQueryBuilder } from "kysely";
import type { Database } from "../store/database.ts";
import type { Schema } from "../store/schema.ts";

export const signedIn = (db: Database, person: string): SelectQueryBuilder<Schema, "devices", object> =>
  db.selectFrom("devices").where("person_id", "=", person).where("signed_out_at", "is", null);

/** Without `devices`, all of the person's. An unused link goes too, since one of them may have made it. */
export async function signOutDevices(
  db: Database,
  person: string,
  devices?: readonly string[],
): Promise<void> {
  const own = db
    .updateTable("devices")
    .set({ key_hash: null, label: null, signed_out_at: new Date().toISOString() })
    .where("person_id", "=", person);
  await (devices ? own.where("id", "in", devices) : own).execute();
  await db.deleteFrom("device_links").where("person_id", "=", person).execute();
}
