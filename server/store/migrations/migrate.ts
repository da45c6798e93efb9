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
import { UpgradeProgress } from "./progress.ts";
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

/**
 * How many migrations an older database lacks. A new one needs no upgrade. It throws for a newer database, and never
 * writes, so that one which is refused stays as it was.
 */
export async function countUpgrades(db: Kysely<Schema>): Promise<number> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some(({ name }) => name === DEFAULT_MIGRATION_TABLE)) return 0;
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
  return rows.length > 0 ? Object.keys(MIGRATIONS).length - rows.length : 0;
}

/** `say` is told how far it has come with those `upgrades`, if there are any. */
export async function migrate(
  db: Kysely<Schema>,
  upgrades: number,
  say?: (news: string) => void,
): Promise<void> {
  // The commit is a step too, since it writes all that the others have changed.
  const progress = say && upgrades > 0 ? new UpgradeProgress(upgrades + 1, say) : undefined;
  const steps = Object.entries(MIGRATIONS).map(([name, migration], index, all): [string, Migration] => [
    name,
    {
      async up(db) {
        progress?.begin(name);
        await migration.up(db);
        if (index === all.length - 1) progress?.begin("saving");
      },
    },
  ]);
  const migrator = new Migrator({ db, provider: { getMigrations: async () => Object.fromEntries(steps) } });
  const { error } = await migrator.migrateToLatest().finally(() => progress?.stop());
  if (error) throw error;
  progress?.finish();
}
