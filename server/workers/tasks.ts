import type { BotName } from "../../shared/bots/names.ts";
import { type Sample, sampleHand } from "../../shared/contest/study.ts";
import type { Move } from "../../shared/game/move.ts";
import type { PlayerView } from "../../shared/game/view.ts";
import type { Shuffle } from "../../shared/wall/wall.ts";
import { playBoard } from "../arena/play.ts";
import { loadBot } from "../bots/built-in.ts";
import { lesson } from "../training/lessons.ts";
import { rollout } from "../training/rollouts.ts";

/** What a worker process can be asked to do. */
export const TASKS = {
  playBoard,
  lesson,
  rollout,
  sampleHand: async ({
    bot,
    shuffle,
    seed,
    number,
  }: {
    bot: BotName;
    shuffle: Shuffle;
    seed: string;
    number: number;
  }): Promise<Sample> => sampleHand(shuffle, seed, number, await loadBot(bot)),
  think: async ({
    bot,
    view,
    options,
  }: {
    bot: BotName;
    view: PlayerView;
    options: readonly Move[];
  }): Promise<Move> => (await loadBot(bot))(view, options),
};
export type Tasks = typeof TASKS;
