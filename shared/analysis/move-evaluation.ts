import { maxBy } from "../base/lists.ts";
import type { Move } from "../game/move.ts";
import type { PlayerView } from "../game/view.ts";
import type { Tile } from "../tiles/tile.ts";
import { type Evaluation, evaluate } from "./evaluation.ts";
import { afterMeld, type Position, positionOf, turnsLeft } from "./position.ts";

/** The worths of one decision's moves can be compared. */
export interface EvaluatedMove {
  readonly move: Move;
  readonly worth: number;
  /** After any meld, and before `discard`. */
  readonly position: Position;
  readonly evaluation: Evaluation;
  /** The move's own discard, or the best one after a chow or a pung. */
  readonly discard?: Tile;
}

/** One for each option, none of which may be a win or a flower. */
export function evaluateMoves(view: PlayerView, options: readonly Move[]): EvaluatedMove[] {
  const [before, turns] = [positionOf(view), turnsLeft(view)];
  const now = evaluate(before, turns);
  return options.map((move) => {
    if (move.type === "pass") return evaluated(move, before, now);
    if (move.type === "discard") return evaluated(move, before, now, move.tile);
    const after = afterMeld(before, move, view.offer?.tile);
    if (move.type !== "chow" && move.type !== "pung")
      return evaluated(move, after, evaluate(after, turns, now.horizon));
    const evaluation = evaluate(after, turns, Math.max(2, now.horizon - 1));
    const discard = maxBy(evaluation.kinds, (tile) => evaluation.worth(tile));
    return evaluated(move, after, evaluation, discard);
  });
}

function evaluated(move: Move, position: Position, evaluation: Evaluation, discard?: Tile): EvaluatedMove {
  return { move, worth: evaluation.worth(discard), position, evaluation, discard };
}
