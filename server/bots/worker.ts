// The process in which bots think for live tables.
import type { BotName } from "../../shared/bots/names.ts";
import type { Move } from "../../shared/game/move.ts";
import type { PlayerView } from "../../shared/game/view.ts";
import { loadBot } from "./built-in.ts";
import { serveTasks } from "./serve-tasks.ts";

export const BOT_TASKS = {
  think: async (job: { bot: BotName; view: PlayerView; options: readonly Move[] }): Promise<Move> =>
    (await loadBot(job.bot))(job.view, job.options),
};

serveTasks(BOT_TASKS);
