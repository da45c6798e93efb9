// An upgrade of HANDS hands that the first release stored, a table while the followers then catch up, a start and a backup.
import { cpSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { sqlitePath } from "../../server/store/database.ts";
import { addCopies, dropSample, inChunks, skipFollowers, takeSample } from "../growth/copies.ts";
import { FIXTURE } from "../release/fixture.ts";
import { serve, xipaiAsync } from "../support/cli.ts";
import { withDatabase } from "../support/operator.ts";
import { count, fill, gigabytes, handsWanted, millisecondsOf, roomFor, timeStart } from "./large-database.ts";
import { briskServer, whilePlaying } from "./one-table.ts";

/** The database, and beside it the upgrade's WAL or the backup. */
const MOST_BYTES_FOR_A_HAND = 14_000;
const COPIES_AT_ONCE = 1000;
const PLAY_MS = 30_000;
/** Real ids are random, so the order of a key is not that of its rows, which an upgrade feels. An odd factor repeats none. */
const scattered = (copy) => (copy * 648_391) % 2 ** 20;

const seconds = (milliseconds) => `${(milliseconds / 1000).toFixed(1)} s`;
const sizeOf = (path) => statSync(path, { throwIfNoEntry: false })?.size ?? 0;

async function fillAsRelease(place, wanted) {
  cpSync(`${FIXTURE}/data`, place.dataFolder, { recursive: true });
  let hands;
  await fill(place, async (db) => {
    for (const table of ["rooms", "journal"]) await db.deleteFrom(table).execute();
    await takeSample(db);
    const inCopy = (await db.selectFrom("hands").select("number").execute()).length;
    const copies = Math.round(wanted / inCopy);
    for (const numbers of inChunks(1, copies - 1, COPIES_AT_ONCE))
      await addCopies(db, numbers.map(scattered), { has: (table) => !table.startsWith("tournament") });
    await dropSample(db);
    hands = copies * inCopy;
  });
  return hands;
}

async function timeUpgrade({ dataFolder }) {
  const path = sqlitePath(dataFolder);
  let peak = 0;
  const watch = setInterval(() => {
    peak = Math.max(peak, sizeOf(path) + sizeOf(`${path}-wal`));
  }, 100);
  const start = Date.now();
  const server = await serve(dataFolder);
  const end = Date.now();
  clearInterval(watch);
  await server.stop();
  const lines = server
    .log()
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const news = lines
    .filter(({ msg }) => msg.startsWith("Upgrad"))
    .map(({ msg, time }) => ({ msg, time: Date.parse(time) }));
  const after = (list, index) => (list[index + 1]?.time ?? end) - list[index].time;
  const silence = Math.max(...news.map((_, index) => after(news, index)));
  console.log(`upgrade: ready after ${seconds(end - start)}, never silent for more than ${seconds(silence)}`);
  console.log(`  ${gigabytes(peak)} of disk at most, and ${gigabytes(sizeOf(path))} afterwards`);
  const steps = news.filter(({ msg }) => /: step|Upgraded/.test(msg));
  for (const [index, { msg }] of steps.slice(0, -1).entries())
    if (after(steps, index) >= (end - start) / 50)
      console.log(`  ${seconds(after(steps, index))}: ${/\((.*)\)/.exec(msg)[1]}`);
}

async function playBeside(place, what) {
  const server = await briskServer(place);
  const cursors = () =>
    withDatabase(place, (db) => db.selectFrom("followers").selectAll().orderBy("name").execute());
  // The first moves of a process are slow, whatever else it does.
  await whilePlaying(server.url, () => sleep(PLAY_MS / 6));
  const before = await cursors();
  console.log(`a table ${what}: ${await whilePlaying(server.url, () => sleep(PLAY_MS))}`);
  const after = await cursors();
  await server.stop();
  const head = Math.max(...after.map(({ seq }) => seq));
  for (const [index, { name, seq }] of after.entries()) {
    const rate = (1000 * (seq - before[index].seq)) / PLAY_MS;
    if (head - seq > 100)
      console.log(`  ${name}: ${count(rate)} hands a second, with ${count(head - seq)} to go`);
  }
}

export async function run() {
  if (process.env.TEST_POSTGRES_URL) throw new Error("This benchmark is of SQLite");
  const wanted = handsWanted(1_000_000, 10_000);
  const place = await roomFor(wanted, MOST_BYTES_FOR_A_HAND);
  const hands = await fillAsRelease(place, wanted);
  console.log(
    `${count(hands)} hands of the first release: ${gigabytes(sizeOf(sqlitePath(place.dataFolder)))}`,
  );
  await timeUpgrade(place);
  await playBeside(place, "while the followers catch up");
  await withDatabase(place, skipFollowers);
  await playBeside(place, "with the followers at rest");
  console.log(`start: ${seconds(await timeStart(place))}`);
  const copy = join(place.dataFolder, "backup.db");
  const time = await millisecondsOf(async () => {
    const { status, stderr } = await xipaiAsync(["backup", copy, "--data", place.dataFolder]);
    if (status !== 0) throw new Error(stderr);
  });
  console.log(`backup: ${seconds(time)} for ${gigabytes(sizeOf(copy))}`);
  place.remove();
}
