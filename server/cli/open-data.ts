import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { XipaiError } from "../../shared/base/errors.ts";
import type { Database } from "../store/database.ts";

/** The path of the SQLite file in a data folder, which must be there. */
export async function requireSqlite(data: string): Promise<string> {
  const path = (await import("../store/database.ts")).sqlitePath(data);
  if (!existsSync(path))
    throw new XipaiError("bad-input", `There is no database in "${data}". Name its folder with --data.`);
  return path;
}

/** For a command that has no use for a new, empty one. */
export async function openStoredData(data: string): Promise<Database> {
  if (!process.env.DATABASE_URL) await requireSqlite(data);
  return openData(data, "open the database");
}

/** The server's database, for a command. `purpose` completes "Cannot …". */
export async function openData(data: string, purpose: string): Promise<Database> {
  // Loaded here, so that the other commands start quickly.
  const { openDatabase } = await import("../store/database.ts");
  const place = { dataFolder: resolve(data), databaseUrl: process.env.DATABASE_URL || undefined };
  return openDatabase(place, console.error).catch((error: Error) => {
    throw error instanceof XipaiError
      ? error
      : new XipaiError("bad-input", `Cannot ${purpose}: ${error.message}.`);
  });
}
