import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { type Dialect, Kysely, PostgresDialect, sql } from "kysely";
import { XipaiError } from "../../shared/base/errors.ts";
import { migrate, refuseIfNewer } from "./migrations.ts";
import type { Schema } from "./schema.ts";
import { sqliteDialect } from "./sqlite-dialect.ts";

export type Database = Kysely<Schema>;

export interface DatabasePlace {
  readonly dataFolder: string;
  /** PostgreSQL, in place of the SQLite file in the data folder. */
  readonly databaseUrl?: string;
}

export const sqlitePath = (dataFolder: string): string => join(dataFolder, "xipai.db");

/** Opens the database, creating it on first use, and brings it up to date. */
export async function openDatabase({ dataFolder, databaseUrl }: DatabasePlace): Promise<Database> {
  // The journal holds the seeds of hands in play.
  if (!databaseUrl) mkdirSync(dataFolder, { recursive: true, mode: 0o700 });
  const dialect = databaseUrl ? await postgresDialect(databaseUrl) : sqliteDialect(sqlitePath(dataFolder));
  const db = new Kysely<Schema>({ dialect });
  const setUp = async (...pragmas: string[]): Promise<void> => {
    if (!databaseUrl) for (const pragma of pragmas) await sql.raw(`pragma ${pragma}`).execute(db);
  };
  try {
    await setUp("busy_timeout = 2000");
    await refuseIfNewer(db);
    await setUp("journal_mode = wal", "synchronous = full", "foreign_keys = on");
    await migrate(db);
    return db;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}

async function postgresDialect(connectionString: string): Promise<Dialect> {
  const { default: pg } = await import("pg");
  const pool = new pg.Pool({
    connectionString,
    connectionTimeoutMillis: 5000,
    query_timeout: 20_000,
    // A server that freezes in a transaction must not keep its rooms locked against the one that takes over.
    idle_in_transaction_session_timeout: 3000,
  });
  // The next query reports a lost connection. Unheard, these events would end the process.
  pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
  return new PostgresDialect({ pool });
}

/** Whether one room's data is at fault, and not the store: trying again cannot help, and others need not wait. */
export function isBadData(error: unknown): boolean {
  const refusedRow = /^(SQLITE_CONSTRAINT\w*|2[23]\w{3})$/.test(Object(error).code);
  return refusedRow || [XipaiError, SyntaxError, TypeError, RangeError].some((kind) => error instanceof kind);
}
