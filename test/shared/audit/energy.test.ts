import { expect, test } from "vitest";
import {
  closedFormEnergy,
  FAIR_MEAN_ENERGY,
  isResonant,
  pileEnergies,
} from "../../../shared/audit/energy.ts";
import { range, sum } from "../../../shared/base/lists.ts";
import { sortedPiles } from "../../../shared/wall/piles.ts";
import { shuffleTiles } from "../../../shared/wall/shuffles.ts";
import { randomOf } from "../../support/seeded.ts";

test("a sorted pile has 240, and a fair one 49.45 on average", () => {
  expect(pileEnergies([...sortedPiles()])).toEqual([240, 240, 240, 240]);
  expect(FAIR_MEAN_ENERGY).toBeCloseTo(49.45, 2);
});

test.each([
  [11, 112.91],
  [20, 89.39],
  [30, 49.76],
  [34, 49.45],
])("the closed form for cut %d is %d", (cut, energy) => {
  expect(closedFormEnergy(cut)).toBeCloseTo(energy, 2);
});

test("cuts 1, 4 and 12 are resonant", () => {
  expect(range(34, 1).filter(isResonant)).toEqual([1, 4, 12]);
});

test.each([
  [{ mode: "rng" }, 49.45],
  [{ mode: "hand-cut", cut: 11, passes: 60 }, 112.91],
  [{ mode: "hand-cut", cut: 20, passes: 30 }, 89.39],
  [{ mode: "hand-cut", cut: 30, passes: 30 }, 49.76],
])("%j settles at %d", (shuffle, expected) => {
  const random = randomOf("settle");
  const energies = range(2000).flatMap(() => pileEnergies([...shuffleTiles(shuffle, random)]));
  expect(Math.abs(sum(energies) / energies.length - expected)).toBeLessThan(0.7);
});
