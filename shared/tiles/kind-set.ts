import { type Counts, EAST, KIND_COUNT, KINDS, type Tile } from "./tile.ts";

/** Some of the 34 kinds, as one bit each. They do not fit in one integer, so the honours have their own. */
export interface KindSet {
  readonly numbers: number;
  readonly honors: number;
}

export const numberBit = (tile: Tile): number => (tile < EAST ? 1 << tile : 0);
export const honorBit = (tile: Tile): number => (tile < EAST ? 0 : 1 << (tile - EAST));

export function kindSetOf(tiles: readonly Tile[]): KindSet {
  let numbers = 0;
  let honors = 0;
  for (const tile of tiles) {
    numbers |= numberBit(tile);
    honors |= honorBit(tile);
  }
  return { numbers, honors };
}

export function kindsIn(counts: Counts): KindSet {
  let numbers = 0;
  let honors = 0;
  // (copies + 7) >> 3 is 1 for any copies at all, with no branch to mispredict.
  for (let tile = 0; tile < EAST; tile++) numbers |= (((counts[tile] ?? 0) + 7) >> 3) << tile;
  for (let tile = EAST; tile < KIND_COUNT; tile++)
    honors |= (((counts[tile] ?? 0) + 7) >> 3) << (tile - EAST);
  return { numbers, honors };
}

export function isWithin(kinds: KindSet, allowed: KindSet): boolean {
  return ((kinds.numbers & ~allowed.numbers) | (kinds.honors & ~allowed.honors)) === 0;
}

export function hasKind({ numbers, honors }: KindSet, tile: Tile): boolean {
  return ((numbers & numberBit(tile)) | (honors & honorBit(tile))) !== 0;
}

export function countShared(a: KindSet, b: KindSet): number {
  return countBits(a.numbers & b.numbers) + countBits(a.honors & b.honors);
}

export function countBits(bits: number): number {
  const twos = bits - ((bits >> 1) & 0x55555555);
  const fours = (twos & 0x33333333) + ((twos >> 2) & 0x33333333);
  return Math.imul((fours + (fours >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** Its place, counted from 0. */
export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

export function tilesIn(kinds: KindSet): Tile[] {
  return KINDS.filter((tile) => hasKind(kinds, tile));
}
