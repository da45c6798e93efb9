import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { Kysely, type SqliteDatabase, SqliteDialect } from "kysely";
import Sqlite from "libsql";
import { migrate } from "./migrations.ts";
import type { Tables } from "./tables.ts";

export type Database = Kysely<Tables>;

/** Opens the database in a data folder, creating both on first use, and brings it up to date. */
export async function openDatabase(folder: string): Promise<Database> {
  mkdirSync(folder, { recursive: true });
  const sqlite = new Sqlite(join(folder, "xipai.db"));
  sqlite.exec("PRAGMA journal_mode = WAL; PRAGMA foreign_keys = ON; PRAGMA busy_timeout = 5000");
  const db = new Kysely<Tables>({ dialect: new SqliteDialect({ database: sqlite as SqliteDatabase }) });
  await migrate(db);
  return db;
}
