import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { availableParallelism } from "node:os";
import type { Server } from "@colyseus/core";
import type { Logger } from "pino";
import { type Clock, systemClock } from "./base/clock.ts";
import { DEFAULT_LIMITS, type Limits } from "./base/limits.ts";
import { Metrics } from "./base/metrics.ts";
import { type Entropy, systemEntropy } from "./base/secrets.ts";
import { botsAtTables } from "./bots/at-tables.ts";
import { Pool } from "./bots/pool.ts";
import type { BOT_TASKS } from "./bots/worker.ts";
import { Organiser } from "./events/organiser.ts";
import { type Addresses, addressesOf } from "./http/addresses.ts";
import { createApp } from "./http/app.ts";
import { Gate } from "./http/gate.ts";
import { startColyseus } from "./rooms/colyseus.ts";
import { Directory } from "./rooms/directory.ts";
import { RoomFailover } from "./rooms/room-failover.ts";
import type { TableRoom } from "./rooms/table-room.ts";
import { type DatabasePlace, openDatabase } from "./store/database.ts";
import { Journal } from "./store/journal.ts";
import { DEFAULT_TIMEOUTS, type Timeouts } from "./table/timeouts.ts";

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
  readonly timeouts?: Partial<Timeouts>;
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
  const timeouts = { ...DEFAULT_TIMEOUTS, ...options.timeouts };
  // One core is left to the tables, where there is more than one.
  const pool = new Pool<typeof BOT_TASKS>(new URL("./bots/worker", import.meta.url), {
    size: Math.max(1, availableParallelism() - 1),
    background: true,
  });
  const services = {
    bots: botsAtTables(pool, logger),
    db,
    clock,
    entropy,
    journal,
    limits,
    logger,
    metrics,
    timeouts,
    serverId: randomUUID(),
    running: new Set<TableRoom>(),
  };
  const failover = new RoomFailover({ ...services, clustered: redisUrl !== undefined });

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
    await failover.stop();
    await colyseus?.gracefullyShutdown(false);
    await pool.close();
    await journal.close();
    await failover.resign();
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
    colyseus = await startColyseus(http, (request) => gate.admitSocket(request), services, cluster);
    await failover.start();
  } catch (error) {
    await close();
    throw error;
  }
  stage = "running";
  return { ...addresses(), idle: () => journal.idle(), close };
}
