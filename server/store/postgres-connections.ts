// Connections to PostgreSQL that cannot outstay their use, though the other end has fallen silent.
import { Socket } from "node:net";
import { addAbortSignal } from "node:stream";
import type { ClientBase, ClientConfig, Connection } from "pg";

const CONNECT_MS = 5000;
const KEEP_ALIVE_MS = 10_000;
const CANCEL_MS = 1000;

export interface PostgresPlace {
  readonly databaseUrl: string;
  /** Ends every connection, and fails whatever waits for one. */
  readonly cutOff?: AbortSignal;
}

/** A timeout of 0 is none. There are no startup parameters here, since PgBouncer refuses them. */
export function clientConfig({ databaseUrl, cutOff }: PostgresPlace, timeoutMs: number): ClientConfig {
  return {
    connectionString: databaseUrl,
    connectionTimeoutMillis: Math.min(CONNECT_MS, timeoutMs || CONNECT_MS),
    query_timeout: timeoutMs,
    keepAlive: true,
    keepAliveInitialDelayMillis: KEEP_ALIVE_MS,
    stream() {
      const socket = new Socket();
      // Once pg has begun to connect, which would bring a destroyed socket back.
      if (cutOff) process.nextTick(addAbortSignal, cutOff, socket);
      return socket;
    },
  };
}

/** What pg has, and its types leave out. */
interface Internals {
  readonly host: string;
  readonly port: number;
  readonly processID: number;
  readonly secretKey: number;
  readonly connection: Connection;
}
interface Canceller extends Connection {
  connect(portOrPath: number | string, host?: string): void;
  cancel(processId: number, secretKey: number): void;
}

/** For a client that has just connected. */
export function prepareClient(client: ClientBase): void {
  // The next query reports a lost connection. Unheard, this event would end the process.
  client.on("error", () => {});
  // After its goodbye, pg would wait for the other end's.
  const { stream } = (client as ClientBase & Internals).connection;
  stream.once("finish", () => stream.destroy());
}

/** Asks PostgreSQL to drop what the client is waiting for. It would go on with that, and fill up with such queries. */
export async function cancelQuery(client: ClientBase): Promise<void> {
  const { default: pg } = await import("pg");
  const { host, port, processID, secretKey } = client as ClientBase & Internals;
  const request = new pg.Connection() as Canceller;
  const timer = setTimeout(() => request.stream.destroy(), CANCEL_MS);
  await new Promise((resolve) => {
    request.on("error", () => {}).on("end", resolve);
    request.on("connect", () => request.cancel(processID, secretKey));
    if (host.startsWith("/")) request.connect(`${host}/.s.PGSQL.${port}`);
    else request.connect(port, host);
  });
  clearTimeout(timer);
}
