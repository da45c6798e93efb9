// Searches a position, or each move of a decision, as far as it takes to value it.
import { at, maxBy } from "../base/lists.ts";
import { Recent } from "../base/recent.ts";
import type { Move } from "../game/move.ts";
import type { PlayerView } from "../game/view.ts";
import type { Tile } from "../tiles/tile.ts";
import { afterMeld, keyOf, type Position, positionOf, turnsLeft } from "./position.ts";
import { distanceToSure } from "./targets/search.ts";
import { Evaluation } from "./worth/evaluation.ts";
import { TUNING, type Tuning } from "./worth/tuning.ts";

export type { Tuning };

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
export function evaluateMoves(view: PlayerView, options: readonly Move[], tuning = TUNING): EvaluatedMove[] {
  return evaluateEach(view, options, tuning, () => {});
}

/** The same, for a caller that will read their totals. It saves searching for those again. */
export function evaluateWithTotals(
  view: PlayerView,
  options: readonly Move[],
  tuning = TUNING,
): EvaluatedMove[] {
  return evaluateEach(view, options, tuning, (evaluation) => evaluation.totals());
}

function evaluateEach(
  view: PlayerView,
  options: readonly Move[],
  tuning: Tuning,
  made: (evaluation: Evaluation) => void,
): EvaluatedMove[] {
  const [before, turns] = [positionOf(view), turnsLeft(view)];
  const now = evaluate(before, turns, tuning);
  made(now);
  return options.map((move) => {
    if (move.type === "pass") return evaluated(move, before, now);
    if (move.type === "discard") return evaluated(move, before, now, move.tile);
    const after = afterMeld(before, move, view.offer?.tile);
    const isKong = move.type !== "chow" && move.type !== "pung";
    const evaluation = evaluateWithin(
      isKong ? now.horizon : Math.max(tuning.nearestAfterClaim, now.horizon - 1),
      after,
      turns,
      tuning,
    );
    made(evaluation);
    return evaluated(
      move,
      after,
      evaluation,
      isKong ? undefined : maxBy(evaluation.kinds, (tile) => evaluation.worth(tile)),
    );
  });
}

function evaluated(move: Move, position: Position, evaluation: Evaluation, discard?: Tile): EvaluatedMove {
  return { move, worth: evaluation.worth(discard), position, evaluation, discard };
}

/** Searches one tile past the nearest targets that are sure of 8 points, or two if that finds few. */
export function evaluate(position: Position, turnsLeft: number, tuning = TUNING): Evaluation {
  const { furthest, fewChoices } = tuning;
  const nearest = recentNearest.get(`${keyOf(position)} ${furthest}`, () =>
    distanceToSure(position, furthest),
  );
  const horizon = Math.min(furthest, nearest + 1);
  const evaluation = evaluateWithin(horizon, position, turnsLeft, tuning);
  const goesOn = evaluation.choices < fewChoices && horizon < furthest;
  return goesOn ? evaluateWithin(horizon + 1, position, turnsLeft, tuning) : evaluation;
}

/**
 * About one hand's searches. So the discard after a claim finds the claim's, the teacher and the review find the
 * features', and the seatings of one wall share theirs until the play differs.
 */
const KEPT = 256;
const recent = new Recent<Evaluation>(KEPT);
const recentNearest = new Recent<number>(KEPT);
const tunings: Tuning[] = [];
const tuningPlaces = new WeakMap<Tuning, number>();

/** Equal tunings have one place in `tunings`, and so share their searches. */
function placeOf(tuning: Tuning): number {
  if (!tuningPlaces.has(tuning)) {
    const equal = tunings.findIndex((other) => JSON.stringify(other) === JSON.stringify(tuning));
    tuningPlaces.set(tuning, equal >= 0 ? equal : tunings.push(tuning) - 1);
  }
  return tuningPlaces.get(tuning) as number;
}

function evaluateWithin(horizon: number, position: Position, turnsLeft: number, tuning: Tuning): Evaluation {
  const place = placeOf(tuning);
  return recent.get(
    `${keyOf(position)} ${turnsLeft} ${place} ${horizon}`,
    () => new Evaluation(position, turnsLeft, at(tunings, place), horizon),
  );
}
