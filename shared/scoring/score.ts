import { ascending, at, maxBy, sum } from "../base/lists.ts";
import { decompose, type Shape, waitingTiles } from "../shape/decompose.ts";
import { meldTiles } from "../tiles/meld.ts";
import { countTiles, type Tile } from "../tiles/tile.ts";
import { FAN, FAN_IDS, type FanId, fanPoints } from "./fan.ts";
import { type Reading, readHand, type WinningHand } from "./reading.ts";

/** Points that a hand needs, flowers aside, to win. */
export const MINIMUM_POINTS = 8;

export interface ScoredFan {
  readonly id: FanId;
  readonly count: number;
  /** For all `count` of them together. */
  readonly points: number;
}

export interface Score {
  /** With flowers. */
  readonly total: number;
  /** Largest first. */
  readonly fan: readonly ScoredFan[];
  /** The concealed tiles and the winning tile, grouped as the best reading sees them. */
  readonly groups: readonly (readonly Tile[])[];
}

/** The best reading of a hand, whether or not it reaches the minimum. Undefined if it is not complete. */
export function scoreHand(hand: WinningHand): Score | undefined {
  const tiles = [...hand.concealed, hand.win];
  let oneKind: boolean | undefined;
  const waitsOnOneKind = (): boolean => {
    oneKind ??= waitingTiles(countTiles(hand.concealed)).length === 1;
    return oneKind;
  };
  const readings = decompose(countTiles(tiles)).map((shape) => ({
    shape,
    fan: findFan(readHand(hand, shape, waitsOnOneKind)),
  }));
  const best = maxBy(readings, ({ fan }) => totalOf(fan));
  if (!best) return undefined;

  const fan = hand.flowers > 0 ? [...best.fan, scored("flower-tiles", hand.flowers, hand)] : best.fan;
  return { total: totalOf(fan), fan, groups: groupTiles(best.shape, tiles) };
}

export function pointsWithoutFlowers({ fan }: Pick<Score, "fan">): number {
  return totalOf(fan.filter(({ id }) => id !== "flower-tiles"));
}

export function meetsMinimum(score: Score | undefined): boolean {
  return score !== undefined && pointsWithoutFlowers(score) >= MINIMUM_POINTS;
}

function totalOf(fan: readonly ScoredFan[]): number {
  return sum(fan.map(({ points }) => points));
}

function scored(id: FanId, count: number, { scoring }: WinningHand): ScoredFan {
  return { id, count, points: count * fanPoints(id, scoring) };
}

function findFan(reading: Reading): ScoredFan[] {
  const joiners = { chows: new SetJoiner(reading.chows), pungs: new SetJoiner(reading.pungs) };
  const excluded = new Set<FanId>();
  const found: ScoredFan[] = [];
  for (const id of FAN_IDS) {
    if (excluded.has(id)) continue;
    const { test, joins, excludes = [] } = FAN[id];
    const count = joins ? joiners[joins.of].join(joins.size, joins.holds) : Number(test?.(reading) ?? 0);
    if (count === 0) continue;
    found.push(scored(id, count, reading.hand));
    for (const smaller of excludes) excluded.add(smaller);
    // The green book allows it even in hands that cannot but be concealed.
    if (reading.hand.scoring === "green-book") excluded.delete("fully-concealed-hand");
  }
  return found.length > 0 ? found : [scored("chicken-hand", 1, reading.hand)];
}

// biome-ignore format: by size
const SUBSETS = [
  [0, 1], [0, 2], [1, 2], [0, 3], [1, 3], [2, 3],
  [0, 1, 2], [0, 1, 3], [0, 2, 3], [1, 2, 3],
  [0, 1, 2, 3],
];

/**
 * The account-once principle: a fan may join sets only if no two of them are joined already.
 * With four sets at most, taking the largest fan first always gives the best total.
 */
class SetJoiner {
  readonly #sets: readonly Tile[];
  #groupOf = [0, 1, 2, 3];

  constructor(sets: readonly Tile[]) {
    this.#sets = sets;
  }

  /** Makes as many joins of this kind as it can, and returns their number. */
  join(size: number, holds: (tiles: readonly Tile[]) => boolean): number {
    let joins = 0;
    for (const subset of SUBSETS) {
      if (subset.length !== size || at(subset, size - 1) >= this.#sets.length) continue;
      if (!holds(subset.map((index) => at(this.#sets, index)))) continue;
      const groups = subset.map((index) => at(this.#groupOf, index));
      if (new Set(groups).size < size) continue;
      this.#groupOf = this.#groupOf.map((group) => (groups.includes(group) ? at(groups, 0) : group));
      joins++;
    }
    return joins;
  }
}

function groupTiles({ form, sets, pair, knitted }: Shape, tiles: readonly Tile[]): Tile[][] {
  if (pair !== undefined) return [...chunks(knitted ?? [], 3), ...sets.map(meldTiles), [pair, pair]];
  return chunks(tiles.toSorted(ascending), form === "seven-pairs" ? 2 : tiles.length);
}

function chunks(tiles: readonly Tile[], size: number): Tile[][] {
  return Array.from({ length: tiles.length / size }, (_, index) =>
    tiles.slice(index * size, (index + 1) * size),
  );
}
