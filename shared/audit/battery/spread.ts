// Is a class of tiles spread along the wall more evenly than chance has it, or less? Either shows in how many pairs of
// it share a stretch, or a layer.
import { at, range } from "../../base/lists.ts";
import { once } from "../../base/once.ts";
import { isSuited, KIND_COUNT, KINDS, rankOf, suitOf, type Tile } from "../../tiles/tile.ts";
import { sortedPiles, WALL_SIZE } from "../../wall/piles.ts";
import { byMoments } from "../evidence.ts";
import { add, type Check, zeros } from "./check.ts";
import { pairCounts, pairMoments, scoreMeans } from "./pair-moments.ts";
import { kindsIn, MAIN_CLASSES } from "./tile-classes.ts";

/** By grouping, and within that by stretch: each wall's pairs, and their square, added up. */
export interface SpreadTotals {
  sums: number[];
  squares: number[];
}

const NO_GROUP = -1;
const groupsBy = (groupOf: (tile: Tile) => number): Int8Array => Int8Array.from(KINDS, groupOf);
const GROUPINGS = [
  { tiles: "suit", groups: groupsBy(suitOf) } as const,
  { tiles: "rank", groups: groupsBy((tile) => (isSuited(tile) ? rankOf(tile) : NO_GROUP)) } as const,
  { tiles: "kind", groups: groupsBy((tile) => tile) } as const,
  ...MAIN_CLASSES.map((tiles) => {
    const kinds = kindsIn(tiles);
    return { tiles, groups: groupsBy((tile) => (kinds.includes(tile) ? 0 : NO_GROUP)) };
  }),
];
/** Each divides 136. */
const STRETCHES = [2, 4, 8, 17, 34, 68];
const PARTS = [...STRETCHES, "layer" as const];
const CHECKS = GROUPINGS.length * PARTS.length;
/** Of the classes' test. */
const SHARE = 0.4;

export const emptySpread = (): SpreadTotals => ({ sums: zeros(CHECKS), squares: zeros(CHECKS) });

const grouped = new Uint8Array(WALL_SIZE);
/** For each tile of `grouped`, the one before it of the same group. */
const earlier = new Int16Array(WALL_SIZE);
const latest = new Int16Array(KIND_COUNT);
const inStretch = new Uint8Array(WALL_SIZE + 1);
/** Stands for the tile before the first of a group. It is in no stretch. */
const NOWHERE = WALL_SIZE;
const STRETCH_AT = STRETCHES.map((stretch) =>
  Int8Array.from(range(WALL_SIZE + 1), (place) => (place === NOWHERE ? -1 : place / stretch)),
);

export function addSpread({ sums, squares }: SpreadTotals, tiles: Uint8Array): void {
  let check = 0;
  for (const { groups } of GROUPINGS) {
    const count = linkGroups(tiles, groups);
    for (const stretchAt of STRETCH_AT) {
      let pairs = 0;
      for (let index = 0; index < count; index++) {
        const place = grouped[index] ?? 0;
        const other = earlier[place] ?? NOWHERE;
        // A tile pairs with the one before it, and with all that this one pairs with. A branch would double the time.
        const partners = ((inStretch[other] ?? 0) + 1) * Number(stretchAt[other] === stretchAt[place]);
        inStretch[place] = partners;
        pairs += partners;
      }
      add(sums, check, pairs);
      add(squares, check++, pairs * pairs);
    }
    const inLayers = pairsInLayers(tiles, groups, count);
    add(sums, check, inLayers);
    add(squares, check++, inLayers * inLayers);
  }
}

const inLayer = new Uint8Array(2 * KIND_COUNT);

function pairsInLayers(tiles: Uint8Array, groups: Int8Array, count: number): number {
  let pairs = 0;
  inLayer.fill(0);
  for (let index = 0; index < count; index++) {
    const place = grouped[index] ?? 0;
    const cell = 2 * (groups[tiles[place] ?? 0] ?? 0) + (place & 1);
    pairs += inLayer[cell] ?? 0;
    inLayer[cell] = (inLayer[cell] ?? 0) + 1;
  }
  return pairs;
}

/** Lists the places whose tiles have a group, and gives their number. */
function linkGroups(tiles: Uint8Array, groups: Int8Array): number {
  let count = 0;
  latest.fill(NOWHERE);
  for (let place = 0; place < WALL_SIZE; place++) {
    const group = groups[tiles[place] ?? 0] ?? NO_GROUP;
    if (group === NO_GROUP) continue;
    earlier[place] = latest[group] ?? NOWHERE;
    latest[group] = place;
    grouped[count++] = place;
  }
  return count;
}

const moments = once(() =>
  GROUPINGS.flatMap(({ groups }) => {
    const means = scoreMeans([...sortedPiles()], (a, b) =>
      Number(groups[a] !== NO_GROUP && groups[a] === groups[b]),
    );
    return PARTS.map((stretch) =>
      pairMoments(
        means,
        pairCounts(range(WALL_SIZE).map(() => (stretch === "layer" ? WALL_SIZE / 2 : stretch) - 1)),
      ),
    );
  }),
);

export function* spreadChecks({ sums, squares }: SpreadTotals, walls: number): Generator<Check> {
  let check = 0;
  for (const { tiles } of GROUPINGS) {
    for (const stretch of PARTS) {
      const reading = byMoments(at(moments(), check), walls, at(sums, check), at(squares, check++));
      yield { test: "classes", share: SHARE / CHECKS, subject: { about: "spread", tiles, stretch }, reading };
    }
  }
}
