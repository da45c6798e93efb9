// Players' standing complaint about a poor shuffle: the last hand's sets come round again.
import { ascending, countWhere, range } from "../base/lists.ts";
import type { HandState } from "../game/state.ts";
import { CHOWS, meldTiles, PUNGS } from "../tiles/meld.ts";
import { startsChow, type Tile, without } from "../tiles/tile.ts";
import { withoutFlowers } from "../wall/piles.ts";

const SET_SIZE = 3;
const SETS = new Set(
  [...PUNGS, ...CHOWS.filter(({ tile }) => startsChow(tile))].map((set) => meldTiles(set).join()),
);

/** The melds on the table, and the chows and pungs that stand side by side in the sorted hands. */
export function setsOnTable({ seats }: HandState): Tile[][] {
  return seats.flatMap(({ concealed, melds }) => {
    const sets = melds.map((meld) => meldTiles(meld).slice(0, SET_SIZE));
    for (let first = 0; first < concealed.length; first++) {
      const three = concealed.slice(first, first + SET_SIZE);
      if (!SETS.has(three.join())) continue;
      sets.push(three);
      first += SET_SIZE - 1;
    }
    return sets;
  });
}

/** How many of the sets lie side by side somewhere in a wall, in any order. */
export function countInWall(sets: readonly Tile[][], wall: readonly Tile[]): number {
  const tiles = withoutFlowers(wall);
  const threes = range(tiles.length - SET_SIZE + 1).map((first) => tiles.slice(first, first + SET_SIZE));
  const together = new Set(threes.map((three) => three.sort(ascending).join()));
  return countWhere(sets, (set) => together.has(set.join()));
}

/** How many of the sets one of these hands holds whole. */
export function countInHands(sets: readonly Tile[][], hands: readonly (readonly Tile[])[]): number {
  return countWhere(sets, (set) => hands.some((hand) => without(set, hand).length === 0));
}
