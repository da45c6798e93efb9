// Do tiles that belong together lie at some distance from each other more often, or less, than chance has it?
import { at, countWhere, range } from "../../base/lists.ts";
import { once } from "../../base/once.ts";
import { FLOWERS, isFlower, isSuited, rankOf, suitOf, type Tile, WINDS } from "../../tiles/tile.ts";
import { DEAL_ORDER } from "../../wall/deal.ts";
import { FLOWERED_WALL_SIZE, sortedPiles } from "../../wall/piles.ts";
import { bond } from "../energy.ts";
import { byMoments, type Moments } from "../evidence.ts";
import { type Check, type SeriesTest, withShares, zeros } from "./check.ts";
import { pairCounts, pairMoments, scoreMeans } from "./pair-moments.ts";
import { isDistances, type Likeness, type Spacing } from "./subject.ts";
import { ALL_KINDS } from "./tile-classes.ts";

/** By likeness, and within that by spacing: each wall's score, and its square, added up. */
export interface PairTotals {
  walls: number;
  sums: number[];
  squares: number[];
}

interface Scorer {
  readonly likeness: Likeness;
  readonly test: SeriesTest;
  /** Its part of that test, over walls read with their flowers and without. */
  readonly share: number;
  /** Only tiles of one group can score. Undefined for a tile that never does. */
  groupOf(tile: Tile): number | undefined;
  score(a: Tile, b: Tile): number;
}

const SCORERS: readonly Scorer[] = [
  {
    likeness: "bond",
    test: "distances",
    share: 0.6,
    groupOf: (tile) => (isFlower(tile) ? undefined : suitOf(tile)),
    score: bond,
  },
  {
    likeness: "chow",
    test: "distances",
    share: 0.25,
    groupOf: (tile) => (isSuited(tile) ? suitOf(tile) : undefined),
    score: (a, b) => Number(a !== b && Math.abs(a - b) <= 2),
  },
  {
    likeness: "rank",
    test: "distances",
    share: 0.15,
    groupOf: (tile) => (isSuited(tile) ? rankOf(tile) : undefined),
    score: (a, b) => Number(a !== b),
  },
  {
    likeness: "copy",
    test: "copies",
    share: 1,
    groupOf: (tile) => (isFlower(tile) ? undefined : tile),
    score: () => 1,
  },
  {
    likeness: "flower",
    test: "flowers",
    share: 0.6,
    groupOf: (tile) => (isFlower(tile) ? 0 : undefined),
    score: () => 1,
  },
];

const NO_GROUP = -1;

/** Each scorer as two tables, for speed. */
const TABLES = SCORERS.map(({ groupOf, score }) => {
  const groups = Int8Array.from(ALL_KINDS, (tile) => groupOf(tile) ?? NO_GROUP);
  const scores = new Uint8Array(64 * ALL_KINDS.length);
  for (const a of ALL_KINDS)
    for (const b of ALL_KINDS)
      if (groups[a] !== NO_GROUP && groups[a] === groups[b]) scores[(a << 6) | b] = score(a, b);
  return { groups, scores };
});

const BAND_EDGES = [1, 2, 3, 4, 6, 8, 11, 14, 17, 22, 28, 35, 44, 53, 69];
const BANDS = BAND_EDGES.flatMap((low, index) =>
  BAND_EDGES.slice(index + 1, index + 7).map((end) => range(end - low, low)),
).filter(({ length }) => length > 1);
/** One seat's draws, one layer, and the same place of each pile. */
const STRIDES = [
  [4, 8],
  [4, 8, 12],
  [4, 8, 12, 16],
  [4, 8, 12, 16, 20, 24, 28, 32],
  [2, 4, 6, 8],
  [34, 68, 102],
];
const SPACINGS = withShares<{ spacing: Spacing }>(
  [
    ...range(68, 1).map((distance) => [distance]),
    ...BANDS,
    ...STRIDES,
    "dealt-hand" as const,
    ...WINDS.map((drawsOf) => ({ drawsOf })),
  ].map((spacing) => ({ spacing })),
  // Near tiles matter most to play, and are where shuffles fail first.
  ({ spacing }) => {
    const furthest = isDistances(spacing) ? Math.max(...spacing) : 0;
    return furthest <= 8 ? 12 : furthest <= 16 ? 8 : 1;
  },
);

/** Scores are kept in slots: by distance, and after those for the dealt hands and for each seat's draws. */
const DEALT_HAND = FLOWERED_WALL_SIZE;
const DRAWS = DEALT_HAND + 1;
const SLOTS = DRAWS + WINDS.length;
/** For each spacing, where each unbroken run of its slots begins and ends. */
const SLOT_RUNS = SPACINGS.map(({ spacing }) => {
  const slots = isDistances(spacing)
    ? spacing
    : [spacing === "dealt-hand" ? DEALT_HAND : DRAWS + spacing.drawsOf];
  return Uint8Array.from(
    range(SLOTS + 1).filter((slot) => slots.includes(slot) !== slots.includes(slot - 1)),
  );
});

export function emptyPairs(): PairTotals {
  const checks = SCORERS.length * SPACINGS.length;
  return { walls: 0, sums: zeros(checks), squares: zeros(checks) };
}

const bySlot = new Int32Array(SLOTS);
/** Its running totals. */
const below = new Int32Array(SLOTS + 1);
/** For each place, the nearest one before it with a tile of the same group. */
const earlier = new Int16Array(FLOWERED_WALL_SIZE);
const latest = new Int16Array(ALL_KINDS.length);
const seats = new Int16Array(FLOWERED_WALL_SIZE);

/** `start` is the place of the first tile dealt. */
export function addPairs(totals: PairTotals, tiles: Uint8Array, start: number): void {
  for (let taken = 0; taken < tiles.length; taken++)
    seats[(start + taken) % tiles.length] = taken < DEAL_ORDER.length ? (DEAL_ORDER[taken] ?? 0) : -taken;
  const { sums, squares } = totals;
  totals.walls++;
  let check = 0;
  for (const { groups, scores } of TABLES) {
    scoreByDistance(tiles, groups, scores);
    // As the draws would fall if nothing were claimed.
    for (let taken = DEAL_ORDER.length; taken + 4 < tiles.length; taken++) {
      const pair =
        ((tiles[(start + taken) % tiles.length] ?? 0) << 6) |
        (tiles[(start + taken + 4) % tiles.length] ?? 0);
      bySlot[DRAWS + (taken % 4)] = (bySlot[DRAWS + (taken % 4)] ?? 0) + (scores[pair] ?? 0);
    }
    for (let slot = 0; slot < SLOTS; slot++) below[slot + 1] = (below[slot] ?? 0) + (bySlot[slot] ?? 0);
    for (const runs of SLOT_RUNS) {
      let score = 0;
      for (let run = 0; run < runs.length; run += 2)
        score += (below[runs[run + 1] ?? 0] ?? 0) - (below[runs[run] ?? 0] ?? 0);
      sums[check] = (sums[check] ?? 0) + score;
      squares[check] = (squares[check] ?? 0) + score * score;
      check++;
    }
  }
}

function scoreByDistance(tiles: Uint8Array, groups: Int8Array, scores: Uint8Array): void {
  bySlot.fill(0);
  latest.fill(-1);
  let inHands = 0;
  for (let place = 0; place < tiles.length; place++) {
    const tile = tiles[place] ?? 0;
    const group = groups[tile] ?? NO_GROUP;
    if (group === NO_GROUP) continue;
    const seat = seats[place];
    earlier[place] = latest[group] ?? -1;
    latest[group] = place;
    for (let other = earlier[place] ?? -1; other >= 0; other = earlier[other] ?? -1) {
      const score = scores[(tile << 6) | (tiles[other] ?? 0)] ?? 0;
      bySlot[place - other] = (bySlot[place - other] ?? 0) + score;
      if (seats[other] === seat) inHands += score;
    }
  }
  bySlot[DEALT_HAND] = inHands;
}

function momentsFor(tiles: readonly Tile[]): Moments[] {
  const inWall = (place: number, from: number): boolean => place >= from && place < tiles.length;
  const partnersOf = (spacing: Spacing, place: number): number => {
    if (spacing === "dealt-hand")
      return Math.max(0, countWhere(DEAL_ORDER, (seat) => seat === DEAL_ORDER[place]) - 1);
    if (isDistances(spacing))
      return (
        countWhere(spacing, (gap) => inWall(place - gap, 0)) +
        countWhere(spacing, (gap) => inWall(place + gap, 0))
      );
    const isDraw = place >= DEAL_ORDER.length && place % 4 === spacing.drawsOf;
    return isDraw ? countWhere([place - 4, place + 4], (other) => inWall(other, DEAL_ORDER.length)) : 0;
  };
  const counts = SPACINGS.map(({ spacing }) =>
    pairCounts(tiles.map((_, place) => partnersOf(spacing, place))),
  );
  return TABLES.flatMap(({ scores }) => {
    const means = scoreMeans(tiles, (a, b) => at(scores, (a << 6) | b));
    return counts.map((pairs) => pairMoments(means, pairs));
  });
}

const plainMoments = once(() => momentsFor([...sortedPiles()]));
const floweredMoments = once(() => momentsFor([...sortedPiles(), ...FLOWERS]));

/** A bias may be in the 136 tiles or in all 144, and each blurs the other, so a wall is read both ways. */
export function* pairChecks({ walls, sums, squares }: PairTotals, flowers: boolean): Generator<Check> {
  const moments = flowers ? floweredMoments() : plainMoments();
  for (const [row, { likeness, test, share }] of SCORERS.entries()) {
    if (likeness === "flower" && !flowers) continue;
    for (const [column, { spacing, share: part }] of SPACINGS.entries()) {
      const check = row * SPACINGS.length + column;
      yield {
        test,
        share: (share * part) / 2,
        subject: { about: "pairs", likeness, spacing },
        reading: byMoments(at(moments, check), walls, at(sums, check), at(squares, check)),
      };
    }
  }
}
