import type { Server as HttpServer, IncomingMessage } from "node:http";
import { format } from "node:util";
import { matchMaker, Server, type ServerOptions } from "@colyseus/core";
import { type TransportOptions, WebSocketTransport } from "@colyseus/ws-transport";
import type { Logger } from "pino";
import { WebSocket } from "ws";
import { XipaiError } from "../../shared/base/errors.ts";
import type { RoomServices } from "./socket-room.ts";
import { TABLE_ROOM, tableRoomWith } from "./table-room.ts";

export interface Cluster {
  readonly redisUrl: string;
  /** Where clients reach this very process: a host, perhaps with a port and a path. */
  readonly publicAddress: string;
}

const SILENCE_MS = 5000;
const UNANSWERED_PINGS = 2;
/** ws would keep any amount for a client that talks and does not read. */
const MAX_UNREAD_BYTES = 2 ** 20;

/** Colyseus pings all sockets in one burst, which holds up every table. Here each keeps its own time. */
class Transport extends WebSocketTransport {
  constructor(options: TransportOptions) {
    super(options);
    this.wss.on("connection", (socket: WebSocket) => {
      let silences = 0;
      const heard = (): void => {
        silences = 0;
        timer.refresh();
        if (socket.bufferedAmount > MAX_UNREAD_BYTES) socket.terminate();
      };
      const timer = setInterval(
        () => (silences++ < UNANSWERED_PINGS ? socket.ping() : socket.terminate()),
        SILENCE_MS,
      );
      socket
        .on("message", heard)
        .on("pong", heard)
        .on("close", () => clearInterval(timer));
    });
  }
}

/** Runs Colyseus's sockets on a listening server. Its own HTTP routes are never mounted. `admit` throws to refuse. */
export async function startColyseus(
  http: HttpServer,
  admit: (request: IncomingMessage) => void,
  services: RoomServices,
  cluster?: Cluster,
): Promise<Server> {
  // Colyseus expects the global that Node gained in version 22.
  globalThis.WebSocket ??= WebSocket as unknown as typeof globalThis.WebSocket;
  const verifyClient = (
    { req }: { req: IncomingMessage },
    done: (allowed: boolean, status?: number, body?: string) => void,
  ): void => {
    try {
      admit(req);
    } catch (error) {
      done(
        false,
        error instanceof XipaiError && error.code === "limit" ? 429 : 403,
        (error as Error).message,
      );
      return;
    }
    done(true);
  };
  const transport = new Transport({
    noServer: true,
    maxPayload: services.limits.messageBytes,
    pingInterval: 0,
    verifyClient,
  });
  const colyseus = new Server({
    transport: transport.attachToServer(http),
    greet: false,
    gracefullyShutdown: false,
    logger: quietLogger(services.logger),
    ...(cluster && (await connectRedis(cluster, services.logger))),
  });
  colyseus.define(TABLE_ROOM, tableRoomWith(services));
  // The database says which servers are alive.
  matchMaker.setHealthChecksEnabled(false);
  await matchMaker.accept();
  return colyseus;
}

/** Each server keeps Colyseus's list of rooms to itself, since the database says where a room is. */
async function connectRedis({ redisUrl, publicAddress }: Cluster, logger: Logger): Promise<ServerOptions> {
  const { RedisLink } = await import("./redis-link.ts");
  return { presence: await new RedisLink(redisUrl, logger).connect(), publicAddress };
}

/** Colyseus reports every client's mistake as an error, with the room's id, which may be a private link. */
function quietLogger(logger: Logger): Record<string, (...parts: unknown[]) => void> {
  const debug = (...parts: unknown[]): void =>
    logger.debug(format(...parts).replace(/[0-9a-f]{32,}/g, "[id]"));
  return { trace: debug, debug, info: debug, warn: debug, error: debug };
}
