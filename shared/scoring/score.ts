import { ascending, range } from "../base/lists.ts";
import { decompose, type Shape } from "../shape/decompose.ts";
import { Tally } from "../shape/tally.ts";
import { meldTiles } from "../tiles/meld.ts";
import { FLOWERS, type Tile } from "../tiles/tile.ts";
import { findFan, type ScoredFan, scored } from "./find-fan.ts";
import { readHand, type WinningHand } from "./reading.ts";

/** Points that a hand needs, flowers aside, to win. */
export const MINIMUM_POINTS = 8;

const FLOWER_FAN = range(FLOWERS.length + 1).map((count) => scored("flower-tiles", count));

export interface Score {
  /** With flowers. */
  readonly total: number;
  /** Largest first. */
  readonly fan: readonly ScoredFan[];
  /** How the best reading sees the concealed tiles and the winning tile. */
  readonly shape: Shape;
}

/** The best reading of a hand, whether or not it reaches the minimum. Undefined if it is not complete. */
export function scoreHand(hand: WinningHand): Score | undefined {
  const tiles = Tally.of(hand.concealed).add(hand.win);
  const shapes = decompose(tiles);
  let best: { total: number; fan: ScoredFan[]; shape: Shape } | undefined;
  // By index: `for…of` is measurably slower here.
  for (let index = 0; index < shapes.length; index++) {
    const shape = shapes[index] as Shape;
    const fan = findFan(readHand(hand, tiles, shape));
    const total = totalOf(fan);
    if (!best || total > best.total) best = { total, fan, shape };
  }
  if (best && hand.flowers > 0) {
    const flowers = FLOWER_FAN[hand.flowers] ?? scored("flower-tiles", hand.flowers);
    best.fan.push(flowers);
    best.total += flowers.points;
  }
  return best;
}

export function pointsWithoutFlowers({ fan }: Pick<Score, "fan">): number {
  return totalOf(fan.filter(({ id }) => id !== "flower-tiles"));
}

export function meetsMinimum(score: Score | undefined): boolean {
  return score !== undefined && pointsWithoutFlowers(score) >= MINIMUM_POINTS;
}

/** The concealed tiles and the winning tile, in the groups that the score rests on. */
export function groupTiles({ concealed, win }: WinningHand, { shape }: Score): Tile[][] {
  const { form, sets, pair, knitted } = shape;
  if (pair !== undefined) return [...chunks(knitted ?? [], 3), ...sets.map(meldTiles), [pair, pair]];
  return chunks([...concealed, win].sort(ascending), form === "seven-pairs" ? 2 : concealed.length + 1);
}

function chunks(tiles: readonly Tile[], size: number): Tile[][] {
  return Array.from({ length: tiles.length / size }, (_, index) =>
    tiles.slice(index * size, (index + 1) * size),
  );
}

function totalOf(fan: readonly ScoredFan[]): number {
  let total = 0;
  for (const { points } of fan) total += points;
  return total;
}
