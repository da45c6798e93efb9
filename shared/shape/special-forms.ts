import {
  type Counts,
  copiesOf,
  HONORS,
  isTerminalOrHonor,
  KINDS,
  SUIT_ORDERS,
  type Tile,
  tileOf,
} from "../tiles/tile.ts";

// Each function gives the number of tiles still to be drawn for its form: 0 when the hand is complete.

const HAND_SIZE = 14;
const ORPHANS = KINDS.filter(isTerminalOrHonor);

/** 147, 258 and 369, each in a suit of its own. */
export const KNITTED_STRAIGHTS: readonly (readonly Tile[])[] = SUIT_ORDERS.map((suits) =>
  suits.flatMap((suit, offset) => [1, 4, 7].map((rank) => tileOf(suit, rank + offset))),
);

export function kindsHeld(counts: Counts, kinds: readonly Tile[]): number {
  let held = 0;
  for (const tile of kinds) if (counts[tile]) held++;
  return held;
}

/** Four of a kind count as two pairs. */
export function missingForSevenPairs(counts: Counts): number {
  let pairs = 0;
  let singles = 0;
  for (const copies of counts) {
    pairs += copies >> 1;
    singles += copies & 1;
  }
  return HAND_SIZE - 2 * pairs - Math.min(singles, 7 - pairs);
}

export function missingForThirteenOrphans(counts: Counts): number {
  const paired = ORPHANS.some((tile) => copiesOf(counts, tile) > 1);
  return HAND_SIZE - kindsHeld(counts, ORPHANS) - Number(paired);
}

export function missingForHonorsAndKnitted(counts: Counts): number {
  const knitted = Math.max(...KNITTED_STRAIGHTS.map((straight) => kindsHeld(counts, straight)));
  return HAND_SIZE - kindsHeld(counts, HONORS) - knitted;
}
