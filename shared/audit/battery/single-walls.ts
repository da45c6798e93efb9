// Are there too many suspect walls, or is one of them too odd for chance?

import { PILE_COUNT } from "../../wall/piles.ts";
import { FAIR_MEAN_ENERGY } from "../energy.ts";
import { byLaw, coin, figureOf, lawOf, logEvidence } from "../evidence.ts";
import { FAIR_SHARES } from "../fair.ts";
import { FALSE_ALARM_RATE, type WallVerdict } from "../wall-verdict.ts";
import type { Clue } from "./check.ts";

export interface RarestWall {
  /** From 1. */
  readonly number: number;
  /** Already divided by its share of the test, among all the walls that there may ever be. */
  readonly probability: number;
  readonly by: "energy" | "agreement";
  /** Its mean pile energy, or the places at which its piles agree. */
  readonly value: number;
}

/** Of this test. Agreement needs its part to fail a game for any one wall of cut 30. */
const SHARES = { agreement: 0.68, energy: 0.24, count: 0.08 };
const LONGEST_GAME = 16;
const IN_A_GAME = 0.82;

/** From `first` on, the shares of all walls add up to 1. They shrink slowly, so that a late wall can still stand out. */
const shareFrom = (first: number, number: number): number =>
  Math.log(first + 1) * (1 / Math.log(number + 1) - 1 / Math.log(number + 2));

export function rarerOf(rarest: RarestWall | undefined, wall: WallVerdict, number: number): RarestWall {
  const agreementShare =
    number <= LONGEST_GAME ? IN_A_GAME / LONGEST_GAME : (1 - IN_A_GAME) * shareFrom(LONGEST_GAME + 1, number);
  const byAgreement = wall.agreementProbability / (SHARES.agreement * agreementShare);
  const byEnergy = wall.energyProbability / (SHARES.energy * shareFrom(1, number));
  const probability = Math.min(byAgreement, byEnergy);
  if (rarest && rarest.probability <= probability) return rarest;
  return byAgreement < byEnergy
    ? { number, probability, by: "agreement", value: wall.agreeingPlaces.length }
    : { number, probability, by: "energy", value: wall.meanEnergy };
}

const ENERGY_DEVIATION = Math.sqrt(lawOf(FAIR_SHARES).variance) / PILE_COUNT;

/** The stronger of the two. The rarest wall is no e-value, so they cannot be added. */
export function singleWallsClue(walls: number, suspects: number, rarest: RarestWall): Clue {
  const reading = byLaw(coin(FALSE_ALARM_RATE), walls, suspects);
  // Too few suspect walls is a matter for the energy test.
  const byCount = suspects > reading.expected ? logEvidence(reading) + Math.log(SHARES.count) : -Infinity;
  const byRarest = -Math.log(rarest.probability);
  const strength = Math.max(byCount, byRarest);
  if (byCount > byRarest)
    return { strength, subject: { about: "suspect-walls" }, figure: figureOf(reading, 1) };
  const fair =
    rarest.by === "energy"
      ? { expected: FAIR_MEAN_ENERGY, deviation: ENERGY_DEVIATION }
      : { expected: 0, deviation: 0 };
  return {
    strength,
    subject: { about: `rarest-${rarest.by}`, wall: rarest.number },
    figure: { seen: rarest.value, ...fair },
  };
}
