// The process in which commands do their long work.
import type { BotName } from "../../shared/bots/names.ts";
import { type Sample, sampleHand } from "../../shared/contest/study.ts";
import type { Shuffle } from "../../shared/wall/shuffles.ts";
import { playBoard } from "../arena/play.ts";
import { lesson } from "../arena/training/lessons.ts";
import { rollout } from "../arena/training/rollouts.ts";
import { loadBot } from "../bots/built-in.ts";
import { serveTasks } from "../bots/serve-tasks.ts";

export const COMMAND_TASKS = {
  playBoard,
  lesson,
  rollout,
  sampleHand: async (job: {
    bot: BotName;
    shuffle: Shuffle;
    seed: string;
    number: number;
  }): Promise<Sample> => sampleHand(job.shuffle, job.seed, job.number, await loadBot(job.bot)),
};

serveTasks(COMMAND_TASKS);
