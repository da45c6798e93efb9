import { at, sum } from "../base/lists.ts";
import { COPIES, KINDS, suitOf, type Tile } from "../tiles/tile.ts";
import { PILE_SIZE, pilesOf, WALL_SIZE } from "../wall/piles.ts";

/** How alike two neighbours are: 9 for equal tiles, less with distance, 0 across suits. Honours are one suit. */
export function bond(a: Tile, b: Tile): number {
  return suitOf(a) === suitOf(b) ? 9 - Math.abs(a - b) : 0;
}

export function pileEnergy(pile: readonly Tile[]): number {
  return sum(pile.slice(1).map((tile, place) => bond(at(pile, place), tile)));
}

/** The four pile energies of a wall as it was built. Flowers are passed over. */
export function pileEnergies(wall: readonly Tile[]): number[] {
  return pilesOf(wall).map(pileEnergy);
}

const bondsOfAllPairs = sum(
  KINDS.flatMap((a) => KINDS.map((b) => COPIES * (COPIES - Number(a === b)) * bond(a, b))),
);

/** The exact mean energy of a pile in a uniformly random wall. */
export const FAIR_MEAN_ENERGY = ((PILE_SIZE - 1) * bondsOfAllPairs) / (WALL_SIZE * (WALL_SIZE - 1));

/** The 1% and 99% points of a fair wall's mean pile energy. */
export const FAIR_BAND = { low: 31.5, high: 68.75 } as const;
