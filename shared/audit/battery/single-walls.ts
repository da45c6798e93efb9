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
  /** Already multiplied for its two tests, and for all the walls that there may ever be. */
  readonly probability: number;
  readonly by: "energy" | "agreement";
  /** Its mean pile energy, or the places at which its piles agree. */
  readonly value: number;
}

/** The shares of all walls add up to 1. They shrink slowly, so that a late wall can still stand out. */
const shareOfWall = (number: number): number => 1 / Math.log2(number + 1) - 1 / Math.log2(number + 2);

export function rarerOf(rarest: RarestWall | undefined, wall: WallVerdict, number: number): RarestWall {
  const { energyProbability, agreementProbability } = wall;
  const probability = (2 * Math.min(energyProbability, agreementProbability)) / shareOfWall(number);
  if (rarest && rarest.probability <= probability) return rarest;
  return agreementProbability < energyProbability
    ? { number, probability, by: "agreement", value: wall.agreeingPlaces.length }
    : { number, probability, by: "energy", value: wall.meanEnergy };
}

const ENERGY_DEVIATION = Math.sqrt(lawOf(FAIR_SHARES).variance) / PILE_COUNT;

/** The stronger of the two, each with half the share. The rarest wall is no e-value, so they cannot be added. */
export function singleWallsClue(walls: number, suspects: number, rarest: RarestWall): Clue {
  const reading = byLaw(coin(FALSE_ALARM_RATE), walls, suspects);
  // Too few suspect walls is a matter for the energy test.
  const byCount = suspects > reading.expected ? logEvidence(reading) : -Infinity;
  const byRarest = -Math.log(rarest.probability);
  const strength = Math.max(byCount, byRarest) - Math.LN2;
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
