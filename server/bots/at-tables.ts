import type { Logger } from "pino";
import { greedy } from "../../shared/bots/greedy.ts";
import type { BotName } from "../../shared/bots/names.ts";
import type { Thinker } from "../../shared/bots/policy.ts";
import type { Pool } from "./pool.ts";
import type { BOT_TASKS } from "./worker.ts";

export type Bots = (bot: BotName) => Thinker;

/** Greedy answers faster than a message to a worker would. The others think in the pool, and hold up no table but their own. */
export function botsAtTables(pool: Pool<typeof BOT_TASKS>, logger: Logger): Bots {
  return (bot) => {
    if (bot === "greedy") return greedy;
    return (view, options) =>
      pool.run("think", { bot, view, options }).catch(({ message }: Error) => {
        logger.error({ bot, reason: message }, "a bot failed, and greedy moved in its place");
        return greedy(view, options);
      });
  };
}
