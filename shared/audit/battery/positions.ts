// Does some kind favour some place?
import { at } from "../../base/lists.ts";
import { COPIES, KIND_COUNT } from "../../tiles/tile.ts";
import { WALL_SIZE } from "../../wall/piles.ts";
import { byLaw, bySquares, coin } from "../evidence.ts";
import { type Check, zeros } from "./check.ts";

export interface PositionTotals {
  /** Walls with each kind at each place: index 34 × place + kind. */
  byPlace: number[];
  /** The places at which two walls hold the same kind, over all pairs of walls. */
  matches: number;
  variance: number;
  squaredErrors: number;
}

const CELLS = WALL_SIZE * KIND_COUNT;
const AT_ONE_PLACE = coin(1 / KIND_COUNT);
/** The deviation of one wall's matches with 600 others. */
const MATCH_SCALE = 50;

export const emptyPositions = (): PositionTotals => ({
  byPlace: zeros(CELLS),
  matches: 0,
  variance: 0,
  squaredErrors: 0,
});

/** Pearson's statistic, a wall at a time: given the `earlier` walls, a fair one's matches have a known variance. */
export function addPositions(totals: PositionTotals, tiles: Uint8Array, earlier: number): void {
  const { byPlace } = totals;
  let matches = 0;
  for (let place = 0; place < WALL_SIZE; place++) {
    const cell = KIND_COUNT * place + (tiles[place] ?? 0);
    const count = byPlace[cell] ?? 0;
    matches += count;
    byPlace[cell] = count + 1;
  }
  const unevenness = WALL_SIZE * earlier + 2 * totals.matches - COPIES * earlier ** 2;
  totals.variance += (COPIES * unevenness) / (WALL_SIZE - 1);
  totals.squaredErrors += (matches - COPIES * earlier) ** 2;
  totals.matches += matches;
}

export function* positionChecks(
  { byPlace, matches, variance, squaredErrors }: PositionTotals,
  walls: number,
): Generator<Check> {
  const pairs = (walls * (walls - 1)) / 2;
  yield {
    test: "positions",
    share: 1 / 2,
    subject: { about: "places" },
    reading: bySquares(
      { trials: pairs, seen: matches, expected: COPIES * pairs, variance, scale: MATCH_SCALE },
      squaredErrors,
    ),
  };
  for (const cell of extremes(byPlace)) {
    yield {
      test: "positions",
      share: 1 / 2 / CELLS,
      subject: { about: "place", place: Math.floor(cell / KIND_COUNT) + 1, tile: cell % KIND_COUNT },
      reading: byLaw(AT_ONE_PLACE, walls, at(byPlace, cell)),
    };
  }
}

/** Where the counts are lowest and highest. The others cannot give more evidence. */
export function extremes(counts: readonly number[]): Set<number> {
  return new Set([Math.min(...counts), Math.max(...counts)].map((count) => counts.indexOf(count)));
}
