import { z } from "zod";
import { range } from "../base/lists.ts";
import { formatTiles } from "../tiles/notation.ts";
import { FLOWERS, type Tile } from "../tiles/tile.ts";
import { frozenTiles, handCutSchema, handCutShuffle, LEAST_FULL_CUT } from "./hand-cut.ts";
import { RandomStream, type Shuffler } from "./random.ts";
import { rngSchema, rngShuffle } from "./rng.ts";

export const shuffleSchema = z.discriminatedUnion("mode", [rngSchema, handCutSchema], {
  error: 'the shuffle must be "rng" or "hand-cut"',
});
export type Shuffle = z.output<typeof shuffleSchema>;

/** Names a setting, version included: `rng 1`, `hand-cut 1 11 30`. Commitments hash this text. */
export function shuffleKey(shuffle: Shuffle): string {
  const options = shuffle.mode === "hand-cut" ? [shuffle.cut, shuffle.passes] : [];
  return [shuffle.mode, shuffle.version, ...options].join(" ");
}

/** Each seat is dealt from the far end of its pile, which is just where a hand cut leaves tiles unmoved. */
export function whyNotForDuplicate(shuffle: Shuffle): string | undefined {
  const frozen = shuffle.mode === "hand-cut" ? frozenTiles(shuffle.cut) : [];
  if (frozen.length === 0) return undefined;
  return `this cut never moves ${formatTiles(frozen)}, so under duplicate rules every seat would be dealt the same known tiles; cut ${LEAST_FULL_CUT} or more, or use the true random shuffle`;
}

export interface Wall {
  /** As built: from the right end of East's side, upper tile first, through East, North, West and South. */
  readonly tiles: readonly Tile[];
  /** East's two dice, then the second thrower's. */
  readonly dice: readonly number[];
}

export function shuffleTiles(shuffle: Shuffle, random: Shuffler): Uint8Array {
  return shuffle.mode === "rng" ? rngShuffle(random) : handCutShuffle(random, shuffle.cut, shuffle.passes);
}

/** One stream gives the shuffle, then the places of the flowers, then the dice. */
export function buildWall(key: Uint8Array, shuffle: Shuffle, flowers: boolean): Wall {
  const random = new RandomStream(key);
  const tiles = [...shuffleTiles(shuffle, random)];
  if (flowers) for (const flower of FLOWERS) tiles.splice(random.below(tiles.length + 1), 0, flower);
  return { tiles, dice: range(4).map(() => random.below(6) + 1) };
}
