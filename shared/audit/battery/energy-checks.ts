// Do the walls' energies have the mean, and the spread, of fair ones?
import { sum } from "../../base/lists.ts";
import { PILE_COUNT } from "../../wall/piles.ts";
import { byLaw, coin, lawOf } from "../evidence.ts";
import { FAIR_SHARES, shareAtMost } from "../fair.ts";
import type { Check } from "./check.ts";

/** Walls by the sum of their pile energies. */
export type EnergyTotals = Record<number, number>;

const FAIR_ENERGY = lawOf(FAIR_SHARES);
const EDGES = [0.0001, 0.02, 0.1, 0.25, 0.4, 0.6, 0.75, 0.9, 0.98, 0.9999].map((share) =>
  FAIR_SHARES.findIndex((_, total) => shareAtMost(total) >= share),
);
const BANDS = EDGES.flatMap((low, index) => EDGES.slice(index + 1).map((end) => ({ low, high: end - 1 })));

export function totalEnergy(byEnergy: EnergyTotals): number {
  return sum(Object.entries(byEnergy).map(([total, count]) => Number(total) * count));
}

export function* energyChecks(byEnergy: EnergyTotals, walls: number): Generator<Check> {
  const reading = byLaw(FAIR_ENERGY, walls, totalEnergy(byEnergy));
  yield { test: "energy", share: 1 / 2, subject: { about: "energy" }, reading, per: PILE_COUNT * walls };
  for (const { low, high } of BANDS) {
    let seen = 0;
    for (let total = low; total <= high; total++) seen += byEnergy[total] ?? 0;
    yield {
      test: "energy",
      share: 1 / 2 / BANDS.length,
      subject: { about: "energy-band", low: low / PILE_COUNT, high: high / PILE_COUNT },
      reading: byLaw(coin(shareAtMost(high) - shareAtMost(low - 1)), walls, seen),
    };
  }
}
