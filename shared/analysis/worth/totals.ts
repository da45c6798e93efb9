// What the targets that count are like, for all discards in one pass.
import { MINIMUM_POINTS } from "../../scoring/score.ts";
import { lowestBit } from "../../tiles/kind-set.ts";
import { KIND_COUNT, type Tile } from "../../tiles/tile.ts";

/** Sums over the targets that one discard keeps, each weighed by its worth. */
export interface TargetTotals {
  /** The worth at each distance, out to the horizon. */
  readonly byDistance: readonly number[];
  readonly distance: number;
  /** By kind: the worth that misses it, once for each copy. */
  readonly needs: readonly number[];
  /** Of the tiles alone, and the same raised to the minimum. */
  readonly points: number;
  readonly winningPoints: number;
  /** Those that are not declared yet. */
  readonly pungs: number;
  /** The worth in each special form. */
  readonly sevenPairs: number;
  readonly knitted: number;
  /** The worth of those whose tiles alone fall short of the minimum. */
  readonly short: number;
  /** Of the others: the least distance, or one past the horizon, and every kind that is missed at that distance. */
  readonly nearestSure: number;
  readonly outs: readonly Tile[];
}

export const TARGET_FORMS = ["sets", "seven-pairs", "knitted"] as const;

// Each discard has a row of sums, which begins with the needs.
const BY_DISTANCE = KIND_COUNT;
const BY_FORM = BY_DISTANCE + 8;
const POINTS = BY_FORM + TARGET_FORMS.length;
const WINNING_POINTS = POINTS + 1;
const PUNGS = POINTS + 2;
const SHORT = POINTS + 3;
const COLUMNS = POINTS + 4;
const DISCARDS = 15;

const sums = new Float64Array(DISCARDS * COLUMNS);
/** By distance: the discards that keep a sure target so far off. By distance and kind: those that keep one which misses it. */
const sureAt = new Int32Array(32);
const outsAt = new Int32Array(8 * KIND_COUNT);

export function clearTotals(): void {
  sums.fill(0);
  sureAt.fill(0);
  outsAt.fill(0);
}

/** `discards` is a mask of those after which a target counts, and `sure` of those after which its tiles make 8 points. */
export function addToTotals(
  discards: number,
  sure: number,
  worth: number,
  missing: Int32Array,
  distance: number,
  points: number,
  pungs: number,
  form: number,
): void {
  const winningPoints = Math.max(MINIMUM_POINTS, points);
  (sureAt[distance] as number) |= discards & sure;
  for (let index = 0; index < distance; index++)
    (outsAt[KIND_COUNT * distance + (missing[index] as Tile)] as number) |= discards & sure;
  for (let left = discards; left !== 0; left &= left - 1) {
    const discard = lowestBit(left);
    const row = COLUMNS * discard;
    for (let index = 0; index < distance; index++) (sums[row + (missing[index] as Tile)] as number) += worth;
    (sums[row + BY_DISTANCE + distance] as number) += worth;
    (sums[row + BY_FORM + form] as number) += worth;
    (sums[row + POINTS] as number) += worth * points;
    (sums[row + WINNING_POINTS] as number) += worth * winningPoints;
    (sums[row + PUNGS] as number) += worth * pungs;
    (sums[row + SHORT] as number) += worth * (1 & ~(sure >> discard));
  }
}

export function totalsAfter(discard: number, horizon: number): TargetTotals {
  const sum = (column: number): number => sums[COLUMNS * discard + column] as number;
  const byDistance: number[] = [];
  const needs: number[] = [];
  const outs: Tile[] = [];
  let nearestSure = 0;
  while (nearestSure <= horizon && !(((sureAt[nearestSure] as number) >> discard) & 1)) nearestSure++;
  for (let distance = 0; distance <= horizon; distance++) byDistance.push(sum(BY_DISTANCE + distance));
  for (let tile = 0; tile < KIND_COUNT; tile++) {
    needs.push(sum(tile));
    if (nearestSure <= horizon && ((outsAt[KIND_COUNT * nearestSure + tile] as number) >> discard) & 1)
      outs.push(tile);
  }
  return {
    byDistance,
    distance: byDistance.reduce((total, worth, distance) => total + worth * distance, 0),
    needs,
    points: sum(POINTS),
    winningPoints: sum(WINNING_POINTS),
    pungs: sum(PUNGS),
    sevenPairs: sum(BY_FORM + TARGET_FORMS.indexOf("seven-pairs")),
    knitted: sum(BY_FORM + TARGET_FORMS.indexOf("knitted")),
    short: sum(SHORT),
    nearestSure,
    outs,
  };
}
