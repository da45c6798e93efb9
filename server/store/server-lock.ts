// A server that is not one of a cluster takes every room in its database, so it must have that to itself.
// These locks end with the process that holds them, so a restart after a crash never waits.
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Client } from "pg";
import { XipaiError } from "../../shared/base/errors.ts";
import { type DatabasePlace, makeDataFolder } from "./database.ts";
import { clientConfig, type PostgresPlace, prepareClient } from "./postgres-connections.ts";

export type Unlock = () => Promise<void>;

const RENEW_MS = 2000;
const ANSWER_MS = 5000;
/** A lock on PostgreSQL lapses when it has missed this many renewals. */
const RENEWALS_TO_LAPSE = 5;

/** Throws if another server is in the way. `lost` is called if one gets in later, as it can while this one is cut off. */
export function lockForServer(place: DatabasePlace, clustered: boolean, lost: () => void): Promise<Unlock> {
  const { databaseUrl, cutOff } = place;
  return databaseUrl ? lockPostgres({ databaseUrl, cutOff }, clustered, lost) : lockFolder(place);
}

/** By SQLite's own file lock, which works wherever the database does, on an empty file beside it. */
async function lockFolder(place: DatabasePlace): Promise<Unlock> {
  const { default: Sqlite } = await import("libsql");
  makeDataFolder(place);
  const file = new Sqlite(join(place.dataFolder, "server.lock"));
  try {
    file.exec("pragma busy_timeout = 0; pragma journal_mode = off; begin exclusive");
  } catch (error) {
    file.close();
    if (Object(error).code !== "SQLITE_BUSY") throw error;
    throw new XipaiError(
      "bad-input",
      `The data folder "${place.dataFolder}" is in use by another Xipai server. Stop that one, or choose another folder with --data.`,
    );
  }
  return async () => void file.close();
}

export async function lockPostgres(
  place: PostgresPlace,
  clustered: boolean,
  lost: () => void,
  renewMs = RENEW_MS,
): Promise<Unlock> {
  const take = (): Promise<Client> => takeAdvisoryLock(place, clustered, RENEWALS_TO_LAPSE * renewMs);
  let holder = await take();
  let refusals = 0;
  const stop = new AbortController();
  const renewing = (async () => {
    while (await sleep(renewMs, true, stop).catch(() => false)) {
      try {
        await holder.query("select 1").catch(async () => {
          void holder.end();
          holder = await take();
        });
        refusals = 0;
      } catch (error) {
        // The first refusals may be from this server's own old lock. After any other failure the database is away.
        if (error instanceof XipaiError && ++refusals > RENEWALS_TO_LAPSE) return lost();
      }
    }
  })();
  return async () => {
    stop.abort();
    await renewing;
    await holder.end();
  };
}

/** Held by an open transaction and not by the session, so that it lapses if this machine falls silent. */
async function takeAdvisoryLock(place: PostgresPlace, shared: boolean, lapseMs: number): Promise<Client> {
  const { default: pg } = await import("pg");
  const client = new pg.Client(clientConfig(place, Math.min(ANSWER_MS, lapseMs)));
  // PostgreSQL's notice of a shutdown can come with its greeting, before `connect` has resolved.
  prepareClient(await client.on("error", () => {}).connect());
  try {
    await client.query(`begin isolation level read committed;
      set local idle_in_transaction_session_timeout = ${lapseMs};
      set local lock_timeout = 500;
      select pg_advisory_xact_lock${shared ? "_shared" : ""}(hashtext('xipai server'), hashtext(current_schema()))`);
    return client;
  } catch (error) {
    await client.end();
    if (Object(error).code !== "55P03") throw error;
    throw new XipaiError(
      "bad-input",
      "The database at DATABASE_URL is in use by another Xipai server. Stop that one, or give them all a REDIS_URL.",
    );
  }
}
