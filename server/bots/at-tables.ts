import { availableParallelism } from "node:os";
import { greedy } from "../../shared/bots/greedy.ts";
import type { BotName } from "../../shared/bots/names.ts";
import type { Thinker } from "../../shared/bots/policy.ts";
import { Pool } from "./pool.ts";
import type { BOT_TASKS } from "./worker.ts";

/** A worker that is silent for this many of a bot's deadlines is replaced. A new one must first load its model. */
const DEADLINES_TO_REPLACE = 3;
/** The rest of the deadline is for thinking. Without it, an overloaded pool would finish every move just too late. */
const SHARE_TO_WAIT = 0.8;

/** Greedy answers faster than a message to a worker would. The others think in a pool of low priority. */
export function botsAtTables(deadline: number): {
  bots: (bot: BotName) => Thinker;
  close: () => Promise<void>;
} {
  const pool = new Pool<typeof BOT_TASKS>(new URL("./worker", import.meta.url), {
    // One core is left to the tables, where there is more than one.
    size: Math.max(1, availableParallelism() - 1),
    background: { longestWait: SHARE_TO_WAIT * deadline, longestRun: DEADLINES_TO_REPLACE * deadline },
  });
  return {
    bots: (bot) => (bot === "greedy" ? greedy : (view, options) => pool.run("think", { bot, view, options })),
    close: () => pool.close(),
  };
}
