// The search beside that of an earlier commit: its speed, and whether it decides the same. BASE names the commit.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { isDeepStrictEqual } from "node:util";
import { mixedDeal } from "../../scripts/review/self-play.ts";
import { range } from "../../shared/base/lists.ts";
import { forcedMove } from "../../shared/bots/policy.ts";
import { built } from "./measure.ts";

/** The last commit whose search made an object for each choice of missing tiles. */
const BASE = process.env.BASE ?? "00e30bb";
const POSITIONS = Number(process.env.POSITIONS ?? 10_000);
/** The two take turns at so many positions, so that a busy spell slows both. */
const TURN = 250;

async function tasksOf(load) {
  const core = await load("shared/index.js");
  const { learned } = await load("shared/bots/learned/learned.js");
  let shown: unknown;
  const blank = { policy: new Float32Array(115), value: 0 };
  const think = learned({
    async judge(features) {
      shown = features;
      return blank;
    },
  });
  return {
    "move of lookahead": core.lookahead,
    "features of learned": (view, options) => think(view, options).then(() => shown),
    "all fan distances": (view) => core.fanDistances(core.positionOf(view)),
  };
}

function buildBase(folder) {
  execFileSync("sh", ["-c", 'git archive "$0" | tar -x -C "$1"', BASE, folder]);
  symlinkSync(resolve("node_modules"), join(folder, "node_modules"));
  execFileSync(resolve("node_modules/.bin/tsc"), ["-p", "tsconfig.build.json", "--noCheck"], { cwd: folder });
  return (module) => import(pathToFileURL(join(folder, "dist", module)));
}

/** Unforced decisions of self-play, in the order of play. */
function decisionsOf(core, seed, count) {
  const decisions = [];
  for (let hand = 0; decisions.length < count; hand++) {
    core.playHand(mixedDeal(seed, hand), (state, seat) => {
      const decision = [core.viewOf(state, seat), core.legalMoves(state, seat)];
      if (!forcedMove(...decision)) decisions.push(decision);
      return core.lookahead(...decision);
    });
  }
  return decisions.slice(0, count);
}

/** Sums in another order may differ in their last digits. */
const isSame = (a, b) =>
  a.planes
    ? Object.keys(a).every((field) =>
        a[field].every((number, place) => Math.abs(number - b[field][place]) < 1e-6),
      )
    : isDeepStrictEqual(a, b);

async function compare(sides, decisions) {
  const times = [0, 0];
  let same = 0;
  for (let from = 0; from < decisions.length; from += TURN) {
    const answers = [[], []];
    for (const side of [0, 1]) {
      const start = performance.now();
      for (const decision of decisions.slice(from, from + TURN))
        answers[side].push(await sides[side](...decision));
      times[side] += (performance.now() - start) / decisions.length;
    }
    same += range(answers[0].length).filter((place) => isSame(answers[0][place], answers[1][place])).length;
  }
  return { times, same };
}

export async function run() {
  const folder = mkdtempSync(join(tmpdir(), "xipai-base-"));
  try {
    const [before, now] = [await tasksOf(buildBase(folder)), await tasksOf(built)];
    const core = await built();
    const [warmUp, decisions] = [
      decisionsOf(core, "warm", POSITIONS),
      decisionsOf(core, "search", POSITIONS),
    ];
    for (const name of Object.keys(now)) {
      const sides = [before[name], now[name]];
      await compare(sides, warmUp);
      const { times, same } = await compare(sides, decisions);
      console.log(
        `${name.padEnd(20)} ${times[1].toFixed(3)} ms, and ${times[0].toFixed(3)} at ${BASE}:`,
        `${(times[0] / times[1]).toFixed(2)} times as fast; the same in ${same} of ${decisions.length} positions`,
      );
      if (same < decisions.length) process.exitCode = 1;
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
