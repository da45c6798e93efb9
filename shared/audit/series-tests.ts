// Each test gives an upper bound on the chance that fair walls would look this odd. They are tail bounds
// and not normal approximations, so that they hold for one wall as for a million. docs/audit.md has the method.
import { sum } from "../base/lists.ts";
import { KIND_COUNT } from "../tiles/tile.ts";
import { WALL_SIZE } from "../wall/piles.ts";
import { CALIBRATION_WALLS, FAIR_SHARES, shareAtMost } from "./fair.ts";
import type { SeriesTotals } from "./totals.ts";
import { FALSE_ALARM_RATE } from "./wall-verdict.ts";

export function meanTotal({ walls, byEnergy }: SeriesTotals): number {
  return sum(Object.entries(byEnergy).map(([total, count]) => Number(total) * count)) / walls;
}

/** Chernoff's bound, from the calibrated distribution itself. */
export function energyMeanTest(totals: SeriesTotals): number {
  const mean = meanTotal(totals);
  let exponent = 0;
  for (let tilt = 1e-5; tilt < 0.25; tilt *= 1.25) {
    for (const slope of [tilt, -tilt]) {
      const moment = sum(FAIR_SHARES.map((share, total) => share * Math.exp(slope * (total - mean))));
      exponent = Math.min(exponent, Math.log(moment));
    }
  }
  return 2 * Math.exp(totals.walls * exponent);
}

/** The largest gap between the two cumulative distributions, by the Dvoretzky-Kiefer-Wolfowitz bound. */
export function energyShapeTest({ walls, byEnergy }: SeriesTotals): number {
  let [seen, gap] = [0, 0];
  for (let total = 0; total < FAIR_SHARES.length; total++) {
    seen += byEnergy[total] ?? 0;
    gap = Math.max(gap, Math.abs(seen / walls - shareAtMost(total)));
  }
  const tableError = 2 / Math.sqrt(CALIBRATION_WALLS);
  return 2 * Math.exp(-2 * walls * Math.max(0, gap - tableError) ** 2);
}

// Two fair walls match at 4 places on average. These are the second and third cumulants of that number,
// and the degrees of freedom of the table of places and kinds.
const FREEDOM = (WALL_SIZE - 1) * (KIND_COUNT - 1);
const MATCH_VARIANCE = 528 / 135;
const MATCH_SKEW = (MATCH_VARIANCE * 128) / 134;

/**
 * Counts the places at which two walls match, over all pairs of walls. This is Pearson's statistic in a form
 * whose first three moments are known for any number of walls; the tail is that of the gamma which shares them.
 */
export function positionsTest({ walls, byPlace }: SeriesTotals): number {
  const pairs = (walls * (walls - 1)) / 2;
  const excess = sum(byPlace.map((count) => (count * (count - 1)) / 2)) - 4 * pairs;
  if (excess <= 0) return 1;
  const variance = pairs * MATCH_VARIANCE;
  const third = pairs * (MATCH_SKEW + (2 * (walls - 2) * MATCH_VARIANCE ** 1.5) / Math.sqrt(FREEDOM));
  const scale = third / (2 * variance);
  const shape = variance / scale ** 2;
  const relative = excess / (shape * scale);
  return Math.exp(-shape * (relative - Math.log1p(relative)));
}

/** The one kind at one place that is furthest from its share, either way. */
export function worstPlaceTest({ walls, byPlace }: SeriesTotals): number {
  const extremes = [Math.min(...byPlace), Math.max(...byPlace)];
  return (
    2 * byPlace.length * Math.min(...extremes.map((count) => binomialBound(count, walls, 1 / KIND_COUNT)))
  );
}

export function suspectCountTest({ walls, suspectWalls }: SeriesTotals): number {
  return suspectWalls > walls * FALSE_ALARM_RATE ? binomialBound(suspectWalls, walls, FALSE_ALARM_RATE) : 1;
}

/** Every wall had two chances to look odd. */
export function rarestWallTest({ walls, rarest }: SeriesTotals): number {
  return 2 * walls * rarest;
}

/** Chernoff's bound on a binomial count being at least this far from its mean, on that side. */
function binomialBound(count: number, trials: number, chance: number): number {
  const term = (seen: number, expected: number): number =>
    seen === 0 ? 0 : seen * Math.log(seen / expected);
  return Math.exp(-term(count, trials * chance) - term(trials - count, trials * (1 - chance)));
}
