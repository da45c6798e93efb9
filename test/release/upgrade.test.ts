import { afterEach, beforeEach, expect, onTestFinished, test } from "vitest";
import { auditFollower } from "../../server/audit/follower.ts";
import { openDatabase, openReader } from "../../server/store/database.ts";
import { FollowerRunner } from "../../server/store/follower.ts";
import { xipai } from "../support/cli.ts";
import { contentsOf, killedMidway } from "../support/database.ts";
import { ServerProcess } from "../support/server-process.ts";
import { expectReleaseAnswers, restoreRelease } from "./support.ts";

let release;
beforeEach(async () => {
  release = await restoreRelease();
});
afterEach(() => release.remove());

async function serve() {
  const server = await ServerProcess.start(release.options);
  onTestFinished(() => server.stop());
  return server;
}

test("a migration that is killed leaves every row as the release had it, and the next start finishes it", async () => {
  const before = await contentsOf(release.options);
  let kills = 0;
  for (; await killedMidway(release.options, "migration", 2 + 5 * kills); kills++)
    expect(await contentsOf(release.options)).toEqual(before);
  expect(kills).toBeGreaterThan(4);
  await expectReleaseAnswers((await serve()).url);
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
    expect(xipai(["rebuild"], "", release.env)).toMatchObject({
      status: 0,
      stderr: expect.stringContaining("Upgrading"),
    });
  },
);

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

  const { status, stdout, stderr } = xipai(["rebuild"], "", release.env);
  // On a slow machine it reports its progress.
  expect([status, stderr.replace(/^[\w ]+: \d+ hands\n/gm, "")]).toEqual([0, ""]);
  expect(stdout).toMatch(/standings from (\d\d+) hands.\n.* audit from \1 hands.\n.* walls from \1 hands/);
  expect(await contentsOf(release.options, derived)).toEqual(upgraded);
  await expectReleaseAnswers((await serve()).url);
});

test("a server that is running gives the same answers after a rebuild", async () => {
  const { url } = await serve();
  await expectReleaseAnswers(url);
  expect(xipai(["rebuild"], "", release.env).status).toBe(0);
  await expectReleaseAnswers(url);
});
