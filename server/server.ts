import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { availableParallelism } from "node:os";
import type { Server } from "@colyseus/core";
import type { Logger } from "pino";
import { botsAtTables } from "./bots/at-tables.ts";
import { Organiser } from "./events/organiser.ts";
import { type Addresses, addressesOf } from "./http/addresses.ts";
import { createApp } from "./http/app.ts";
import { Gate } from "./http/gate.ts";
import { DEFAULT_LIMITS, type Limits } from "./limits.ts";
import { Metrics } from "./metrics.ts";
import { type Clock, systemClock } from "./rooms/clock.ts";
import { startColyseus } from "./rooms/colyseus.ts";
import { Directory } from "./rooms/directory.ts";
import { Keeper } from "./rooms/keeper.ts";
import { DEFAULT_PACE, type Pace } from "./rooms/pace.ts";
import type { TableRoom } from "./rooms/table-room.ts";
import { type Entropy, systemEntropy } from "./secrets.ts";
import { type DatabasePlace, openDatabase } from "./store/database.ts";
import { Journal } from "./store/journal.ts";
import { Pool } from "./workers/pool.ts";

export interface ServerOptions extends DatabasePlace {
  /** 0 takes any free port. */
  readonly port: number;
  readonly host: string;
  readonly logger: Logger;
  readonly publicUrl?: string;
  readonly trustedProxies?: readonly string[];
  readonly limits?: Partial<Limits>;
  /** With `databaseUrl`, makes this one server of several. */
  readonly redisUrl?: string;
  readonly publicAddress?: string;
  readonly clock?: Clock;
  readonly pace?: Partial<Pace>;
  readonly entropy?: Entropy;
}

export interface RunningServer extends Addresses {
  /** Resolves once all that has happened so far is stored. */
  idle(): Promise<void>;
  /** Stores every table as it stands, for the next start or another server to take up. */
  close(): Promise<void>;
}

/** Sockets, API and pages on one port. Colyseus keeps global state, so a process runs one server at a time. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { host, publicUrl, redisUrl, logger, clock = systemClock, entropy = systemEntropy } = options;
  const limits = { ...DEFAULT_LIMITS, ...options.limits };
  const gate = new Gate({ ...options, limits });
  const db = await openDatabase(options);
  const metrics: Metrics = new Metrics(() => journal.failing);
  const journal = new Journal(db, logger, (appends, seconds) => metrics.committed(appends, seconds));
  const pace = { ...DEFAULT_PACE, ...options.pace };
  // One core is left to the tables, where there is more than one.
  const pool = new Pool({ size: Math.max(1, availableParallelism() - 1), background: true });
  const services = {
    bots: botsAtTables(pool, logger),
    db,
    clock,
    entropy,
    journal,
    limits,
    logger,
    metrics,
    pace,
    serverId: randomUUID(),
    running: new Set<TableRoom>(),
  };
  const keeper = new Keeper({ ...services, clustered: redisUrl !== undefined });

  let stage: "starting" | "running" | "stopping" = "starting";
  const addresses = (): Addresses => addressesOf(host, (http.address() as AddressInfo).port);
  const http = createServer(
    createApp({
      ...services,
      gate,
      directory: new Directory(services),
      organiser: new Organiser(services),
      info: () => ({ publicUrl, networkUrl: addresses().networkUrl, limits }),
      unready: () =>
        stage === "running"
          ? (journal.failing && "The store is failing.") || undefined
          : `The server is ${stage}.`,
    }),
  );

  let colyseus: Server | undefined;
  const close = async (): Promise<void> => {
    stage = "stopping";
    await keeper.stop();
    await colyseus?.gracefullyShutdown(false);
    await pool.close();
    await journal.close();
    await keeper.resign();
    http.close().closeAllConnections();
    await db.destroy();
  };
  try {
    // The port comes first: a second server started by mistake must not take the rooms of the first.
    await once(http.listen(options.port, host), "listening");
    const { url, networkUrl = url } = addresses();
    const cluster = redisUrl
      ? { redisUrl, publicAddress: options.publicAddress ?? new URL(networkUrl).host }
      : undefined;
    colyseus = await startColyseus(http, gate, services, cluster);
    await keeper.start();
  } catch (error) {
    await close();
    throw error;
  }
  stage = "running";
  return { ...addresses(), idle: () => journal.idle(), close };
}
