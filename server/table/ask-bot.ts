import { greedy } from "../../shared/bots/greedy.ts";
import type { Thinker } from "../../shared/bots/policy.ts";
import { type Move, sameMove } from "../../shared/game/move.ts";
import type { PlayerView } from "../../shared/game/view.ts";
import type { Cancel, Clock } from "../base/clock.ts";

export interface BotQuestion {
  readonly view: PlayerView;
  readonly options: readonly Move[];
  /** In milliseconds. */
  readonly deadline: number;
  readonly moved: (move: Move) => void;
  readonly failed: (reason: string) => void;
}

/** Gets one legal move in time, perhaps at once. If the bot is late, fails or breaks the rules, the move is greedy's. */
export function askBot(think: Thinker, clock: Clock, question: BotQuestion): Cancel | undefined {
  const { view, options, deadline, moved, failed } = question;
  const settle = (answer: Move | Error): void => {
    const legal = options.find((option) => sameMove(option, Object(answer)));
    if (!legal) failed(answer instanceof Error ? answer.message : "its move was not legal");
    moved(legal ?? greedy(view, options));
  };
  let choice: Move | Promise<Move>;
  try {
    choice = think(view, options);
  } catch (error) {
    choice = Promise.reject(error);
  }
  if (!(choice instanceof Promise)) return void settle(choice);

  let open = true;
  const settleAfter = (wait: number, answer: () => Move | Error): Cancel =>
    clock.after(wait, () => {
      open = false;
      settle(answer());
    });
  let cancelTimer = settleAfter(deadline, () => new Error(`it did not answer within ${deadline} ms`));
  // By way of the clock, which holds the move back while the table is paused.
  const heard = (answer: Move | Error): void => {
    cancelTimer();
    if (open) cancelTimer = settleAfter(0, () => answer);
  };
  choice.then(heard, heard);
  return () => {
    open = false;
    cancelTimer();
  };
}
