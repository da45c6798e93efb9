import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { format } from "node:util";
import { matchMaker, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import type { Logger } from "pino";
import { WebSocket } from "ws";
import { type Addresses, addressesOf } from "./http/addresses.ts";
import { addRoutes } from "./http/app.ts";
import { type Clock, systemClock } from "./rooms/clock.ts";
import { DEFAULT_PACE, type Pace } from "./rooms/pace.ts";
import { TABLE_ROOM, tableRoomWith } from "./rooms/table-room.ts";
import { type Entropy, systemEntropy } from "./secrets.ts";
import { openDatabase } from "./store/database.ts";
import { abandonUnfinished } from "./store/games.ts";
import { StoredLog } from "./store/stored-log.ts";

export interface ServerOptions {
  /** 0 takes any free port. */
  readonly port: number;
  readonly host: string;
  readonly dataFolder: string;
  readonly publicUrl?: string;
  readonly logger: Logger;
  readonly clock?: Clock;
  readonly pace?: Partial<Pace>;
  readonly entropy?: Entropy;
}

export interface RunningServer extends Addresses {
  close(): Promise<void>;
}

/** Sockets, API and pages on one port. Colyseus keeps global state, so a process runs one server at a time. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { port, host, publicUrl, logger, clock = systemClock, entropy = systemEntropy } = options;
  // Colyseus expects the global that Node gained in version 22.
  globalThis.WebSocket ??= WebSocket as unknown as typeof globalThis.WebSocket;
  // Rooms are made by POST /api/rooms, which checks its input and can refuse with a reason.
  matchMaker.controller.exposedMethods = ["joinById"];

  const db = await openDatabase(options.dataFolder);
  const log = new StoredLog(db, logger);
  const http = createServer();
  const addresses = (): Addresses => addressesOf(host, (http.address() as AddressInfo).port);
  const colyseus = new Server({
    transport: new WebSocketTransport({ server: http }),
    greet: false,
    gracefullyShutdown: false,
    logger: quietLogger(logger),
    express: (app) =>
      addRoutes(app, {
        db,
        entropy,
        logger,
        info: () => ({ publicUrl, networkUrl: addresses().networkUrl }),
      }),
  });
  colyseus.define(
    TABLE_ROOM,
    tableRoomWith({ clock, entropy, log, logger, pace: { ...DEFAULT_PACE, ...options.pace } }),
  );

  const close = async (): Promise<void> => {
    await colyseus.gracefullyShutdown(false);
    http.closeAllConnections();
    await log.close();
    await db.destroy();
  };
  try {
    // Colyseus never settles when the port is taken, so the socket's own error is watched too.
    await Promise.all([once(http, "listening"), colyseus.listen(port, host)]);
  } catch (error) {
    await close();
    throw error;
  }
  await abandonUnfinished(db);
  return { ...addresses(), close };
}

/** Colyseus reports every client's mistake as an error, with the room's id, which may be a private link. */
function quietLogger(logger: Logger): Record<string, (...parts: unknown[]) => void> {
  const debug = (...parts: unknown[]): void =>
    logger.debug(format(...parts).replace(/[0-9a-f]{32}/g, "[id]"));
  return { trace: debug, debug, info: debug, warn: debug, error: debug };
}
