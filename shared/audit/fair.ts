// What fair walls look like. A wall's "total" is the sum of its four pile energies.
import { range, sum } from "../base/lists.ts";
import { PILE_COUNT, PILE_SIZE, WALL_SIZE } from "../wall/piles.ts";
import { choose } from "./evidence.ts";
import { FAIR_ENERGY_COUNTS } from "./fair-energies.ts";

const CALIBRATION_WALLS = sum(FAIR_ENERGY_COUNTS);

/** The share of fair walls with each total. */
export const FAIR_SHARES: readonly number[] = FAIR_ENERGY_COUNTS.map((count) => count / CALIBRATION_WALLS);

const AT_MOST = FAIR_ENERGY_COUNTS.map(
  (_, total) => sum(FAIR_ENERGY_COUNTS.slice(0, total + 1)) / CALIBRATION_WALLS,
);

export function shareAtMost(total: number): number {
  return total < 0 ? 0 : (AT_MOST[total] ?? 1);
}

/** The chance that a fair wall's total is at least this far out, on either side. The table sets a floor. */
export function energyProbability(total: number): number {
  const tail = Math.min(shareAtMost(total), 1 - shareAtMost(total - 1));
  return Math.min(1, 2 * (tail + 1 / CALIBRATION_WALLS));
}

const meanAtShare = (share: number): number => AT_MOST.findIndex((below) => below >= share) / PILE_COUNT;

/** The 1% and 99% points of a fair wall's mean pile energy. */
export const FAIR_BAND = { low: meanAtShare(0.01), high: meanAtShare(0.99) } as const;

const product = (factors: readonly number[]): number =>
  factors.reduce((result, factor) => result * factor, 1);

/** The chance that all four piles agree at each of `places` given places. */
function allAgree(places: number): number {
  const oneMore = (done: number): number =>
    (24 * (PILE_SIZE - done)) / product(range(4).map((copy) => WALL_SIZE - 4 * done - copy));
  return product(range(places).map(oneMore));
}

/** The exact chance that a fair wall's piles agree at this many places or more, by inclusion and exclusion. */
export function agreementProbability(places: number): number {
  if (places === 0) return 1;
  const term = (size: number): number =>
    (-1) ** (size - places) * choose(size - 1, places - 1) * choose(PILE_SIZE, size) * allAgree(size);
  return sum(range(PILE_SIZE - places + 1, places).map(term));
}
