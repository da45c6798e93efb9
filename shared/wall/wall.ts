import { range } from "../base/lists.ts";
import { FLOWERS, type Tile } from "../tiles/tile.ts";
import { RandomStream } from "./random.ts";
import { type Shuffle, shuffleTiles } from "./shuffles.ts";

export interface Wall {
  /** As built: from the right end of East's side, upper tile first, through East, North, West and South. */
  readonly tiles: readonly Tile[];
  /** East's two dice, then the second thrower's. Empty where none were thrown. */
  readonly dice: readonly number[];
  /** Only from another platform: flowers that were discarded or held to the end, and so are not replaced. */
  readonly keptFlowers?: readonly Tile[];
}

/**
 * One stream gives the shuffle, then the places of the flowers, then the dice. `start` is the 136 tiles that are
 * shuffled, if not the sorted piles.
 */
export function buildWall(
  key: Uint8Array,
  shuffle: Shuffle,
  flowers: boolean,
  start?: readonly Tile[],
): Wall {
  const random = new RandomStream(key);
  const tiles = [...shuffleTiles(shuffle, random, start && Uint8Array.from(start))];
  if (flowers) for (const flower of FLOWERS) tiles.splice(random.below(tiles.length + 1), 0, flower);
  return { tiles, dice: range(4).map(() => random.below(6) + 1) };
}
