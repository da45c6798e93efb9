// What a shuffle lets a player foresee, who knows how the tiles lay before it.
import { at, countWhere, range, sum } from "../base/lists.ts";
import { WALL_SIZE } from "../wall/piles.ts";
import { passesOf, type Shuffle, shuffleTiles } from "../wall/shuffles.ts";
import { QuickRandom } from "./quick-random.ts";

export interface Foresight {
  /** The share of neighbours that are side by side again. */
  readonly neighbours: number;
  /** The tiles that never leave their places. */
  readonly unmoved: number;
}

export const FAIR_NEIGHBOURS = 2 / WALL_SIZE;

/** By a quick simulation, which follows each tile and not just its kind. */
export function foresightOf(shuffle: Shuffle): Foresight {
  const effort = "strokes" in shuffle ? shuffle.strokes : passesOf(shuffle);
  const trials = Math.min(200, Math.ceil(30_000 / effort));
  const random = new QuickRandom("foresight");
  const places = range(WALL_SIZE);
  const walls = range(trials).map(() => shuffleTiles(shuffle, random, Uint8Array.from(places)));
  const keptIn = (wall: Uint8Array): number =>
    countWhere(places.slice(1), (place) => Math.abs(at(wall, place) - at(wall, place - 1)) === 1);
  return {
    neighbours: sum(walls.map(keptIn)) / trials / (WALL_SIZE - 1),
    unmoved: countWhere(places, (place) => walls.every((wall) => wall[place] === place)),
  };
}
