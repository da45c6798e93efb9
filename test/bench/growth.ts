// Every route, poller and follower, and a start, in a database of HANDS hands and in one of a tenth of that. They are
// one database, since two may not fit the disk. So a small one takes turns with both, to show if the machine has changed.
import { range } from "../../shared/base/lists.ts";
import { followersOf, pollersOf } from "./background-work.ts";
import { GrowingDatabase } from "./growing-database.ts";
import { count, gigabytes, handsWanted, millisecondsOf, roomFor, timeStart } from "./large-database.ts";
import { percentile } from "./load.ts";

const MOST_BYTES_FOR_A_HAND = 5400;
const CONTROL_HANDS = 10_000;
const [VISITS, PASSES, BATCHES] = [9, 200, 5];

/** Those whose job grows with the database. The test of growth gives the reasons. */
const READS_THROUGH =
  /(people|events|clubs)\?search=nobody|only=(members|banned)|\/ban$|^DELETE \/people\/:id( |$)/;
/** A deeper index and a colder cache cost something, and times of a millisecond or two are mostly noise. */
const [TOLERATED_RATIO, TOLERATED_MS] = [2, 2];

const median = (values) => percentile(values, 0.5);
const isRoute = (label) => /^[A-Z]+ \//.test(label);

/** In milliseconds, by job. */
class Times extends Map {
  note(label, time) {
    this.set(label, [...(this.get(label) ?? []), time]);
  }

  timed = async (label, work) => {
    const start = performance.now();
    const result = await work();
    this.note(label, performance.now() - start);
    return result;
  };
}

async function timeBackground(database, timed) {
  const { openDatabase } = await import("../../dist/server/store/database.js");
  const db = await openDatabase(database.place);
  const followers = await followersOf(db);
  for (const [name, pass] of Object.entries(await pollersOf(db, followers)))
    for (const _ of range(PASSES)) await timed(`each second: ${name}`, pass);
  const totals = await db.selectFrom("shuffle_totals").selectAll().execute();
  for (const _ of range(BATCHES)) {
    await database.addUnfollowedCopy(db);
    for (const runner of followers)
      await timed(`following ${database.handsInCopy} new hands: ${runner.follower.name}`, () =>
        runner.followToEnd(),
      );
  }
  // Copies repeat their walls, and a series that fails every test takes longer to judge, at any size.
  for (const row of totals)
    await db.updateTable("shuffle_totals").set(row).where("key", "=", row.key).execute();
  await db.destroy();
}

async function measure(database, control) {
  const [{ hands }, times, controlTimes] = [database, new Times(), new Times()];
  const servers = [await database.serve(times.timed), await control.serve(controlTimes.timed)];
  for (const _ of range(VISITS)) for (const server of servers) await server.visit();
  for (const server of servers) await server.stop();
  for (const [each, own] of [
    [database, times],
    [control, controlTimes],
  ]) {
    await timeBackground(each, own.timed);
    own.note("a start", await timeStart(each.place));
  }
  return { hands, times, controlTimes };
}

/** How many times as long the control took the second time. Other programs slow a request more than they do long work. */
function driftOf(small, large, ofRoutes) {
  const own = [...large.controlTimes].filter(([label]) => isRoute(label) === ofRoutes);
  return median(own.map(([label, times]) => median(times) / median(small.controlTimes.get(label))));
}

function compare(small, large) {
  const [routeDrift, otherDrift] = [true, false].map((ofRoutes) => driftOf(small, large, ofRoutes));
  const jobs = [...large.times].map(([label, times]) => {
    const [medians, quickest] = [0.5, 0].map((share) =>
      [small.times.get(label), times].map((own) => percentile(own, share)),
    );
    const drift = isRoute(label) ? routeDrift : otherDrift;
    const isFixed = !READS_THROUGH.test(label);
    const allowed = TOLERATED_RATIO * (isFixed ? 1 : large.hands / small.hands);
    const grew = ([before, after]) => after / drift > Math.max(allowed * before, before + TOLERATED_MS);
    // A busy machine slows some requests, and a larger job all of them.
    return {
      label,
      medians,
      ratio: medians[1] / medians[0] / drift,
      isFixed,
      isFlagged: grew(medians) && grew(quickest),
    };
  });
  const columns = (cells) => cells.map((cell) => cell.padStart(11)).join("");
  console.log(
    `\nRatios are divided by the control's: ${routeDrift.toFixed(2)} for routes, and ${otherDrift.toFixed(2)} for the rest.`,
  );
  console.log(`${columns([count(small.hands), count(large.hands), "ratio"])}  median milliseconds`);
  for (const { label, medians, ratio, isFixed, isFlagged } of jobs) {
    const remark = isFlagged ? "  <- GROWS" : isFixed ? "" : "  (its job grows)";
    console.log(`${columns([...medians, ratio].map((value) => value.toFixed(2)))}  ${label}${remark}`);
  }
  const ratios = jobs.filter(({ isFixed }) => isFixed).map(({ ratio }) => ratio);
  const [middle, highest] = [median(ratios), Math.max(...ratios)].map((ratio) => ratio.toFixed(2));
  const flagged = jobs.filter(({ isFlagged }) => isFlagged).map(({ label }) => label);
  console.log(`\n${ratios.length} jobs of a fixed size: median ratio ${middle}, highest ${highest}`);
  console.log(`growing faster than their job: ${flagged.join("; ") || "none"}`);
}

export async function run() {
  const wanted = handsWanted(10_000_000, 10 * CONTROL_HANDS);
  const database = new GrowingDatabase(await roomFor(wanted, MOST_BYTES_FOR_A_HAND));
  const control = new GrowingDatabase(await roomFor(CONTROL_HANDS, MOST_BYTES_FOR_A_HAND));
  for (const each of [database, control]) await each.begin();
  await control.growTo(CONTROL_HANDS);
  const sizes = [];
  for (const share of [0.1, 1]) {
    const seconds = (await millisecondsOf(() => database.growTo(share * wanted))) / 1000;
    const { hands, size } = database;
    console.log(
      `${count(hands)} hands: ${gigabytes(size)}, ${count(size / hands)} bytes a hand, filled in ${count(seconds)} s`,
    );
    sizes.push(await measure(database, control));
  }
  const largest = [...database.bytes].sort(([, a], [, b]) => b - a).slice(0, 12);
  console.log(
    `bytes a hand: ${largest.map(([table, bytes]) => `${table} ${count(bytes / database.hands)}`).join(", ")}`,
  );
  compare(...sizes);
  for (const { place } of [database, control]) place.remove();
}
