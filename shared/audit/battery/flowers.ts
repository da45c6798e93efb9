// Do the flowers keep their order, or their places? Where they lean, and how near they lie, is counted with the rest.
import { countWhere, range, sum } from "../../base/lists.ts";
import { FLOWERS, isFlower, type Tile } from "../../tiles/tile.ts";
import { FLOWERED_WALL_SIZE } from "../../wall/piles.ts";
import { byLaw, hypergeometric, lawOf } from "../evidence.ts";
import type { Check } from "./check.ts";

export interface FlowerTotals {
  walls: number;
  /** Pairs of flowers that lay in the order of their numbers. */
  inOrder: number;
  /** Walls whose predecessor had flowers too, and the places that held one both times. */
  followed: number;
  samePlaces: number;
}

const SHARE = 0.1;
/** The k-th flower is in order with 0 to k - 1 of those before it, each as likely. */
const IN_ORDER = lawOf(
  range(FLOWERS.length, 1).reduce(
    (ways, k) =>
      range(ways.length + k - 1).map((pairs) => sum(range(k).map((added) => ways[pairs - added] ?? 0))),
    [1],
  ),
);

export const emptyFlowers = (): FlowerTotals => ({ walls: 0, inOrder: 0, followed: 0, samePlaces: 0 });

export function addFlowers(
  totals: FlowerTotals,
  tiles: readonly Tile[],
  before: readonly Tile[] | undefined,
): void {
  const flowers = tiles.filter(isFlower);
  totals.walls++;
  totals.inOrder += sum(
    flowers.map((flower, index) => countWhere(flowers.slice(index), (later) => later > flower)),
  );
  if (before?.length !== tiles.length) return;
  totals.followed++;
  totals.samePlaces += countWhere(flowers, (flower) => isFlower(before[tiles.indexOf(flower)] ?? 0));
}

export function* flowerChecks({ walls, inOrder, followed, samePlaces }: FlowerTotals): Generator<Check> {
  const again = hypergeometric(FLOWERED_WALL_SIZE, FLOWERS.length, FLOWERS.length);
  yield {
    test: "flowers",
    share: SHARE,
    subject: { about: "flower-order" },
    reading: byLaw(IN_ORDER, walls, inOrder),
  };
  yield {
    test: "flowers",
    share: SHARE,
    subject: { about: "flower-places" },
    reading: byLaw(again, followed, samePlaces),
  };
}
