import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pino } from "pino";
import { startServer } from "../../server/server.ts";
import { seededEntropy } from "./seeded.ts";

/** A slow machine must not cost a client its contribution, or the seeded walls would differ. */
export const NO_PAUSES = { claimPause: 0, soloClaimPause: 0, botTurn: 0, contributions: 120_000 };

export const scratchFolder = () => mkdtempSync(join(tmpdir(), "xipai-test-"));

/** A real server on a free loopback port, with seeded secrets. */
export async function testServer({ seed = "server", dataFolder, ...options } = {}) {
  const folder = dataFolder ?? scratchFolder();
  const logLines = [];
  const server = await startServer({
    port: 0,
    host: "127.0.0.1",
    dataFolder: folder,
    logger: pino({ level: "debug" }, { write: (line) => logLines.push(JSON.parse(line)) }),
    entropy: seededEntropy(seed),
    pace: NO_PAUSES,
    ...options,
  });
  return {
    ...apiOf(server.url),
    logLines,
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
