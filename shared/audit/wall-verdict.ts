import { range, sum } from "../base/lists.ts";
import type { Tile } from "../tiles/tile.ts";
import { PILE_SIZE, withoutFlowers } from "../wall/piles.ts";
import { energiesOf, FAIR_MEAN_ENERGY } from "./energy.ts";
import { agreementProbability, energyProbability, FAIR_SHARES } from "./fair.ts";

export const VERDICTS = ["consistent", "suspect"] as const;
export type Verdict = (typeof VERDICTS)[number];

export interface WallVerdict {
  readonly piles: readonly number[];
  readonly meanEnergy: number;
  /** The chance of a fair wall's energy being at least this far out, on either side. */
  readonly energyProbability: number;
  /** Places, from 1, at which all four piles hold the same kind. */
  readonly agreeingPlaces: readonly number[];
  readonly agreementProbability: number;
  readonly verdict: Verdict;
  /** The plainest thing to say about it. */
  readonly reason: "ordinary" | "agreement" | "clumped" | "too-even";
}

const SUSPECT_ENERGY = 0.001;
const PLACES = range(PILE_SIZE);

/** The share of fair walls that are called suspect all the same. */
export const FALSE_ALARM_RATE =
  sum(FAIR_SHARES.filter((_, total) => energyProbability(total) <= SUSPECT_ENERGY)) + agreementProbability(1);

/** Judges a wall as built, from its tiles alone. Energy can be fooled by a frozen tail; agreement cannot. */
export function judgeWall(wall: readonly Tile[]): WallVerdict {
  const tiles = Uint8Array.from(withoutFlowers(wall));
  const piles = energiesOf(tiles);
  const meanEnergy = sum(piles) / piles.length;
  const probability = energyProbability(sum(piles));
  const agrees = (place: number): boolean =>
    [1, 2, 3].every((pile) => tiles[pile * PILE_SIZE + place] === tiles[place]);
  const agreeingPlaces = PLACES.filter(agrees).map((place) => place + 1);

  let reason: WallVerdict["reason"] = "ordinary";
  if (agreeingPlaces.length > 0) reason = "agreement";
  else if (probability <= SUSPECT_ENERGY) reason = meanEnergy > FAIR_MEAN_ENERGY ? "clumped" : "too-even";
  return {
    piles,
    meanEnergy,
    energyProbability: probability,
    agreeingPlaces,
    agreementProbability: agreementProbability(agreeingPlaces.length),
    verdict: reason === "ordinary" ? "consistent" : "suspect",
    reason,
  };
}
