// The long work of commands, which they hand to workers.
import type { BotName } from "../../shared/bots/names.ts";
import { measureEffort } from "../../shared/contest/effort.ts";
import { type Sample, type StudyGame, sampleGame } from "../../shared/contest/study.ts";
import type { Hand } from "../../shared/game/hand.ts";
import { type HandReview, reviewHand } from "../../shared/review/moves/hand-review.ts";
import type { Wind } from "../../shared/tiles/tile.ts";
import { playBoard } from "../arena/play.ts";
import { lesson } from "../arena/training/lessons.ts";
import { rollout } from "../arena/training/rollouts.ts";
import { loadBot } from "../bots/built-in.ts";

export const COMMAND_TASKS = {
  playBoard,
  lesson,
  rollout,
  measureEffort,
  reviewHand: ({ hand, seat }: { hand: Hand; seat: Wind }): HandReview => reviewHand(hand, seat),
  sampleGame: async (game: StudyGame & { bot: BotName }): Promise<Sample[]> =>
    sampleGame(game, await loadBot(game.bot)),
};
