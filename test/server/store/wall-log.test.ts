// The server's key and its public log. Runs on SQLite here, and on PostgreSQL in the cluster's run.
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { openDatabase } from "../../../server/store/database.ts";
import { FollowerRunner } from "../../../server/store/follower.ts";
import { loadSigner } from "../../../server/store/server-key.ts";
import { wallLogFollower } from "../../../server/wall-log/follower.ts";
import { range } from "../../../shared/base/lists.ts";
import { checkRecord } from "../../../shared/checker/check-record.ts";
import { findWall, whyNotExtended } from "../../../shared/checker/log-checks.ts";
import { keyFingerprint } from "../../../shared/proof/fingerprint.ts";
import { leafOf } from "../../../shared/proof/wall-log.ts";
import { runCommand } from "../../support/command.ts";
import { contentsOf, storeGame } from "../../support/database.ts";
import { Guest } from "../../support/guest.ts";
import { mockLog } from "../../support/mock-log.ts";
import { playedGame } from "../../support/record.ts";
import { PATIENT_STORE, scratchDatabase, testServer } from "../../support/server.ts";

/** More hands than one batch holds, in the order of their ids. */
const GAMES = range(14, 10).map((id) =>
  playedGame({ id: `game-${id}`, shuffles: Array(4).fill({ mode: "rng" }) }),
);
const LEAVES = GAMES.flatMap(({ hands }) => hands.map(({ wall }) => leafOf(wall)));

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

async function publish(games) {
  for (const game of games) await storeGame(db, game, "private");
}

async function serve() {
  const server = await testServer(place);
  onTestFinished(() => server.close());
  return { ...server, ask: (path) => server.get(`/api${path}`) };
}

test("servers that start together get one key, which a later start keeps", async () => {
  const [first, second] = await Promise.all([loadSigner(db), loadSigner(db)]);
  const { publicKey } = first;
  expect(second.publicKey).toBe(publicKey);
  expect(await (await serve()).ask("/server")).toMatchObject({
    publicKey,
    fingerprint: keyFingerprint(publicKey),
  });
});

test("a hand is promised, signed and logged only as it ends, and the private key is shown nowhere", async () => {
  const server = await serve();
  const { roomId, token } = await server.createRoom({ against: "greedy", settings: { hands: 1 } });
  const guest = await Guest.join(server.url, roomId, token);
  await guest.until(() => guest.prompt?.type === "move");
  const { id, promise } = guest.table.game;
  expect((await server.ask("/log")).checkpoint.size).toBe(0);
  await guest.autoplay();

  const record = await server.ask(`/games/${id}`);
  const { fingerprint } = await server.ask("/server");
  expect(checkRecord(record, { fingerprint })).toMatchObject({
    findings: [],
    hands: [{ grades: ["others-values"] }],
  });
  expect(record.hands[0].promise).toEqual(promise);
  const { commitment, tiles, dice } = record.hands[0].wall;
  expect((await server.ask("/log")).checkpoint).toMatchObject({ size: 1, used: 1, leftOut: 0 });
  expect(await server.ask("/log/leaves")).toEqual({
    leaves: [{ commitment, shuffle: "rng 1", tiles, dice, used: 1, leftOut: 0 }],
  });

  const { private_key } = await db.selectFrom("server_key").selectAll().executeTakeFirst();
  const paths = ["/metrics", "/api/server", "/api/log", "/api/rooms", `/api/games/${id}`];
  const pages = await Promise.all(paths.map(async (path) => (await fetch(server.url + path)).text()));
  const shown = [
    ...pages,
    JSON.stringify(server.logLines),
    Buffer.concat(guest.frames).toString("latin1"),
  ].join();
  expect([private_key.length, shown.includes(promise.key)]).toEqual([64, true]);
  for (const encoding of ["hex", "base64", "latin1"])
    expect(shown).not.toContain(Buffer.from(private_key, "hex").toString(encoding));
});

test("the log grows in the order of the hands, and proves each wall and each earlier size", async () => {
  const server = await serve();
  await publish(GAMES.slice(0, 3));
  const { checkpoint: early } = await server.ask("/log");
  await publish(GAMES.slice(3));
  const { checkpoint } = await server.ask("/log");
  expect([early.size, checkpoint.size, checkpoint.used]).toEqual([12, 56, 112]);
  expect(await server.ask("/log/leaves?start=50&end=53")).toEqual({ leaves: LEAVES.slice(50, 53) });
  expect(await server.ask("/log/leaves?start=999999999999")).toEqual({ leaves: [] });
  for (const [index, leaf] of LEAVES.entries()) {
    expect(await findWall(server.ask, leaf, checkpoint)).toBe("included");
    const earlier = mockLog(LEAVES.slice(0, index))("/").checkpoint;
    expect(await whyNotExtended(server.ask, earlier, checkpoint)).toBeUndefined();
  }
  expect(await Promise.all([11, 12].map((index) => findWall(server.ask, LEAVES[index], early)))).toEqual([
    "included",
    "absent",
  ]);
  const { status, stdout } = await runCommand(["audit", server.url, "--json"]);
  expect([status, JSON.parse(stdout).walls.length]).toEqual([0, 56]);
});

test("two servers that follow at once, and a rebuild, leave one and the same log", async () => {
  await publish(GAMES);
  const runner = () =>
    new FollowerRunner(wallLogFollower, { db, reader: db, logger: console, ...PATIENT_STORE });
  await Promise.all([runner().followToEnd(), runner().followToEnd()]);
  const contents = () => contentsOf(place, ["log_leaves", "log_nodes"]);
  const first = await contents();
  expect(first.log_leaves).toHaveLength(56);
  await runner().rewind();
  await runner().followToEnd();
  expect(await contents()).toEqual(first);
  for (const table of ["log_leaves", "log_nodes"]) await db.deleteFrom(table).execute();
  await runner().rewind();
  await runner().followToEnd();
  expect(await contents()).toEqual(first);
});

test("a log that is behind says so, and a hand with damaged moves does not hold it up", async () => {
  const follow = vi.spyOn(wallLogFollower, "follow").mockRejectedValue(new Error("not now"));
  await publish(GAMES.slice(0, 1));
  await db.updateTable("hands").set({ actions: "nonsense" }).execute();
  const server = await serve();
  expect(await server.ask("/log")).toMatchObject({ checkpoint: { size: 0 }, catchingUp: true });
  follow.mockRestore();
  const { checkpoint, catchingUp } = await server.ask("/log");
  expect([checkpoint.size, catchingUp]).toEqual([4, undefined]);
});

test("questions that have no answer are refused with their cause", async () => {
  await publish(GAMES.slice(0, 1));
  const server = await serve();
  await server.ask("/log");
  const { commitment } = LEAVES[0];
  for (const [path, reason] of [
    ["consistency?from=1&to=5", "log-not-that-long"],
    ["consistency?from=3&to=2", "sizes-out-of-order"],
    ["consistency?from=1", "field-missing"],
    [`inclusion?commitment=${commitment}&size=999999999999999`, "log-not-that-long"],
    ["inclusion?commitment=x&size=1", "field-format"],
    ["leaves?start=-1", "field-format"],
  ])
    expect(await server.ask(`/log/${path}`), path).toMatchObject({ code: "bad-input", reason });
});
