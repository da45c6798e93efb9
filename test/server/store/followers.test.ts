// Runs on SQLite here, and on PostgreSQL in the cluster's run.
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { auditFollower } from "../../../server/audit/follower.ts";
import { AuditReports } from "../../../server/audit/reports.ts";
import { standingsFollower } from "../../../server/events/standings.ts";
import { openDatabase } from "../../../server/store/database.ts";
import { FollowerRunner } from "../../../server/store/follower.ts";
import { publishGame } from "../../../server/store/games.ts";
import { range } from "../../../shared/base/lists.ts";
import { addCopies, takeSample } from "../../growth/copies.ts";
import { contentsOf, killedMidway, storeGame } from "../../support/database.ts";
import { Guest } from "../../support/guest.ts";
import { playedGame } from "../../support/record.ts";
import { PATIENT_STORE, scratchDatabase, testServer } from "../../support/server.ts";

const SOON = { timeout: 60_000 };

let place;
let db;
beforeEach(async () => {
  place = await scratchDatabase();
  db = await openDatabase(place);
});
afterEach(() => {
  vi.restoreAllMocks();
  return db.destroy().then(place.remove);
});

const runnerOf = (follower) =>
  new FollowerRunner(follower, { db, reader: db, logger: console, ...PATIENT_STORE });

/** Takes the audit's cursor, and keeps what it is given. */
function recorder() {
  const seen = [];
  const follow = async (entries) => seen.push(...entries.map(({ seq, gameId }) => [seq, gameId])) && [];
  return { seen, runner: runnerOf({ name: "audit", follow }) };
}

/** More hands than one batch holds. */
const MANY = range(15).map((index) =>
  playedGame({ id: `game-${index}`, shuffles: Array(4).fill({ mode: index % 3 ? "rng" : "hand-cut" }) }),
);

async function serve(options) {
  const server = await testServer({ ...place, ...options });
  onTestFinished(server.close);
  const audited = async () => (await server.get("/api/shuffles")).shuffles[0]?.series.walls ?? 0;
  const play = async (onResult) => {
    const { roomId, token } = await server.createRoom({ against: "greedy", settings: { hands: 4 } });
    const guest = await Guest.join(server.url, roomId, token);
    const finished = guest.autoplay();
    const answer = guest.onPrompt;
    guest.onPrompt = async (prompt) => {
      if (prompt.type === "continue") await onResult?.(guest.table.game);
      answer(prompt);
    };
    await finished;
    return guest;
  };
  return { ...server, audited, play };
}

test("a hand is in the wall log, the totals and its game's verdict as soon as its result is shown", async () => {
  const server = await serve();
  const found = [];
  await server.play(async ({ id }) => {
    const [walls, { hands }, { games }] = await Promise.all([
      server.audited(),
      server.get(`/api/games/${id}`),
      server.get(`/api/games?ids=${id}&mode=rng`),
    ]);
    found.push([walls, hands.length, games[0]?.verdict]);
  });
  expect(found).toEqual([1, 2, 3].map((hands) => [hands, hands, "consistent"]));
});

test.each([
  ["throws", () => Promise.reject(new Error("a bug"))],
  ["is slow", (mended, follow) => mended.then(follow)],
])("a follower that %s touches no table, and later misses no hand", async (_, misbehave) => {
  const { follow } = auditFollower;
  let mend;
  const mended = new Promise((resolve) => {
    mend = resolve;
  });
  const spy = vi
    .spyOn(auditFollower, "follow")
    .mockImplementation((...batch) => misbehave(mended, () => follow(...batch)));
  const server = await serve({ followerWaitMs: 20 });
  const guest = await server.play(server.audited);
  await expect.poll(() => spy.mock.calls.length, SOON).toBeGreaterThan(0);
  expect(guest.tables.filter(({ paused }) => paused)).toEqual([]);
  expect((await server.get(`/api/games/${guest.table.game.id}`)).hands).toHaveLength(4);
  expect([await server.audited(), (await fetch(`${server.url}/readyz`)).status]).toEqual([0, 200]);
  expect(await (await fetch(`${server.url}/metrics`)).text()).toMatch(/^xipai_followers_behind [1-4]$/m);

  spy.mockRestore();
  mend();
  await expect.poll(server.audited, SOON).toBe(4);
  expect((await server.get("/api/shuffles")).shuffles[0].series.repeatedWalls).toBe(0);
});

test("a failing follower is logged once, and once more when it works again", async () => {
  await storeGame(db, MANY[0]);
  const lines = [];
  const log = (fields, message) => lines.push([message, fields]);
  const follow = vi.fn().mockRejectedValue(new Error("a bug"));
  const runner = new FollowerRunner(
    { ...auditFollower, follow },
    { db, reader: db, logger: { info: log, error: log }, ...PATIENT_STORE },
  );
  for (const _ of range(3)) await runner.caughtUp();
  follow.mockResolvedValue([]);
  for (const _ of range(2)) await runner.caughtUp();
  expect(lines).toEqual([
    ["a follower is failing, and will be tried again", { follower: "audit", reason: "a bug" }],
    ["a follower works again", { follower: "audit" }],
  ]);
});

test("a follower that is far behind logs how it gets on and when it has caught up, and no read waits for it", async () => {
  // Of a real id's length, since a copy's number takes the place of its start.
  await storeGame(db, playedGame({ id: "ab".repeat(16), shuffles: Array(4).fill({ mode: "rng" }) }));
  await recorder().runner.followToEnd();
  await takeSample(db);
  await addCopies(db, range(300, 1), { has: (table) => /^(games|walls|hands|hand_names)$/.test(table) });
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => vi.useRealTimers());
  const [lines, versions] = [[], []];
  const info = ({ done, behind }, message) => lines.push([message, done, behind]);
  const follow = async ([{ seq }]) => {
    vi.advanceTimersByTime(3000);
    // It would wait for itself.
    if (seq === 5) versions.push(await runner.caughtUp());
    return [];
  };
  const runner = new FollowerRunner(
    { name: "audit", follow },
    { db, reader: db, logger: { info }, followerWaitMs: 2 ** 30 },
  );
  versions.push(await runner.caughtUp());
  await storeGame(db, MANY[1]);
  await runner.caughtUp();
  expect(versions).toEqual(["0 behind", "0"]);
  expect(lines).toEqual([
    ...[4, 504, 1004].map((done) => ["a follower is catching up", done, 1204 - done]),
    ["a follower has caught up", 1204, undefined],
  ]);
});

test("a follower that is killed between the writes of a batch counts each wall once", async () => {
  for (const game of MANY) await storeGame(db, game);
  const audit = () => contentsOf(place, Object.keys(auditFollower.emptiedFirst));
  const cursor = async () =>
    (await db.selectFrom("followers").select("seq").where("name", "=", "audit").executeTakeFirst()).seq;

  // A batch has three writes.
  expect([await killedMidway(place, "follower", 3), await cursor()]).toEqual([true, 0]);
  expect(Object.values(await audit()).flat()).toEqual([]);
  expect([await killedMidway(place, "follower", 6), await cursor()]).toEqual([true, 50]);
  expect([await killedMidway(place, "follower", 6), await cursor()]).toEqual([false, 60]);
  const interrupted = await audit();
  expect(interrupted.audited_walls).toHaveLength(60);
  await runnerOf(auditFollower).rewind();
  await runnerOf(auditFollower).caughtUp();
  expect(await audit()).toEqual(interrupted);
});

test("servers that follow at the same time count each wall once", async () => {
  for (const game of MANY) await storeGame(db, game);
  const runners = range(3).map(() => runnerOf(auditFollower));
  await Promise.all(runners.map((runner) => runner.caughtUp()));
  expect(runners.map(({ failing }) => failing)).toEqual([false, false, false]);
  const totals = await db.selectFrom("shuffle_totals").select("totals").orderBy("walls").execute();
  expect(totals.map(({ totals }) => JSON.parse(totals))).toMatchObject([
    { walls: 20, repeatedWalls: 0 },
    { walls: 40, repeatedWalls: 0 },
  ]);
});

test("a batch that was read before a rebuild began is not added after it", async () => {
  await storeGame(db, MANY[1]);
  const follow = vi.fn(auditFollower.follow).mockImplementationOnce(async (...batch) => {
    const stale = await auditFollower.follow(...batch);
    const stopped = runnerOf({ ...auditFollower, follow: () => Promise.reject(new Error("stopped")) });
    await stopped.rewind();
    await stopped.followToEnd().catch(() => {});
    return stale;
  });
  expect(await runnerOf({ ...auditFollower, follow }).caughtUp()).toBe("1");
  expect(follow).toHaveBeenCalledTimes(2);
});

test("a rebuild empties tables that are larger than one delete", async () => {
  await storeGame(db, MANY[1]);
  const strays = range(1200).map((index) => ({ fingerprint: `stray ${index}`, wall_id: "none" }));
  await db.insertInto("audited_walls").values(strays).execute();
  const runner = runnerOf(auditFollower);
  await runner.rewind();
  await runner.followToEnd();
  expect((await contentsOf(place, ["audited_walls"])).audited_walls).toHaveLength(4);
});

test("a damaged hand is named, and stops only a follower that reads it", async () => {
  await storeGame(db, MANY[1]);
  await db.updateTable("hands").set({ actions: "E discard 0x" }).where("number", "=", 3).execute();
  await runnerOf(standingsFollower).followToEnd();
  await expect(runnerOf(auditFollower).followToEnd()).rejects.toThrow("the hand with seq 3 is damaged");
});

test("a hand is stored whole or not at all, and a follower does not pass over one that has lost a row", async () => {
  await expect(publishGame(db, MANY[0], "public", MANY[0].hands)).rejects.toThrow("in a transaction");
  await storeGame(db, MANY[1]);
  const { seen, runner } = recorder();
  for (const number of [4, 2]) {
    await db.deleteFrom("hand_names").where("number", "=", number).execute();
    await expect(runner.followToEnd()).rejects.toThrow(`the hand with seq ${number} is damaged`);
  }
  expect(seen).toEqual([]);
});

test("a wall that comes again counts as a repeat, in its own batch and in a later one", async () => {
  const runner = runnerOf(auditFollower);
  const shuffles = Array(4).fill({ mode: "hand-cut", cut: 1, passes: 1 });
  const games = ["first", "second"].map((id) => playedGame({ id, shuffles }));
  for (const game of games) await storeGame(db, game).then(() => runner.followToEnd());
  const { totals } = await db.selectFrom("shuffle_totals").select("totals").executeTakeFirst();
  expect(JSON.parse(totals)).toMatchObject({ walls: 8, repeatedWalls: 7 });
});

test("a shuffle is judged once for each change, and anew after a rebuild", async () => {
  const runner = runnerOf(auditFollower);
  const reports = new AuditReports(db, runner);
  const verdict = async () => (await reports.shuffles(10)).shuffles[0].series;
  await storeGame(db, MANY[1]);
  const first = await verdict();
  expect(await verdict()).toBe(first);
  await storeGame(db, MANY[2]);
  const second = await verdict();
  expect([first.walls, second.walls]).toEqual([4, 8]);
  await runner.rewind();
  const rebuilt = await verdict();
  expect([rebuilt === second, rebuilt]).toEqual([false, second]);
});

// SQLite has one writer at a time.
test.runIf(process.env.TEST_POSTGRES_URL)(
  "a hand that commits after a later one is not skipped",
  async () => {
    const { seen, runner } = recorder();
    const slow = await db.startTransaction().execute();
    const first = playedGame({ id: "begun-first" });
    await publishGame(slow, first, "public", first.hands);
    await storeGame(db, playedGame({ id: "committed-first" }));
    await runner.caughtUp();
    expect(seen).toEqual([[1, "committed-first"]]);
    await slow.commit().execute();
    await runner.caughtUp();
    expect(seen).toEqual([
      [1, "committed-first"],
      [2, "begun-first"],
    ]);
  },
);

test("hands that are written while they are followed come once each, numbered without a gap", async () => {
  const { seen, runner } = recorder();
  await Promise.all(
    MANY.map(async (game) => {
      await storeGame(db, game);
      await runner.caughtUp();
    }),
  );
  expect(seen.map(([seq]) => seq)).toEqual(range(60).map((index) => index + 1));
  expect(seen.map(([, id]) => id).sort()).toEqual(MANY.flatMap(({ id }) => Array(4).fill(id)).sort());
});
