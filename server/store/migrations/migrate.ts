import { DEFAULT_MIGRATION_TABLE, type Kysely, type Migration, Migrator, sql } from "kysely";
import { XipaiError } from "../../../shared/base/errors.ts";
import type { Schema } from "../schema.ts";
import { BATTERY } from "./battery.ts";
import { CLUBS } from "./clubs.ts";
import { DESK } from "./desk.ts";
import { EVENT_RULES } from "./event-rules.ts";
import { FIRST_RELEASE } from "./first-release.ts";
import { HAND_LOG } from "./hand-log.ts";
import { INDEXES } from "./indexes.ts";
import { NAME_INDEX } from "./name-index.ts";
import { OPERATOR } from "./operator.ts";
import { PEOPLE } from "./people.ts";
import { PROOF } from "./proof.ts";
import { SERVER_ADDRESS } from "./server-address.ts";

/** Run in the order of their names, all in one transaction. A released migration is never edited: add another. */
const MIGRATIONS: Record<string, Migration> = {
  ...FIRST_RELEASE,
  "0005-hand-log": HAND_LOG,
  "0006-battery": BATTERY,
  "0007-proof": PROOF,
  "0008-people": PEOPLE,
  "0009-event-rules": EVENT_RULES,
  "0010-desk": DESK,
  "0011-clubs": CLUBS,
  "0012-operator": OPERATOR,
  "0013-server-address": SERVER_ADDRESS,
  "0014-indexes": INDEXES,
  "0015-name-index": NAME_INDEX,
};

/** Throws for a newer database. It never writes, so that one which is refused stays as it was. */
export async function isFromOlderRelease(db: Kysely<Schema>): Promise<boolean> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some(({ name }) => name === DEFAULT_MIGRATION_TABLE)) return false;
  const { rows } = await sql<{
    name: string;
  }>`select name from ${sql.table(DEFAULT_MIGRATION_TABLE)}`.execute(db);
  const unknown = rows.find(({ name }) => !(name in MIGRATIONS));
  if (unknown) {
    throw new XipaiError(
      "bad-input",
      `The database comes from a newer Xipai (it has "${unknown.name}"), and was left untouched. Upgrade to open it.`,
    );
  }
  return rows.length > 0 && rows.length < Object.keys(MIGRATIONS).length;
}

export async function migrate(db: Kysely<Schema>): Promise<void> {
  const migrator = new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } });
  const { error } = await migrator.migrateToLatest();
  if (error) throw error;
}
