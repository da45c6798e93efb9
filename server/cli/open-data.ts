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

/** Completes a sentence about a database that could not be opened. */
export function databaseFault(error: unknown): string {
  const { message, code } = Object(error);
  return /client password must be/.test(message)
    ? "it wants a password, and none was given"
    : message || code;
}

/** For a command that has no use for a new, empty one. An upgrade cannot be undone, so it must be asked for. */
export async function openStoredData(data: string, upgrades = false): Promise<Database> {
  if (!process.env.DATABASE_URL) await requireSqlite(data);
  return openData(data, "open the database", upgrades);
}

/** The server's database, for a command. `purpose` completes "Cannot …". */
export async function openData(data: string, purpose: string, upgrades = true): Promise<Database> {
  // Loaded here, so that the other commands start quickly.
  const { newCutOff, openDatabase } = await import("../store/database.ts");
  const connections = newCutOff();
  const databaseUrl = process.env.DATABASE_URL || undefined;
  const place = { dataFolder: resolve(data), databaseUrl, cutOff: connections.signal };
  return openDatabase(place, console.error, upgrades).catch((error: unknown) => {
    connections.abort();
    throw error instanceof XipaiError
      ? error
      : new XipaiError("bad-input", `Cannot ${purpose}: ${databaseFault(error)}.`);
  });
}
