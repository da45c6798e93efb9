// Each check of a day of bad luck can fail: a short day without faults, on SQLite, is spoiled in one way after another.
import { sql } from "kysely";
import { afterAll, beforeAll, expect, test } from "vitest";
import { openDatabase } from "../../server/store/database.ts";
import { scratchDatabase } from "../support/server.ts";
import {
  badLines,
  fetchRecords,
  logProblems,
  lostMoves,
  unfinished,
  unsettled,
  unverified,
} from "./checks.ts";
import { Day } from "./day.ts";
import { LANES } from "./games.ts";
import { FAULTS, planWaves } from "./plan.ts";
import { unlikeRebuild } from "./rebuild-check.ts";
import { Site } from "./site.ts";
import { WatchedServer } from "./watched-server.ts";

let place;
let db;
let server;
let day;
let records;
let fingerprint;

beforeAll(async () => {
  place = await scratchDatabase();
  server = await WatchedServer.start({ ...place, logLevel: "info" });
  db = await openDatabase(place);
  day = new Day(new Site([server.url]), "checks");
  day.end();
  await day.play({ room: LANES["four people"], event: LANES.event });
  ({ fingerprint } = await day.site.ask("/server"));
  const { checkpoint } = await day.site.ask("/log");
  day.checkpoints.set(checkpoint.root, checkpoint);
  records = await fetchRecords(day, place);
});
afterAll(() => Promise.all([db.destroy(), server.stop("SIGKILL")]).then(place.remove));

/** The records, with the first table's changed. */
function spoiled(change) {
  const copies = structuredClone(records);
  change(copies.get(day.tables[0].gameId));
  return copies;
}

const some = (pattern) => expect.arrayContaining([expect.stringMatching(pattern)]);

test("the plan follows from the seed, and twelve faults hold every kind", () => {
  expect(planWaves("a", 100)).toEqual(planWaves("a", 100));
  expect(planWaves("a", 100)).not.toEqual(planWaves("b", 100));
  const kinds = planWaves("a", 12).flatMap((wave) => wave.map(({ kind }) => kind));
  expect(kinds.sort()).toEqual(Object.keys(FAULTS).sort());
});

test("a day that nobody has spoiled passes", async () => {
  expect([
    ...(await unfinished(day, records)),
    ...lostMoves(day, records),
    ...unverified(records, fingerprint),
    ...(await logProblems(day, records)),
    ...badLines(server.log),
  ]).toEqual([]);
});

test("a table that stands still is found, and so is too little play", async () => {
  await expect(day.requirePlay(0)).rejects.toThrow("0 moves. Stuck: none");
  const stuck = new Day({ join: () => new Promise(() => {}) });
  void stuck.playTable({ label: "idle" }, [{}]);
  const required = stuck.requirePlay(100);
  stuck.moves += 1000;
  await expect(required).rejects.toThrow('Stuck: "idle"');
});

test("what has not run to its end is found", async () => {
  const after = (change) => unfinished(day, spoiled(change));
  expect(await after((game) => game.hands.pop())).toEqual(some(/0 of 1 hands/));
  expect(await after((game) => Object.assign(game, { status: "abandoned" }))).toEqual(some(/abandoned/));
  expect(await after((game) => game.hands[0].by.fill("timeout"))).toEqual(some(/clock ran out/));
  expect(await unfinished(day, new Map())).toEqual(some(/has no game/));
  const { eventId } = await day.site.ask("/events", { body: { title: "Never begun" } });
  const events = [{ path: `/events/${eventId}`, entrants: 0 }];
  expect(await unfinished({ ...day, events }, records)).toEqual(some(/waiting, with 0 of 1 rounds/));
  const tables = [await day.site.ask("/rooms", { body: { name: "Host" } })];
  expect(await unsettled({ tables }, place, 0)).toEqual(some(/still open/));
});

test("a move that is lost, made twice or out of order is found", () => {
  const lost = (change) => lostMoves(day, spoiled(change));
  expect(lost((game) => game.hands.pop())).toEqual(some(/lacks a view/));
  expect(lost((game) => game.hands[0].actions.pop())).toEqual(some(/the record lacks/));

  const [table] = day.tables;
  const { player, sightings } = table.players[0];
  const seen = (sightings) =>
    lostMoves({ tables: [{ ...table, players: [{ player, sightings }] }] }, records);
  const move = sightings.findIndex(({ action }) => action);
  expect(seen(sightings.toSpliced(move, 0, sightings[move]))).toEqual(some(/lacks "/));
  expect(seen(sightings.with(move, { ...sightings[move], action: "other" }))).toEqual(some(/lacks "other"/));
  expect(seen([...sightings, sightings[move - 1]])).toEqual(some(/lacks a view/));
});

test("a stored hand that was altered does not verify, nor does one under another key", async () => {
  expect(unverified(records, "another")).not.toEqual([]);
  const alter = (seed) => db.updateTable("walls").set({ seed }).where("id", "=", wall.id).execute();
  const wall = await db.selectFrom("walls").selectAll().executeTakeFirst();
  await alter("0".repeat(64));
  const altered = await fetchRecords(day, place);
  await alter(wall.seed);
  expect(unverified(altered, fingerprint)).toEqual(some(/hand 1/));
});

test("a log that was rewritten, lacks a wall or has one too many is found", async () => {
  const last = [...day.checkpoints.values()].at(-1);
  const having = (seen) =>
    logProblems({ ...day, checkpoints: new Map([[0, { ...last, ...seen }]]) }, records);
  expect(await having({ size: 1 })).toEqual([expect.any(String), expect.stringMatching(/not signed/)]);
  const redealt = spoiled(({ hands }) => Object.assign(hands[0].wall, { commitment: "0".repeat(64) }));
  expect(await logProblems(day, redealt)).toEqual([
    expect.stringMatching(/is a repeat, or no record's wall/),
    "1 revealed walls are not in the log",
  ]);
  await sql`update log_leaves set leaf = (select leaf from log_leaves where place = 0) where place = 1`.execute(
    db,
  );
  expect(await logProblems(day, records)).toEqual(some(/leaves do not give/));
});

test("whatever is derived wrongly is found", async () => {
  for (const statement of [
    "update shuffle_totals set walls = walls + 1",
    "update game_tags set verdict = 'other'",
    "update event_payments set payments = '[[24,-8,-8,-8]]'",
    "update ratings set mu = mu + 1",
    "delete from person_games",
    "delete from person_totals",
    "update log_leaves set used = used + 1",
  ])
    await sql.raw(statement).execute(db);
  const problems = await unlikeRebuild(day, place, (work) => work());
  const tables = "shuffle_totals game_tags event_payments ratings person_games person_totals log_leaves";
  for (const table of tables.split(" ")) expect(problems).toEqual(some(`^${table} differs`));
  expect(problems).toEqual(some("^/ratings answered otherwise"));
  expect(problems).not.toEqual(some(/^(audited_walls|log_nodes)/));
});

test("a line that is not JSON, or tells of an exception in a room, is found", () => {
  const lines = ["[ioredis] Unhandled error", "42", '{"level":50,"err":{},"msg":"table failed"}'];
  expect(badLines(`{"level":30}\n${lines.join("\n")}\n`)).toEqual(lines);
});

test("a server that ends unasked is reported, and a follower that is left behind", async () => {
  const died = new Promise((resolve) => Object.assign(server, { died: resolve }));
  server.child.kill("SIGKILL");
  expect(await died).toMatch("unasked, with SIGKILL");
  await db.updateTable("followers").set({ seq: 1 }).execute();
  expect(await unsettled({ tables: [] }, place, 0)).toEqual(some(/is at hand 1 of/));
});
