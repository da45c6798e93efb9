// Puts a release's data under this checkout's server.
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import pg from "pg";
import { expect } from "vitest";
import { ServerProcess } from "../support/server-process.ts";
import { answerChanges } from "./compare.ts";
import { FIRST } from "./fixture.ts";

const HOUR = 3_600_000;

/** Play has no pauses, and no stored table moves or closes until a test plays at it. */
const TIMEOUTS = {
  claimPause: 0,
  soloClaimPause: 0,
  botTurn: 0,
  botDeadline: HOUR,
  contributions: HOUR,
  result: HOUR,
  reconnectGrace: HOUR,
  absentHost: HOUR,
  restartGrace: HOUR,
  arrival: HOUR,
  emptyRoom: HOUR,
};

/** As when the answers were stored. */
const RATE = 1_000_000;

export const signedWith = (key) => key && { authorization: `Bearer ${key}` };

async function runSql(url, sql) {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

/**
 * A fresh copy that nothing has opened: on SQLite or, in the cluster's run, on PostgreSQL.
 * `options` are for `ServerProcess.start`, and `env` is for the command line. `xipai serve` keeps its usual pace, so
 * under it stand-ins take up the stopped hands after half a minute, and the stored answers go out of date.
 */
export async function restoreRelease(fixture = FIRST) {
  const dataFolder = mkdtempSync(join(tmpdir(), "xipai-release-"));
  const postgres = process.env.TEST_POSTGRES_URL;
  const name = basename(dataFolder).toLowerCase().replaceAll("-", "_");
  const databaseUrl = postgres ? `${postgres}/${name}` : undefined;
  if (databaseUrl) {
    await runSql(`${postgres}/postgres`, `create database ${name}`);
    await runSql(databaseUrl, fixture.postgresDump());
  } else cpSync(`${fixture.folder}/data`, dataFolder, { recursive: true });
  return {
    options: {
      dataFolder,
      databaseUrl,
      seed: "after the release",
      timeouts: TIMEOUTS,
      limits: { messagesPerSecond: RATE, requestsPerSecond: RATE },
    },
    env: {
      XIPAI_DATA: dataFolder,
      DATABASE_URL: databaseUrl ?? "",
      XIPAI_MAX_MESSAGES_PER_SECOND: String(RATE),
      XIPAI_MAX_REQUESTS_PER_SECOND: String(RATE),
    },
    // A database goes with the scratch PostgreSQL that holds it.
    remove: () => rmSync(dataFolder, { recursive: true, force: true }),
  };
}

/** A server process on a fresh copy. `close` stops it and removes the copy. */
export async function serveRelease(fixture = FIRST) {
  const { options, env, remove } = await restoreRelease(fixture);
  const server = await ServerProcess.start(options);
  return { server, env, close: () => server.stop().finally(remove) };
}

/** Asks once for every stored answer, and fails with all the differences. It holds until somebody plays. */
export async function expectReleaseAnswers(url, { answers } = FIRST) {
  const changes = [];
  for (const old of answers) {
    // A command that blocks this process outlasts a kept connection, whose closing would go unnoticed.
    const response = await fetch(`${url}${old.path}`, {
      headers: { connection: "close", ...signedWith(old.key) },
    });
    const now = {
      status: response.status,
      type: response.headers.get("content-type"),
      disposition: response.headers.get("content-disposition") ?? undefined,
      // text() would drop a CSV's byte order mark.
      body: String(Buffer.from(await response.arrayBuffer())),
    };
    changes.push(...answerChanges(old, now).map((change) => `${old.path} ${change}`));
  }
  expect(changes).toEqual([]);
}
