import { z } from "zod";
import type { Tile } from "../tiles/tile.ts";
import type { Shuffler } from "./random.ts";
import type { ShuffleStep } from "./shuffle-step.ts";

/** One way of shuffling. `Options` is a setting of it, as rooms, records and the wire hold that: numbers and strings. */
export interface ShuffleMode<Options> {
  /** Names a setting, version included. Commitments hash this text, so it never changes. */
  text(options: Options): string;
  /** Mixes the 136 tiles of `start` in place, and calls `afterPass` for each round of its work. */
  shuffle(options: Options, random: Shuffler, start: Uint8Array, afterPass?: () => void): void;
  /** The same shuffle in steps that can be watched. It draws the same numbers, and so ends in the same order. */
  steps(options: Options, random: Shuffler): ShuffleStep[];
  /** The kinds that end each pile of every wall. */
  frozen(options: Options): Tile[];
  /** Whether it starts from the tiles as the last hand left them, and not from sorted piles. */
  fromLastHand(options: Options): boolean;
  /** Whether every order of the tiles is exactly as likely as any other. */
  isUniform(options: Options): boolean;
}

export function fromOneTo(max: number): z.ZodInt {
  const error = `must be a whole number from 1 to ${max}`;
  return z.int(error).min(1, error).max(max, error);
}
