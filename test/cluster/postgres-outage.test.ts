import { sql } from "kysely";
import { expect, onTestFinished, test, vi } from "vitest";
import { openDatabase } from "../../server/store/database.ts";
import { lockLimit } from "../../server/store/limit-lock.ts";
import { Guest, seatTable } from "../support/guest.ts";
import { expectNothingLost, PATIENT_TIMEOUTS, seatRegulars } from "../support/regular.ts";
import { scratchDatabase, testServer } from "../support/server.ts";
import { outcomeOf, relayTo } from "./outages.ts";
import { startPostgres } from "./services.ts";

const SOON = { timeout: 60_000, interval: 100 };
const queryTimeoutMs = 2000;

async function emptyDatabase() {
  const place = await scratchDatabase();
  onTestFinished(place.remove);
  return place;
}

async function open(place) {
  const db = await openDatabase(place);
  onTestFinished(() => db.destroy());
  return db;
}

async function serve(options) {
  const server = await testServer(options);
  onTestFinished(server.close);
  return { ...server, ask: (path) => outcomeOf(fetch(`${server.url}${path}`)) };
}

test("when every connection falls silent under load, the server recovers and its game loses nothing", async () => {
  const place = await emptyDatabase();
  const relay = await relayTo(place.databaseUrl);
  const server = await serve({
    ...place,
    databaseUrl: relay.url,
    queryTimeoutMs,
    timeouts: PATIENT_TIMEOUTS,
  });
  const regulars = await seatRegulars(server, { hands: 1, thinkMs: 15 });
  const burst = async () =>
    new Set(await Promise.all(Array.from({ length: 12 }, () => server.ask("/api/rooms"))));

  // No connection rests for long enough to be closed as idle.
  const bursts = [];
  const load = setInterval(() => bursts.push(burst()), 250);
  onTestFinished(() => clearInterval(load));
  const burstAfterSilence = async () => {
    await burst();
    relay.silence();
    return burst();
  };
  await expect.poll(burstAfterSilence, SOON).toContain("503 store-unreachable");
  await expect.poll(burst, SOON).toEqual(new Set(["200"]));
  await expect.poll(() => server.ask("/readyz"), SOON).toBe("200");
  clearInterval(load);
  const outcomes = (await Promise.all(bursts)).flatMap((outcomes) => [...outcomes]);
  expect(outcomes.filter((outcome) => !/^(200|503 store-unreachable)$/.test(outcome))).toEqual([]);
  expect(await expectNothingLost(server, regulars)).toBeGreaterThan(0);
});

test("a query that times out is ended in PostgreSQL too, and its transaction with it", async () => {
  const place = await emptyDatabase();
  const [db, other] = [await open({ ...place, queryTimeoutMs }), await open(place)];
  const slow = sql`select pg_sleep(600)`;
  const inTransaction = db.transaction().execute(async (db) => {
    await db.insertInto("servers").values({ id: "undone", beats: 0 }).execute();
    await slow.execute(db);
  });
  const failures = await Promise.allSettled([slow.execute(db), inTransaction]);
  expect(failures.map(({ reason }) => reason.message)).toEqual(["Query read timeout", "Query read timeout"]);
  const busy = sql`select query from pg_stat_activity
    where datname = current_database() and backend_type = 'client backend' and state != 'idle' and pid != pg_backend_pid()`;
  await expect.poll(async () => (await busy.execute(other)).rows, SOON).toEqual([]);
  expect(await db.selectFrom("servers").selectAll().execute()).toEqual([]);
});

test("a connection to a primary that has become read-only is not used again", async () => {
  const db = await open(await emptyDatabase());
  await sql`set default_transaction_read_only = on`.execute(db);
  const write = () => db.deleteFrom("servers").execute();
  await expect(write()).rejects.toThrow("read-only");
  await write();
});

test("a server stops while its database is silent, and is not ready before that", async () => {
  const place = await emptyDatabase();
  const relay = await relayTo(place.databaseUrl);
  const patience = { queryTimeoutMs: 3_600_000, storeStallMs: 300, stopWaitMs: 300 };
  const server = await serve({ ...place, databaseUrl: relay.url, ...patience });
  const [east] = (await seatTable(server, { people: 2 })).guests;
  await east.until(() => east.prompt?.options);
  relay.silence();
  east.room.send("move", { prompt: east.prompt.id, move: east.prompt.options.at(-1) });
  await expect.poll(() => server.ask("/readyz"), SOON).toMatch(/^503 store-/);
  await server.close();
  await east.until(() => east.closedWith);
  expect(server.logLines.map(({ msg }) => msg)).toContainEqual(expect.stringContaining("stops without it"));
});

test("while PostgreSQL is stopped an idle server is not ready, and refuses with 503", async () => {
  // It gets a PostgreSQL of its own.
  vi.stubEnv("TEST_POSTGRES_URL", process.env.TEST_POSTGRES_URL);
  onTestFinished(vi.unstubAllEnvs);
  const postgres = await startPostgres();
  onTestFinished(postgres.stop);
  const server = await serve(await emptyDatabase());
  const outcomes = () =>
    Promise.all([
      server.ask("/readyz"),
      server.ask("/api/rooms"),
      server.ask("/api/shuffles"),
      server.ask("/api/log"),
      outcomeOf(server.post("/api/rooms", { name: "Ann" })),
      outcomeOf(server.post("/api/people", { name: "Ann" })),
    ]);
  await postgres.halt();
  expect(new Set(await outcomes())).toEqual(new Set(["503 store-unreachable"]));
  await postgres.start();
  await expect.poll(outcomes, SOON).toEqual(["200", "200", "200", "200", "201", "201"]);
});

test("a table plays on while requests that wait for a lock hold every connection that they can have", async () => {
  const place = await emptyDatabase();
  const [server, db] = [await serve(place), await open(place)];
  const { roomId, token } = await server.createRoom();
  const host = await Guest.join(server.url, roomId, token);
  const waiting = sql`select 1 from pg_stat_activity where datname = current_database() and wait_event = 'advisory'`;
  const openings = await db.transaction().execute(async (holder) => {
    await sql`set local idle_in_transaction_session_timeout = 0`.execute(holder);
    await lockLimit(holder, "rooms");
    const openings = Array.from({ length: 12 }, () => server.createRoom().catch(() => {}));
    await expect.poll(async () => (await waiting.execute(db)).rows.length, SOON).toBe(8);
    const before = host.table.players[0].ready;
    host.room.send("ready", { ready: !before });
    await host.until(() => host.table.players[0].ready !== before || host.table.paused);
    expect(host.table.players[0].ready).toBe(!before);
    return openings;
  });
  await Promise.all(openings);
});
