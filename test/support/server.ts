import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { pino } from "pino";
import { startServer } from "../../server/server.ts";
import { putEmptyDatabase } from "./empty-database.ts";
import { seededEntropy } from "./seeded.ts";

/** A slow machine must not cost a client its contribution or a bot its move, or the seeded walls would differ. */
export const NO_PAUSES = {
  claimPause: 0,
  soloClaimPause: 0,
  botTurn: 0,
  deal: 0,
  contributions: 120_000,
  roundContributions: 120_000,
  botDeadline: 120_000,
};

/** Nor must it pause a table, or get an answer from before the last hand. */
export const PATIENT_STORE = { storeStallMs: 120_000, followerWaitMs: 120_000 };

/** Test clients play far faster than people do. */
export const NO_RATE_LIMITS = { messagesPerSecond: 1e6, requestsPerSecond: 1e6 };

let current;
export const journalsIdle = () => current?.idle();

export const scratchFolder = () => mkdtempSync(join(tmpdir(), "xipai-test-"));

/** A real server on a free loopback port, with seeded secrets. */
export async function testServer({ seed = "server", dataFolder, ...options } = {}) {
  const folder = dataFolder ?? scratchFolder();
  if (!options.databaseUrl) await putEmptyDatabase(folder);
  const logLines = [];
  const server = await startServer({
    port: 0,
    host: "127.0.0.1",
    dataFolder: folder,
    logger: pino({ level: "debug" }, { write: (line) => logLines.push(JSON.parse(line)) }),
    entropy: seededEntropy(seed),
    timeouts: NO_PAUSES,
    limits: NO_RATE_LIMITS,
    ...PATIENT_STORE,
    ...options,
  });
  current = server;
  return {
    ...apiOf(server.url),
    logLines,
    idle: server.idle,
    async close() {
      await server.close();
      if (!dataFolder) rmSync(folder, { recursive: true, force: true });
    },
  };
}

export function apiOf(url) {
  const post = (path, body) =>
    fetch(`${url}${path}`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
  return {
    url,
    post,
    get: async (path) => (await fetch(`${url}${path}`)).json(),
    createRoom: async (room = {}) => (await post("/api/rooms", { name: "Host", ...room })).json(),
  };
}

/** An empty SQLite folder or, in the cluster's run of the same tests, an empty PostgreSQL database. */
export async function scratchDatabase() {
  const dataFolder = scratchFolder();
  const remove = () => rmSync(dataFolder, { recursive: true, force: true });
  const postgres = process.env.TEST_POSTGRES_URL;
  if (!postgres) return { dataFolder, remove };
  const name = basename(dataFolder).toLowerCase().replaceAll("-", "_");
  const admin = new (await import("pg")).default.Client(`${postgres}/postgres`);
  await admin.connect();
  await admin.query(`create database ${name}`).finally(() => admin.end());
  return { dataFolder, databaseUrl: `${postgres}/${name}`, remove };
}

/** Below the range from which the system gives ports to connections, one of which could take ours before a start. */
const [FIRST_PORT, PORT_PAIRS] = [20_000, 6000];

async function tryListening(port) {
  const server = createServer().listen(port, "127.0.0.1").unref();
  return once(server, "listening").then(
    () => server,
    () => undefined,
  );
}

/** The second of a pair. This process keeps listening on the first, so that no other test is given the same. */
export async function freePort() {
  for (let tried = 0; tried < PORT_PAIRS; tried++) {
    const first = FIRST_PORT + 2 * ((process.pid + tried) % PORT_PAIRS);
    const probe = (await tryListening(first)) && (await tryListening(first + 1));
    if (!probe) continue;
    await once(probe.ref().close(), "close");
    return first + 1;
  }
  throw new Error("No port is free");
}
