import { Command } from "commander";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { auditFollower } from "../../server/audit/follower.ts";
import { addRebuildCommand } from "../../server/cli/rebuild.ts";
import { openDatabase, openReader } from "../../server/store/database.ts";
import { updateEvent, withLockedEvent } from "../../server/store/events.ts";
import { FollowerRunner } from "../../server/store/follower.ts";
import { HAND_LOG } from "../../server/store/migrations/hand-log.ts";
import { indexGameNames } from "../../server/store/name-index.ts";
import { range } from "../../shared/base/lists.ts";
import { xipai, xipaiAsync } from "../support/cli.ts";
import { runCommand } from "../support/command.ts";
import { contentsOf, killedMidway } from "../support/database.ts";
import { withDatabase } from "../support/operator.ts";
import { testServer } from "../support/server.ts";
import { ServerProcess } from "../support/server-process.ts";
import { sized } from "../support/size.ts";
import { expectReleaseAnswers, restoreRelease } from "./support.ts";

let release;
beforeEach(async () => {
  release = await restoreRelease();
});
afterEach(() => release.remove());

async function serve() {
  const server = await testServer(release.options);
  onTestFinished(server.close);
  return server;
}

test("a migration that is killed leaves every row as the release had it, and the next start finishes it", async () => {
  const before = await contentsOf(release.options);
  let kills = 0;
  for (; await killedMidway(release.options, "migration", 2 + sized(15, 5) * kills); kills++)
    expect(await contentsOf(release.options)).toEqual(before);
  expect(kills).toBeGreaterThan(sized(1, 4));
  await expectReleaseAnswers((await serve()).url);
});

test("an upgrade says which step of how many has begun, and goes on saying so while one lasts", async () => {
  const [lines, { up }] = [[], HAND_LOG];
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval", "Date"] });
  onTestFinished(() => vi.useRealTimers());
  vi.spyOn(HAND_LOG, "up").mockImplementationOnce((db) => vi.advanceTimersByTime(11_000) && up(db));
  // The second time there is nothing to say.
  for (const _ of range(2)) await (await openDatabase(release.options, (line) => lines.push(line))).destroy();
  vi.advanceTimersByTime(60_000);

  const names = (await contentsOf(release.options)).kysely_migration.map((row) => JSON.parse(row).name);
  const steps = [...names.slice(4), "saving"].map(
    (name, index, all) => `step ${index + 1} of ${all.length} (${name})`,
  );
  expect(lines.slice(1)).toEqual([
    `Upgrading: ${steps[0]}.`,
    ...[5, 10].map((seconds) => `Upgrading: still at ${steps[0]}, ${seconds} s after the start.`),
    ...steps.slice(1).map((step) => `Upgrading: ${step}.`),
    "Upgraded the database in 11 s.",
  ]);
});

test("`serve` logs an upgrade's steps, and then finds every stored name as if it had stored it itself", async () => {
  const server = await ServerProcess.start({ ...release.options, logLevel: "info" });
  await expect.poll(() => server.log, { timeout: 60_000 }).toMatch(/"Upgrading: step 1 of .*"Upgraded the /s);
  await server.stop();
  const upgraded = await contentsOf(release.options, ["name_index"]);
  await withDatabase(release.options, async (db) => {
    await db.deleteFrom("name_index").execute();
    for (const { id } of await db.selectFrom("games").select("id").execute()) await indexGameNames(db, id);
    for (const { id } of await db.selectFrom("events").select("id").execute())
      await withLockedEvent(db, id, updateEvent);
  });
  expect(await contentsOf(release.options, ["name_index"])).toEqual(upgraded);
});

test.skipIf(process.env.TEST_POSTGRES_URL)(
  "a folder that an older server has open is not upgraded under it",
  async () => {
    const before = await contentsOf(release.options);
    const older = await openReader(release.options);
    await older.selectFrom("rooms").select("id").execute();
    const refusals = [["serve", "--port", "0"], ["rebuild"]].map((command) =>
      xipai(command, "", release.env),
    );
    await older.destroy();
    expect(refusals).toMatchObject(
      Array(2).fill({ status: 2, stderr: expect.stringMatching(/^.*has it open.*\n$/) }),
    );
    expect(await contentsOf(release.options)).toEqual(before);
    expect(await runCommand(["rebuild"], "", release.env)).toMatchObject({
      status: 0,
      stderr: expect.stringContaining("Upgrading: step 1 of"),
    });
  },
);

test("commands that only look, or change one person, do not upgrade", async () => {
  const before = await contentsOf(release.options);
  for (const command of [["people"], ["operator", "--list"], ["operator"], ["erase", "abcdef"]])
    expect(await runCommand(command, "", release.env)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^.*left untouched.*\n$/),
    });
  expect(await contentsOf(release.options)).toEqual(before);
});

test("`rebuild` derives the release's answers from the hand log alone", async () => {
  const derived = [...Object.keys(auditFollower.emptiedFirst), "event_payments"];
  const db = await openDatabase(release.options);
  await new FollowerRunner(auditFollower, { db, reader: db, logger: console }).followToEnd();
  const upgraded = await contentsOf(release.options, derived);
  await db.updateTable("shuffle_totals").set({ totals: "damaged" }).execute();
  await db.updateTable("game_tags").set({ verdict: "damaged" }).execute();
  await db.updateTable("event_payments").set({ hands: 99, payments: "damaged" }).execute();
  const oneTable = db.selectFrom("event_payments").select("game_id").limit(1);
  await db.deleteFrom("event_payments").where("game_id", "in", oneTable).execute();
  await db.destroy();

  const { status, stdout, stderr } = await runCommand(["rebuild"], "", release.env);
  // On a slow machine it reports its progress.
  expect([status, stderr.replace(/^step \d of 4 .*\n/gm, "")]).toEqual([0, ""]);
  expect(stdout).toMatch(/standings from (\d\d+) hands.\n.* audit from \1 hands.\n.* walls from \1 hands/);
  expect(await contentsOf(release.options, derived)).toEqual(upgraded);
  await expectReleaseAnswers((await serve()).url);
});

test("a long `rebuild` says which step of how many it is at, and how far that has come", async () => {
  let [now, said] = [0, ""];
  onTestFinished(() => void vi.restoreAllMocks().unstubAllEnvs());
  vi.stubEnv("DATABASE_URL", release.env.DATABASE_URL);
  vi.spyOn(performance, "now").mockImplementation(() => (now += 1000));
  vi.spyOn(process.stderr, "write").mockImplementation((text) => (said += text));
  const program = new Command();
  addRebuildCommand(program);
  await program.parseAsync(["rebuild", "--data", release.options.dataFolder], { from: "user" });
  expect(said).toMatch(
    /step 2 of 4 \(audit\): 0 of (\d\d+) hands.*step 4 of 4 \(profiles\): \1 of \1 hands/s,
  );
});

test("a server that is running gives the same answers after a rebuild", async () => {
  const { url } = await serve();
  await expectReleaseAnswers(url);
  expect((await xipaiAsync(["rebuild"], release.env)).status).toBe(0);
  await expectReleaseAnswers(url);
});
