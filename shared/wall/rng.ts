import { z } from "zod";
import { sortedPiles } from "./piles.ts";
import { type Random, shuffleInPlace } from "./random.ts";

export const rngSchema = z.strictObject({ mode: z.literal("rng"), version: z.literal(1).default(1) });

/** Every order of the 136 tiles is equally likely. */
export function rngShuffle(random: Random): Uint8Array {
  const tiles = sortedPiles();
  shuffleInPlace(tiles, random);
  return tiles;
}
