import { countBits, countShared, type KindSet, kindSetOf } from "../tiles/kind-set.ts";
import {
  type Counts,
  copiesOf,
  isTerminalOrHonor,
  KIND_COUNT,
  KINDS,
  SUIT_ORDERS,
  type Tile,
  tileOf,
} from "../tiles/tile.ts";
import { Tally } from "./tally.ts";

// Each `missingFor` gives the number of tiles still to be drawn for its form: 0 when the hand is complete.

const HAND_SIZE = 14;
export const ORPHANS = KINDS.filter(isTerminalOrHonor);
export const ORPHAN_KINDS = kindSetOf(ORPHANS);

export interface KnittedStraight {
  readonly tiles: readonly Tile[];
  readonly numbers: number;
  readonly tally: Tally;
}

/** 147, 258 and 369, each in a suit of its own. */
export const KNITTED_STRAIGHTS: readonly KnittedStraight[] = SUIT_ORDERS.map((suits) => {
  const tiles = suits.flatMap((suit, offset) => [1, 4, 7].map((rank) => tileOf(suit, rank + offset)));
  return { tiles, numbers: kindSetOf(tiles).numbers, tally: Tally.of(tiles) };
});

/** The most tiles held of any one knitted straight. */
function knittedTiles({ numbers }: KindSet): number {
  let most = 0;
  for (const straight of KNITTED_STRAIGHTS) most = Math.max(most, countBits(numbers & straight.numbers));
  return most;
}

/** Four of a kind count as two pairs. */
export function missingForSevenPairs(counts: Counts): number {
  let pairs = 0;
  let singles = 0;
  for (let tile = 0; tile < KIND_COUNT; tile++) {
    const copies = copiesOf(counts, tile);
    pairs += copies >> 1;
    singles += copies & 1;
  }
  return HAND_SIZE - 2 * pairs - Math.min(singles, 7 - pairs);
}

export function missingForThirteenOrphans(counts: Counts, kinds: KindSet): number {
  let paired = 0;
  for (const tile of ORPHANS) paired |= copiesOf(counts, tile) >> 1;
  return HAND_SIZE - countShared(kinds, ORPHAN_KINDS) - Math.min(1, paired);
}

export function missingForHonorsAndKnitted(kinds: KindSet): number {
  return HAND_SIZE - countBits(kinds.honors) - knittedTiles(kinds);
}
