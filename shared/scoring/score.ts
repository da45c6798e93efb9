import { ascending, at, maxBy, sum } from "../base/lists.ts";
import { decompose, type Shape, waitingTiles } from "../shape/decompose.ts";
import { meldTiles } from "../tiles/meld.ts";
import { countTiles, type Tile } from "../tiles/tile.ts";
import { FAN, FAN_IDS, type FanId } from "./fan.ts";
import { type Reading, readHand, type WinningHand } from "./reading.ts";

/** Points that a hand needs, flowers aside, to win. */
export const MINIMUM_POINTS = 8;

export interface ScoredFan {
  readonly id: FanId;
  readonly count: number;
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
  const best = maxBy(readings, ({ fan }) => sum(fan.map(pointsFor)));
  if (!best) return undefined;

  const fan =
    hand.flowers > 0 ? [...best.fan, { id: "flower-tiles" as const, count: hand.flowers }] : best.fan;
  return { total: sum(fan.map(pointsFor)), fan, groups: groupTiles(best.shape, tiles) };
}

export function pointsFor({ id, count }: ScoredFan): number {
  return FAN[id].points * count;
}

export function pointsWithoutFlowers({ fan }: Pick<Score, "fan">): number {
  return sum(fan.filter(({ id }) => id !== "flower-tiles").map(pointsFor));
}

export function meetsMinimum(score: Score | undefined): boolean {
  return score !== undefined && pointsWithoutFlowers(score) >= MINIMUM_POINTS;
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
    found.push({ id, count });
    for (const smaller of excludes) excluded.add(smaller);
  }
  return found.length > 0 ? found : [{ id: "chicken-hand", count: 1 }];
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
