import { z } from "zod";
import { sortedPiles } from "./piles.ts";
import type { Shuffler } from "./random.ts";

export const rngSchema = z.strictObject({ mode: z.literal("rng"), version: z.literal(1).default(1) });

/** Every order of the 136 tiles is equally likely. */
export function rngShuffle(random: Shuffler): Uint8Array {
  const tiles = sortedPiles();
  random.shuffle(tiles);
  return tiles;
}
