// What a position is worth: the sum of its targets' worths. Only the ratio of one such sum to another means much.
import { at, range } from "../../base/lists.ts";
import type { Tile } from "../../tiles/tile.ts";
import { isConcealed, type Position } from "../position.ts";
import { forEachTarget } from "../targets/search.ts";
import { TargetCounter } from "./counted-targets.ts";
import { TargetWorth } from "./target-worth.ts";
import type { TargetTotals } from "./totals.ts";
import type { Tuning } from "./tuning.ts";

export class Evaluation {
  /** How far the search went. Evaluations are comparable if they reach the same hands. */
  readonly horizon: number;
  /** The held ones. */
  readonly kinds: readonly Tile[];
  /** How many choices of missing tiles its targets have. */
  readonly choices: number;
  readonly #search: () => TargetCounter;
  readonly #counter: TargetCounter;
  /** For each of `kinds` as the discard, and last for none. */
  readonly #worths: readonly number[];
  #totals: readonly TargetTotals[] | undefined;

  constructor(position: Position, turnsLeft: number, tuning: Tuning, horizon: number) {
    // It outlives the call, and the caller may change its counts.
    const own = { ...position, held: position.held.slice(), unseen: position.unseen.slice() };
    this.#search = () => search(own, turnsLeft, tuning, horizon);
    this.#counter = this.#search();
    this.horizon = horizon;
    this.choices = this.#counter.choices;
    this.kinds = this.#counter.kinds;
    this.#worths = this.#counter.close();
  }

  /** Of the targets that can spare `discard`, or of all. */
  worth(discard?: Tile): number {
    return this.#worths[this.#placeOf(discard)] ?? 0;
  }

  /** What those targets are like. If there has been another search since this one, the first call searches again. */
  totals(discard?: Tile): TargetTotals {
    this.#totals ??= this.#addUp();
    return at(this.#totals, this.#placeOf(discard));
  }

  #placeOf(discard?: Tile): number {
    return discard === undefined ? this.kinds.length : this.kinds.indexOf(discard);
  }

  #addUp(): TargetTotals[] {
    if (this.#counter.isLatest) return this.#counter.totals(this.horizon);
    const again = this.#search();
    again.close();
    return again.totals(this.horizon);
  }
}

function search(position: Position, turnsLeft: number, tuning: Tuning, horizon: number): TargetCounter {
  const worths = new TargetWorth(position, turnsLeft, tuning);
  const counter = new TargetCounter(position);
  forEachTarget(position, floorsFor(position, horizon, tuning), tuning.chickenPoints, (points) =>
    counter.add(worths.of(points), points),
  );
  return counter;
}

/** By distance, out to the horizon: the fewest points for which a target is listed. */
export function floorsFor(position: Position, horizon: number, tuning: Tuning): number[] {
  if (position.melds.length > tuning.mostMeldsForFloors) return range(horizon + 1).fill(0);
  const { inside, atHorizon } = isConcealed(position) ? tuning.concealedFloors : tuning.openFloors;
  return [...inside.slice(0, horizon), at(atHorizon, horizon)];
}
