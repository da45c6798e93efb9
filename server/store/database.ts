import { setMaxListeners } from "node:events";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { Kysely, sql } from "kysely";
import { XipaiError } from "../../shared/base/errors.ts";
import { countUpgrades, migrate } from "./migrations/migrate.ts";
import type { Schema } from "./schema.ts";
import { sqliteDialect } from "./sqlite-dialect.ts";

export type Database = Kysely<Schema>;

export interface DatabasePlace {
  readonly dataFolder: string;
  /** PostgreSQL, in place of the SQLite file in the data folder. */
  readonly databaseUrl?: string;
  /** How long PostgreSQL may leave a query unanswered, before its connection is taken for dead. */
  readonly queryTimeoutMs?: number;
  /** Ends every connection to PostgreSQL, and fails whatever waits for one. */
  readonly cutOff?: AbortSignal;
}

/** For `cutOff`. Every connection listens to it, which is more than Node expects. */
export function newCutOff(): AbortController {
  const controller = new AbortController();
  setMaxListeners(0, controller.signal);
  return controller;
}

export const sqlitePath = (dataFolder: string): string => join(dataFolder, "xipai.db");

const QUERY_TIMEOUT_MS = 20_000;
/** With the server's lock, these fit in the 20 connections that PgBouncer allows by default. */
const POOL_SIZE = 8;
const TABLES_POOL_SIZE = 3;
const WRITING = ["synchronous = full", "foreign_keys = on"];

/** Opens the database, creating it on first use, and brings it up to date. `say` is told of an upgrade. */
export async function openDatabase(
  place: DatabasePlace,
  say?: (news: string) => void,
  mayUpgrade = true,
): Promise<Database> {
  if (!place.databaseUrl) makeDataFolder(place);
  // On a connection of its own, since an upgrade may take as long as it needs.
  const upgrading = await connect(place, WRITING, { migrates: true });
  let isKept = false;
  try {
    const upgrades = await countUpgrades(upgrading);
    if (upgrades > 0 && !mayUpgrade)
      throw new XipaiError(
        "bad-input",
        "The database is an older Xipai's, and was left untouched. Back it up, and start this server on it once.",
      );
    if (!place.databaseUrl) await sql`pragma journal_mode = wal`.execute(upgrading);
    if (upgrades > 0 && !place.databaseUrl) await shutOthersOut(upgrading, place);
    if (upgrades > 0) say?.("Upgrading the database. Older versions of Xipai will not open it.");
    await migrate(upgrading, upgrades, say);
    // Each SQLite connection is a thread, which is slow to start. One that shut nobody out will do as it is.
    isKept = !place.databaseUrl && upgrades === 0;
  } finally {
    if (!isKept) await upgrading.destroy();
  }
  return isKept ? upgrading : connect(place, WRITING);
}

/** An older server would break if its database were upgraded under it. This lasts until the connection closes. */
async function shutOthersOut(db: Database, { dataFolder }: DatabasePlace): Promise<void> {
  try {
    for (const statement of ["pragma locking_mode = exclusive", "begin exclusive", "commit"])
      await sql.raw(statement).execute(db);
  } catch (error) {
    if (Object(error).code !== "SQLITE_BUSY") throw error;
    throw new XipaiError(
      "bad-input",
      `The database in "${dataFolder}" needs an upgrade, but an older Xipai or another program has it open. Stop that first.`,
    );
  }
}

/** Connections for reads alone, so that none stands in line with the journal. The database must be open already. */
export function openReader(place: DatabasePlace): Promise<Database> {
  return connect(place, ["query_only = on"]);
}

/**
 * For the journal, the heartbeat and takeovers, which must not stand in line behind requests that wait for a lock.
 * SQLite has one writer, so there it is `db` itself.
 */
export async function openForTables(place: DatabasePlace, db: Database): Promise<Database> {
  return place.databaseUrl ? connect(place, WRITING, { poolSize: TABLES_POOL_SIZE }) : db;
}

export function makeDataFolder({ dataFolder }: DatabasePlace): void {
  // It holds the server's private key, and the seeds of hands in play.
  mkdirSync(dataFolder, { recursive: true, mode: 0o700 });
}

async function connect(
  place: DatabasePlace,
  pragmas: readonly string[],
  { migrates = false, poolSize = POOL_SIZE } = {},
): Promise<Database> {
  const { dataFolder, databaseUrl, cutOff, queryTimeoutMs = QUERY_TIMEOUT_MS } = place;
  if (!databaseUrl)
    return new Kysely({
      dialect: sqliteDialect(sqlitePath(dataFolder), ["busy_timeout = 2000", ...pragmas]),
    });
  const { postgresDialect } = await import("./postgres-dialect.ts");
  const timeoutMs = migrates ? 0 : queryTimeoutMs;
  return new Kysely({ dialect: postgresDialect({ databaseUrl, cutOff, timeoutMs, migrates, poolSize }) });
}

/** Whether one room's data is at fault, and not the store: trying again cannot help, and others need not wait. */
export function isBadData(error: unknown): boolean {
  const refusedRow = /^(SQLITE_CONSTRAINT\w*|2[23]\w{3})$/.test(Object(error).code);
  return refusedRow || [XipaiError, SyntaxError, TypeError, RangeError].some((kind) => error instanceof kind);
}
