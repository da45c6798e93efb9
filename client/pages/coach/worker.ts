import { type Advice, advise } from "../../../shared/bots/coach.ts";
import { lookahead } from "../../../shared/bots/lookahead.ts";
import type { Move } from "../../../shared/game/move.ts";
import type { PlayerView } from "../../../shared/game/view.ts";
import { type PricedMove, priceMoves } from "../../../shared/review/moves/move-points.ts";
import { explainMove, type MoveReason } from "../../../shared/review/moves/move-reasons.ts";
import { serveTasks } from "../../net/task-worker.ts";

/** One seat's view is all that the worker is ever given. */
export interface Question {
  readonly view: PlayerView;
  readonly options: readonly Move[];
}

export interface Comparison {
  readonly view: PlayerView;
  readonly played: PricedMove;
  readonly better: PricedMove;
}

const TASKS = {
  advise: ({ view, options }: Question): Advice => advise(view, options),
  play: ({ view, options }: Question): Move => lookahead(view, options),
  price: ({ view, options }: Question): PricedMove[] => priceMoves(view, options),
  explain: ({ view, played, better }: Comparison): MoveReason[] => explainMove(view, played, better),
};
export type Tasks = typeof TASKS;

serveTasks(TASKS);
