// What a position is worth: the sum of its targets' worths. Only the ratio of one such sum to another means much.
import { at, range } from "../../base/lists.ts";
import type { Tile } from "../../tiles/tile.ts";
import { isConcealed, type Position } from "../position.ts";
import { BUILDER } from "../targets/builder.ts";
import { forEachTarget } from "../targets/search.ts";
import { NO_DISCARD, TargetCounter } from "./counted-targets.ts";
import { TargetWorth } from "./target-worth.ts";
import { clearTotals, type TargetTotals, totalsAfter } from "./totals.ts";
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
  readonly #discards: readonly number[];
  readonly #worths: readonly number[];
  #totals: readonly TargetTotals[] | undefined;

  constructor(position: Position, turnsLeft: number, tuning: Tuning, horizon: number) {
    this.#search = () => search(position, turnsLeft, tuning, horizon);
    this.#counter = this.#search();
    this.horizon = horizon;
    this.choices = this.#counter.choices;
    this.kinds = BUILDER.kinds;
    this.#discards = [...BUILDER.kindPlaces, NO_DISCARD];
    this.#worths = this.#counter.close(this.#discards);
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
    let counter = this.#counter;
    if (!counter.isLatest) {
      counter = this.#search();
      counter.close([]);
    }
    clearTotals();
    counter.addUp();
    return this.#discards.map((discard) => totalsAfter(discard, this.horizon));
  }
}

function search(position: Position, turnsLeft: number, tuning: Tuning, horizon: number): TargetCounter {
  const worths = new TargetWorth(position, turnsLeft, tuning);
  const counter = new TargetCounter();
  forEachTarget(position, floorsFor(position, horizon, tuning), (points) =>
    counter.add(worths.of(points), points),
  );
  return counter;
}

/** A target that needs luck to reach 8 points counts for as little as one that is a tile further off, so far ones are left out. */
export function floorsFor(position: Position, horizon: number, tuning: Tuning): number[] {
  const [near, far] = isConcealed(position) ? tuning.concealedFloors : tuning.openFloors;
  return range(horizon + 1).map((distance) => {
    if (distance <= 2 || position.melds.length > 2) return 0;
    return (distance <= 3 || (distance < horizon && distance <= 4) ? near : far) + (distance > 5 ? 1 : 0);
  });
}
