// The exact mean and variance, in a fair wall, of a score added up over some pairs of places (Mantel, 1967).
import { sum } from "../../base/lists.ts";
import type { Tile } from "../../tiles/tile.ts";
import type { Moments } from "../evidence.ts";

/** For tiles a, b, c and d at four places: the means of score(a, b) and of three products. */
export interface ScoreMeans {
  readonly single: number;
  /** score(a, b)² */
  readonly same: number;
  /** score(a, b) × score(a, c) */
  readonly touching: number;
  /** score(a, b) × score(c, d) */
  readonly apart: number;
}

/** `score` is the same either way round. */
export function scoreMeans(tiles: readonly Tile[], score: (a: Tile, b: Tile) => number): ScoreMeans {
  let [total, squares, rowSquares] = [0, 0, 0];
  for (const [one, a] of tiles.entries()) {
    let row = 0;
    tiles.forEach((b, other) => {
      const value = one === other ? 0 : score(a, b);
      row += value;
      squares += value ** 2;
    });
    total += row;
    rowSquares += row ** 2;
  }
  const { length } = tiles;
  const pairs = length * (length - 1);
  return {
    single: total / pairs,
    same: squares / pairs,
    touching: (rowSquares - squares) / (pairs * (length - 2)),
    apart: (total ** 2 - 4 * rowSquares + 2 * squares) / (pairs * (length - 2) * (length - 3)),
  };
}

/** Some pairs of places: how many, and how many ordered couples of them share a place. */
export interface PairCounts {
  readonly pairs: number;
  readonly touching: number;
}

/** `partners` says, for each place, how many of the pairs it is in. */
export function pairCounts(partners: readonly number[]): PairCounts {
  return { pairs: sum(partners) / 2, touching: sum(partners.map((count) => count * (count - 1))) };
}

export function pairMoments(means: ScoreMeans, { pairs, touching }: PairCounts): Moments {
  const mean = pairs * means.single;
  const square =
    pairs * means.same + touching * means.touching + (pairs ** 2 - pairs - touching) * means.apart;
  return { mean, variance: square - mean ** 2 };
}
