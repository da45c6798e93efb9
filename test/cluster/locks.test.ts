import { once } from "node:events";
import { connect, createServer } from "node:net";
import { sql } from "kysely";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { openDatabase } from "../../server/store/database.ts";
import { insertEvent, insertEventTable, lockEvent } from "../../server/store/events.ts";
import { appendAll, insertRoom } from "../../server/store/rooms.ts";
import { lockPostgres } from "../../server/store/server-lock.ts";
import { scratchDatabase } from "../support/server.ts";
import { relayTo } from "./outages.ts";

const SOON = { timeout: 60_000 };
const RENEW_MS = 400;

let place;
let db;
beforeEach(async () => {
  place = await scratchDatabase();
  db = await openDatabase(place);
});
afterEach(() => db.destroy().then(place.remove));

/** The backends of this test's database that hold, or wait for, a lock of this kind. */
async function backends(kind, granted) {
  const { rows } = await sql`select pid from pg_locks join pg_stat_activity using (pid)
    where datname = current_database() and locktype = ${kind} and granted = ${granted}`.execute(db);
  return rows.map(({ pid }) => pid);
}

test("a server whose connection is cut behind PostgreSQL's back waits out its own old lock", async () => {
  const url = new URL(place.databaseUrl);
  const [port, clients] = [url.port, []];
  const relay = createServer((client) => {
    const upstream = connect(port, "127.0.0.1").on("error", () => {});
    client.on("error", () => {}).pipe(upstream, { end: false });
    upstream.pipe(client);
    clients.push(client);
  }).listen(0, "127.0.0.1");
  await once(relay, "listening");
  url.port = relay.address().port;
  const lost = vi.fn();
  const unlock = await lockPostgres({ databaseUrl: url.href }, false, lost, RENEW_MS);
  onTestFinished(() => unlock().then(() => relay.close()));

  const [old] = await backends("advisory", true);
  clients[0].destroy();
  await expect
    .poll(async () => (await backends("advisory", true)).some((pid) => pid !== old), SOON)
    .toBe(true);
  expect(lost).not.toHaveBeenCalled();
});

test("a server whose connection falls silent takes its lock again, and can stop while it is silent", async () => {
  const relay = await relayTo(place.databaseUrl);
  const lost = vi.fn();
  const unlock = await lockPostgres({ databaseUrl: relay.url }, false, lost, RENEW_MS);
  const [old] = await backends("advisory", true);
  relay.silence();
  await expect
    .poll(async () => (await backends("advisory", true)).some((pid) => pid !== old), SOON)
    .toBe(true);
  relay.silence();
  await unlock();
  expect(lost).not.toHaveBeenCalled();
});

test("a server learns that another has taken its lock", async () => {
  const lost = vi.fn();
  const unlock = await lockPostgres(place, false, lost, RENEW_MS);
  const [holder] = await backends("advisory", true);
  await db.connection().execute(async (rival) => {
    const taken = sql`select pg_advisory_lock(hashtext('xipai server'), hashtext('public'))`.execute(rival);
    await expect.poll(() => backends("advisory", false), SOON).toHaveLength(1);
    await sql`select pg_terminate_backend(${holder})`.execute(db);
    await taken;
    await expect.poll(() => lost.mock.calls, SOON).toHaveLength(1);
  });
  await unlock();
});

test("a group that writes to two events locks them in order, so two servers cannot deadlock", async () => {
  const appends = [];
  for (const id of ["b", "a"]) {
    const empty = { settings: {}, seeds: [], commitments: [], people: [], rounds: [] };
    await insertEvent(db, { id, openedAt: "", openedBy: "", hostHash: "", ...empty });
    await insertEventTable(db, { id, round: 1, table: 1 }, { roomId: id, gameId: id }, []);
    const snapshot = { settings: {}, chairs: { occupants: [] } };
    const lease = await insertRoom(db, { id, owner: "", opened_by: "" }, snapshot);
    appends.push({ ...lease, entries: [{ type: "closed" }] });
  }
  let group;
  await db.transaction().execute(async (other) => {
    await lockEvent(other, "a");
    group = appendAll(db, appends);
    await expect.poll(() => backends("transactionid", false), SOON).toHaveLength(1);
    await lockEvent(other, "b");
  });
  expect(await group).toEqual(new Set(["a", "b"]));
});
