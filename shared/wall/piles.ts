import { range } from "../base/lists.ts";
import { FLOWERS, isFlower, KIND_COUNT, type Tile } from "../tiles/tile.ts";

export const PILE_COUNT = 4;
export const PILE_SIZE = KIND_COUNT;
/** Without flowers. */
export const WALL_SIZE = PILE_COUNT * PILE_SIZE;
export const FLOWERED_WALL_SIZE = WALL_SIZE + FLOWERS.length;

/** Four piles end to end, each with one tile of every kind in order. */
export function sortedPiles(): Uint8Array {
  return new Uint8Array(WALL_SIZE).map((_, place) => place % PILE_SIZE);
}

export function withoutFlowers(wall: readonly Tile[]): Tile[] {
  return wall.filter((tile) => !isFlower(tile));
}

/** A wall as it was built, without its flowers, cut into four. */
export function pilesOf(wall: readonly Tile[]): Tile[][] {
  const tiles = withoutFlowers(wall);
  return range(PILE_COUNT).map((pile) => tiles.slice(pile * PILE_SIZE, (pile + 1) * PILE_SIZE));
}
