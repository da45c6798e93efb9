import { range } from "../base/lists.ts";

/**
 * A kind of tile, in sorted order: 0-8 characters, 9-17 dots, 18-26 bamboo,
 * 27-30 East, South, West, North, 31-33 White, Green, Red, 34-41 flowers.
 */
export type Tile = number;

/** Copies held of each of the 34 playing kinds. */
export type Counts = Uint8Array;

/** 0 characters, 1 dots, 2 bamboo, 3 honours. */
export type Suit = number;

export const WINDS = [0, 1, 2, 3] as const;
export type Wind = (typeof WINDS)[number];
export const WIND_NAMES = ["East", "South", "West", "North"] as const;

export const KIND_COUNT = 34;
export const COPIES = 4;
export const NUMBER_SUITS: readonly Suit[] = [0, 1, 2];
export const EAST: Tile = 27;
export const WHITE: Tile = 31;

export const KINDS: readonly Tile[] = range(KIND_COUNT);
export const HONORS: readonly Tile[] = range(7, EAST);
export const FLOWERS: readonly Tile[] = range(8, KIND_COUNT);

/** The six ways to give each of three things a suit of its own. */
export const SUIT_ORDERS: readonly (readonly [Suit, Suit, Suit])[] = [
  [0, 1, 2],
  [0, 2, 1],
  [1, 0, 2],
  [1, 2, 0],
  [2, 0, 1],
  [2, 1, 0],
];

export const tileOf = (suit: Suit, rank: number): Tile => suit * 9 + rank - 1;
export const suitOf = (tile: Tile): Suit => Math.floor(tile / 9);
/** 1 to 9; the honours count 1 to 7. */
export const rankOf = (tile: Tile): number => (tile % 9) + 1;
export const windTile = (wind: Wind): Tile => EAST + wind;

export const isSuited = (tile: Tile): boolean => tile < EAST;
export const isFlower = (tile: Tile): boolean => tile >= KIND_COUNT;
export const isHonor = (tile: Tile): boolean => tile >= EAST && tile < KIND_COUNT;
export const isWind = (tile: Tile): boolean => tile >= EAST && tile < WHITE;
export const isDragon = (tile: Tile): boolean => tile >= WHITE && tile < KIND_COUNT;
export const isTerminal = (tile: Tile): boolean => isSuited(tile) && rankOf(tile) % 8 === 1;
export const isTerminalOrHonor = (tile: Tile): boolean => isTerminal(tile) || isHonor(tile);
export const startsChow = (tile: Tile): boolean => isSuited(tile) && rankOf(tile) <= 7;

/** Flowers are left out. */
export function countTiles(tiles: readonly Tile[]): Counts {
  const counts = new Uint8Array(KIND_COUNT);
  for (const tile of tiles) if (tile < KIND_COUNT) counts[tile] = (counts[tile] ?? 0) + 1;
  return counts;
}

export function copiesOf(counts: Counts, tile: Tile): number {
  return counts[tile] ?? 0;
}

export function addCopies(counts: Counts, tile: Tile, change: number): void {
  counts[tile] = copiesOf(counts, tile) + change;
}

export function copiesIn(tiles: readonly Tile[], tile: Tile): number {
  let copies = 0;
  for (const other of tiles) if (other === tile) copies++;
  return copies;
}

/** Takes out one copy for each entry of `removed` that is there. */
export function without(tiles: readonly Tile[], removed: readonly Tile[]): Tile[] {
  const rest = tiles.slice();
  for (const tile of removed) {
    const found = rest.indexOf(tile);
    if (found < 0) continue;
    for (let index = found + 1; index < rest.length; index++) rest[index - 1] = rest[index] as Tile;
    rest.pop();
  }
  return rest;
}

/** Puts a tile into its place among sorted ones. */
export function withTile(sorted: readonly Tile[], tile: Tile): Tile[] {
  let place = sorted.length;
  while (place > 0 && (sorted[place - 1] as Tile) > tile) place--;
  return sorted.toSpliced(place, 0, tile);
}
