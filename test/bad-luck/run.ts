// npm run bad-luck -- [--faults N] [--seed S] [--verbose]: see "A day of bad luck" in docs/architecture.md.
import { parseArgs } from "node:util";
import { sum } from "../../shared/base/lists.ts";
import {
  badLines,
  fetchRecords,
  logProblems,
  lostMoves,
  unfinished,
  unsettled,
  unverified,
} from "./checks.ts";
import { Cluster } from "./cluster.ts";
import { Day } from "./day.ts";
import { LANES } from "./games.ts";
import { describe, FAULTS, planWaves } from "./plan.ts";
import { unlikeRebuild } from "./rebuild-check.ts";
import { Site } from "./site.ts";
import { complaintsIn, summaryOf } from "./summary.ts";
import { PATIENCE_MS, within } from "./waiting.ts";

const PROGRESS_MS = 15_000;
const PROBLEMS_SHOWN = 10;

const { faults, seed, verbose } = readOptions();
const cluster = new Cluster();
const say = (text) => console.log(`${process.uptime().toFixed(1).padStart(6)} s  ${text}`);

// The SDK warns of each socket that closes as it joins.
console.warn = () => {};

let fail;
const failure = new Promise((_, reject) => {
  fail = (why) => reject(why instanceof Error ? why : new Error(why));
});
for (const event of ["uncaughtException", "unhandledRejection"]) process.on(event, fail);
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => fail("Interrupted"));
// Each wait has its own limit. This one is for any that was overlooked.
setTimeout(fail, 10 * PATIENCE_MS + 10_000 * faults, "The run took too long");

const passed = await Promise.race([run(), failure]).catch((error) => {
  say(`FAILED: ${verbose ? error.stack : error.message}`);
  return false;
});
await cluster.close();
if (verbose || !passed) for (const line of complaintsIn(cluster.servers)) say(line);
process.exit(passed ? 0 : 1);

function readOptions() {
  try {
    const { values } = parseArgs({
      options: {
        faults: { type: "string", default: String(Object.keys(FAULTS).length) },
        seed: { type: "string", default: "1" },
        verbose: { type: "boolean" },
      },
    });
    if (!/^[1-9]\d{0,4}$/.test(values.faults))
      throw new Error("--faults takes a whole number from 1 to 99999");
    return { ...values, faults: Number(values.faults) };
  } catch (error) {
    console.error(`${error.message}\nUsage: npm run bad-luck -- [--faults N] [--seed S] [--verbose]`);
    process.exit(1);
  }
}

async function run() {
  await cluster.start(seed, fail);
  const day = new Day(new Site(cluster.servers.map(({ url }) => url)), seed);
  const { fingerprint } = await day.site.ask("/server");
  say(`Two servers are up. ${faults} faults, seed ${seed}.`);
  const played = day.play(LANES).then(() => true, fail);
  const struck = await strikeAll(day);
  day.end();
  say("The faults are over. Playing every game to its end.");
  if (!(await within(5 * PATIENCE_MS, played))) throw new Error("Some games never ended");

  const stuck = await unsettled(day, cluster.place);
  const records = await fetchRecords(day, cluster.place);
  for (const line of summaryOf(day, records, struck, cluster)) say(line);
  const views =
    sum(day.tables.flatMap(({ players }) => players.map(({ sightings }) => sightings.length))) - day.moves;
  const checks = {
    "every game and event ran to its end": async () => [...stuck, ...(await unfinished(day, records))],
    [`the records hold, in order, all ${day.moves} acknowledged moves and ${views} views shown`]: () =>
      lostMoves(day, records),
    "every record verifies": () => unverified(records, fingerprint),
    [`the log of walls extends all ${day.checkpoints.size} checkpoints seen, and has each wall once`]: () =>
      logProblems(day, records),
    "all that is derived equals a rebuild": () =>
      unlikeRebuild(day, cluster.place, (work) => cluster.whileServersAreStopped(work)),
    "the servers logged only JSON, and no exception in a room": () =>
      cluster.servers.flatMap(({ log }) => badLines(log)),
  };
  let passed = true;
  for (const [claim, check] of Object.entries(checks)) {
    const problems = await check();
    say(problems.length > 0 ? `FAILED, ${problems.length} times: ${claim}` : `ok: ${claim}`);
    for (const problem of problems.slice(0, PROBLEMS_SHOWN)) console.log(`            ${problem}`);
    passed &&= problems.length === 0;
  }
  say("ok: no server ended unasked");
  return passed;
}

/** Gives the kind of each fault that struck. */
async function strikeAll(day) {
  const struck = [];
  const progress = setInterval(() => say(`${struck.length} faults, ${day.moves} moves`), PROGRESS_MS);
  await day.requirePlay();
  for (const wave of planWaves(seed, faults)) {
    const suffer = (fault) =>
      cluster.suffer(fault, () => {
        struck.push(fault.kind);
        if (verbose) say(describe(fault));
      });
    await Promise.all(wave.map(suffer));
    if (verbose) say("all are running again");
    await day.requirePlay().catch((error) => {
      throw new Error(`${error.message}\nThe last wave: ${wave.map(describe).join("; ")}`);
    });
  }
  clearInterval(progress);
  return struck;
}
