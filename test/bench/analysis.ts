// All fan distances, and the bots' unforced moves, in some self-play. Also what the core's tables cost at the start.
import { execFileSync } from "node:child_process";
import { range, sum } from "../../shared/base/lists.ts";
import { forcedMove } from "../../shared/bots/policy.ts";
import { keyOf } from "../support/seeded.ts";
import { percentile } from "./load.ts";
import { built } from "./measure.ts";

const HANDS = 40;
const START_UP = `const start = performance.now();
  await import("./dist/shared/scoring/score.js");
  await import("./dist/shared/shape/shanten.js");
  await import("./dist/shared/bots/lookahead.js");
  console.log(performance.now() - start);`;

export async function run() {
  const core = await built();
  const decisions = range(HANDS).flatMap((hand) => {
    const found = [];
    let state = core.dealHand({
      wall: core.buildWall(keyOf(hand), { mode: "rng" }, false),
      prevalent: 0,
      scoring: "standard",
    });
    while (state.phase.kind !== "over") {
      const [seat] = core.awaitedSeats(state);
      found.push([core.viewOf(state, seat), core.legalMoves(state, seat)]);
      state = core.step(state, { seat, move: core.lookahead(...found.at(-1)) });
    }
    return found;
  });
  const tasks = {
    "fan distances": (view) => core.fanDistances(core.positionOf(view)),
    lookahead: core.lookahead,
    greedy: core.greedy,
    learned: await (await import("../../dist/server/bots/built-in.js")).loadBot("learned"),
  };
  // A forced move costs a bot nothing, and would flatter its times.
  const unforced = decisions.filter((decision) => !forcedMove(...decision));
  for (const [name, task] of Object.entries(tasks)) {
    const times = [];
    for (const decision of name === "fan distances" ? decisions : unforced) {
      const start = performance.now();
      await task(...decision);
      times.push(performance.now() - start);
    }
    const [median, slow, mean] = [
      percentile(times, 0.5),
      percentile(times, 0.99),
      sum(times) / times.length,
    ].map((time) => time.toFixed(2));
    console.log(
      `${name.padEnd(14)} median ${median} ms, mean ${mean} ms, p99 ${slow} ms, over ${times.length} positions`,
    );
  }
  const starts = range(7).map(() =>
    Number(execFileSync(process.execPath, ["--input-type=module", "-e", START_UP])),
  );
  console.log(
    `loading scoring, shanten and analysis, with their tables: ${percentile(starts, 0.5).toFixed(0)} ms`,
  );
}
