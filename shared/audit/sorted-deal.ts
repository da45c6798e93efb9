import { isFlower, isSuited, suitOf, type Tile } from "../tiles/tile.ts";

/** Where each dealt hand ends, with the dealer's fourteenth tile in its hand or after the last. */
const HAND_ENDS = [
  [13, 26, 39, 52],
  [14, 27, 40, 53],
];

/** Each suit together and rising, with the suits and the honours in whatever order a site shows them. */
function isSorted(tiles: readonly Tile[]): boolean {
  const groupOf = (tile: Tile): number => (isFlower(tile) ? -1 : suitOf(tile));
  const begun = new Set<number>();
  return tiles.every((tile, place) => {
    const before = tiles[place - 1];
    if (before !== undefined && groupOf(before) === groupOf(tile)) return !isSuited(tile) || before <= tile;
    return begun.size < begun.add(groupOf(tile)).size;
  });
}

/**
 * Some sites give a wall with the four dealt hands sorted, which hides the order that the shuffle made. A wall that was
 * simply never shuffled stays sorted from one hand into the next, and is not taken for one.
 */
export function hasSortedDeal(wall: readonly Tile[]): boolean {
  return HAND_ENDS.some((ends) =>
    ends.every(
      (end, hand) =>
        isSorted(wall.slice(ends[hand - 1] ?? 0, end)) &&
        (hand === 0 || !isSorted(wall.slice(ends[hand - 2] ?? 0, end))),
    ),
  );
}
