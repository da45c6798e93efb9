import { statfs } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import type { Database, DatabasePlace } from "./database.ts";
import { type StoreTrouble, storeTroubleIn } from "./failures.ts";
import { touchServer } from "./servers.ts";

export interface ProbeServices extends DatabasePlace {
  readonly db: Database;
  readonly reader: Database;
  readonly serverId: string;
  readonly storeStallMs?: number;
}

const ANSWER_MS = 1500;
/** Anyone may ask, so probes are at least this far apart. */
const REST_MS = 100;
/** The probe's one page can fit in SQLite's log where a room would not. */
const LEAST_FREE_BYTES = 128 * 1024;

/** Finds out whether the store can be read and written, by doing both. An idle server would not know. */
export class StoreProbe {
  readonly #services: ProbeServices;
  #rested: Promise<unknown> = Promise.resolve();
  #next: Promise<StoreTrouble | undefined> | undefined;

  constructor(services: ProbeServices) {
    this.#services = services;
  }

  /** A probe that is under way may be out of date, so callers share the one after it. */
  async trouble(): Promise<StoreTrouble | undefined> {
    this.#next ??= this.#rested.then(() => {
      this.#next = undefined;
      const probe = this.#probe().catch((error: unknown) => storeTroubleIn(error) ?? "store-failing");
      this.#rested = probe.then(() => sleep(REST_MS));
      return probe;
    });
    const answered = new AbortController();
    const late = sleep(this.#services.storeStallMs ?? ANSWER_MS, "store-unreachable" as const, answered);
    return Promise.race([this.#next, late]).finally(() => answered.abort());
  }

  async #probe(): Promise<StoreTrouble | undefined> {
    const { db, reader, serverId, dataFolder, databaseUrl } = this.#services;
    await Promise.all([touchServer(db, serverId), reader.selectFrom("servers").select("id").execute()]);
    const disk = databaseUrl ? undefined : await statfs(dataFolder).catch(() => undefined);
    // Some file systems give no figures at all.
    return disk?.blocks && disk.bavail * disk.bsize < LEAST_FREE_BYTES ? "store-failing" : undefined;
  }
}
