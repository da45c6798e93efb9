// The registry of shuffles. A new mode is a module, its place in the two lists here, its strings and its form fields.

import { z } from "zod";
import type { Explanation } from "../base/errors.ts";
import { handCut, handCutSchema, LEAST_FULL_CUT } from "./hand-cut.ts";
import { sortedPiles } from "./piles.ts";
import type { Shuffler } from "./random.ts";
import { explain } from "./reasons.ts";
import { rng, rngSchema } from "./rng.ts";
import type { ShuffleMode } from "./shuffle-mode.ts";
import { wash, washSchema } from "./wash.ts";

const MODES = { rng, "hand-cut": handCut, wash } satisfies Record<Shuffle["mode"], unknown>;
const SCHEMAS = [rngSchema, handCutSchema, washSchema] as const;

export const SHUFFLE_MODES = Object.keys(MODES) as Shuffle["mode"][];
export const shuffleSchema = z.discriminatedUnion("mode", SCHEMAS, {
  error: `the shuffle must be ${SHUFFLE_MODES.map((mode) => `"${mode}"`).join(" or ")}`,
});
export type Shuffle = z.output<(typeof SCHEMAS)[number]>;

export const modeOf = (shuffle: Shuffle): ShuffleMode<Shuffle> => MODES[shuffle.mode];

export function shuffleTiles(shuffle: Shuffle, random: Shuffler, start = sortedPiles()): Uint8Array {
  modeOf(shuffle).shuffle(shuffle, random, start);
  return start;
}

/** Every option has a default. */
export const defaultShuffle = (mode: Shuffle["mode"]): Shuffle => shuffleSchema.parse({ mode });

export const startsFromLastHand = (shuffle: Shuffle): boolean => modeOf(shuffle).fromLastHand(shuffle);

/** Such as `rng 1`, `hand-cut 1 11 30` or `wash 1 60`. */
export const shuffleKey = (shuffle: Shuffle): string => modeOf(shuffle).text(shuffle);

/** The shuffle whose key this is, if any. */
export function parseShuffleKey(key: string): Shuffle | undefined {
  const words = key.split(" ");
  const mode = SHUFFLE_MODES.find((name) => name === words[0]);
  if (!mode) return undefined;
  const names = [...Object.keys(defaultShuffle(mode)), "from"];
  const { data } = shuffleSchema.safeParse(
    Object.fromEntries(words.map((word, index) => [names[index], Number(word) || word])),
  );
  return data && shuffleKey(data) === key ? data : undefined;
}

/** A mode that has no passes to choose makes one. */
export const passesOf = (shuffle: Shuffle): number => ("passes" in shuffle ? shuffle.passes : 1);

export function whyNotForDuplicate(shuffle: Shuffle): Explanation | undefined {
  if (startsFromLastHand(shuffle)) return explain("duplicate-from-last-hand");
  // Each seat is dealt from the far end of its pile, which is just where a hand cut leaves tiles unmoved.
  const frozen = modeOf(shuffle).frozen(shuffle);
  if (frozen.length === 0) return undefined;
  return explain("duplicate-unmoved-tiles", { tiles: frozen, leastCut: LEAST_FULL_CUT });
}
