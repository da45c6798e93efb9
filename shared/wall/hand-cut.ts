// The shuffle of Y. Ueoka, "The problem of shuffle in mahjong" (2022). docs/shuffles.md gives the readings.
import { z } from "zod";
import { KINDS, type Tile } from "../tiles/tile.ts";
import { PILE_COUNT, PILE_SIZE, sortedPiles } from "./piles.ts";
import { type Random, shuffleInPlace } from "./random.ts";

export const DEFAULT_CUT = 11;
export const DEFAULT_PASSES = 30;
export const MAX_CUT = PILE_SIZE;
export const MAX_PASSES = 3000;

const fromOneTo = (max: number): z.ZodInt => {
  const error = `must be a whole number from 1 to ${max}`;
  return z.int(error).min(1, error).max(max, error);
};

export const handCutSchema = z.strictObject({
  mode: z.literal("hand-cut"),
  version: z.literal(1).default(1),
  cut: fromOneTo(MAX_CUT).default(DEFAULT_CUT),
  passes: fromOneTo(MAX_PASSES).default(DEFAULT_PASSES),
});

/** The first place of the window that a pass lifts out of each pile. */
export function windowStart(cut: number): number {
  return Math.min(18 - Math.floor(cut / 2), PILE_SIZE - cut);
}

/** The kinds that lie behind the window, and so end every pile of every wall, in this order. */
export function frozenTiles(cut: number): Tile[] {
  return KINDS.slice(windowStart(cut) + cut);
}

export function handCutShuffle(random: Random, cut: number, passes: number): Uint8Array {
  const tiles = sortedPiles();
  const pool = new Uint8Array(PILE_COUNT * cut);
  for (let pass = 0; pass < passes; pass++) cutOnce(tiles, pool, random);
  return tiles;
}

/** Lifts a window from each pile into the pool, shuffles the pool, and deals it back onto the piles' fronts. */
function cutOnce(tiles: Uint8Array, pool: Uint8Array, random: Random): void {
  const cut = pool.length / PILE_COUNT;
  const start = windowStart(cut);
  for (let pile = 0; pile < PILE_COUNT; pile++) {
    const front = pile * PILE_SIZE;
    pool.set(tiles.subarray(front + start, front + start + cut), pile * cut);
    tiles.copyWithin(front + cut, front, front + start);
  }
  shuffleInPlace(pool, random);
  for (let pile = 0; pile < PILE_COUNT; pile++) {
    tiles.set(pool.subarray(pile * cut, (pile + 1) * cut), pile * PILE_SIZE);
  }
}
