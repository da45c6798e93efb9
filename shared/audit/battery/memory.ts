// Does a wall keep something of an earlier order? The new wall is read tile by tile. Before each, the old order names
// some kinds; the chance of one of them coming is their share of the tiles still unread.
import { at, range, sum } from "../../base/lists.ts";
import { COPIES, KIND_COUNT } from "../../tiles/tile.ts";
import { PILE_COUNT, WALL_SIZE } from "../../wall/piles.ts";
import { energiesOf, FAIR_MEAN_ENERGY } from "../energy.ts";
import { byChances, byLaw, coin, type Reading } from "../evidence.ts";
import { shareAtMost } from "../fair.ts";
import { add, type Check, withShares, zeros } from "./check.ts";
import { extremes } from "./positions.ts";
import type { Earlier, Trace } from "./subject.ts";

export interface MemoryTotals {
  /** Walls for which the earlier order was known. */
  walls: number;
  /** By trace. */
  hits: number[];
  chances: number[];
  /** For each watched place, how often it held the kind of each old place. */
  routes: number[];
}

/** Where in the old order a trace looks for the kinds that it names. */
interface Tracer {
  readonly trace: Trace;
  /** Offsets from the same place or, with `after`, from each copy of the tile that many places back. */
  readonly offsets: readonly number[];
  readonly after?: number;
}

const inOrder = (was: number, is: number): Tracer => ({
  trace: { kept: "order", was, is },
  offsets: [Math.sign(is) * was],
  after: Math.abs(is),
});

/** These show nearly any poor shuffle. */
const MAIN_TRACERS: readonly Tracer[] = [
  { trace: { kept: "neighbours" }, offsets: [-1, 1], after: 1 },
  { trace: { kept: "place" }, offsets: [0] },
  inOrder(1, 1),
];
const ALL_TRACERS = withShares<Tracer>(
  [
    ...MAIN_TRACERS,
    { trace: { kept: "mirrored-place" }, offsets: [0] },
    { trace: { kept: "pattern" }, offsets: [0] },
    { trace: { kept: "layer" }, offsets: [-4, -2, 0, 2, 4] },
    { trace: { kept: "area", within: 4 }, offsets: range(9, -4) },
    ...[2, 3, 4, -1].map((is) => inOrder(1, is)),
    inOrder(2, 1),
    inOrder(4, 1),
    inOrder(2, 2),
  ],
  (tracer) => (MAIN_TRACERS.includes(tracer) ? 6 : 1),
);

/** For each earlier order: what is looked for, and its part of the memory test. */
const SEARCHES: Record<Earlier, { readonly tracers: typeof ALL_TRACERS; readonly share: number }> = {
  wall: { tracers: ALL_TRACERS, share: 0.45 },
  table: { tracers: ALL_TRACERS, share: 0.4 },
  "wall-before-last": { tracers: withShares(MAIN_TRACERS, () => 1), share: 0.15 },
};
export const EARLIER = Object.keys(SEARCHES) as Earlier[];

/** A machine that always moves its tiles in the same way is caught by watching where a few places get theirs. */
const WATCHED = [17, 50, 85, 118];
const ROUTES = WATCHED.length * WALL_SIZE;
const SAME_KIND = coin(1 / KIND_COUNT);
const SHARES = { traces: 0.8, routes: 0.1, energy: 0.1 };
const HITS_SCALE = 3;
const ENERGY_SLOT = ALL_TRACERS.length;

export const emptyMemory = (): MemoryTotals => ({
  walls: 0,
  hits: zeros(ENERGY_SLOT + 1),
  chances: zeros(ENERGY_SLOT + 1),
  routes: zeros(ROUTES),
});

/** The four old places of each kind. */
const oldPlaces = new Uint8Array(WALL_SIZE);
/** A row of named kinds for each place, or for each kind. NOTHING fills it up, and is never unread. */
const NOTHING = KIND_COUNT;
const named = new Uint8Array(9 * WALL_SIZE);
const unread = new Int32Array(KIND_COUNT + 1);
const lastRowOf = new Int16Array(KIND_COUNT + 1);
const twins = new Uint8Array(WALL_SIZE);

export function addMemory(totals: MemoryTotals, of: Earlier, tiles: Uint8Array, before: Uint8Array): void {
  totals.walls++;
  unread.fill(0);
  for (let place = 0; place < WALL_SIZE; place++) {
    const tile = before[place] ?? 0;
    const copy = unread[tile] ?? 0;
    oldPlaces[COPIES * tile + copy] = place;
    unread[tile] = copy + 1;
    // Where the old wall had twins, one that only renames the kinds has twins again.
    twins[place] = copy > 0 ? (tiles[oldPlaces[COPIES * tile] ?? 0] ?? 0) : NOTHING;
  }
  for (const [slot, { trace, offsets, after = 0 }] of SEARCHES[of].tracers.entries()) {
    const old =
      trace.kept === "pattern" ? twins : trace.kept === "mirrored-place" ? before.toReversed() : before;
    const width = nameKinds(old, offsets, after > 0);
    countHits(totals, slot, tiles, width, after);
  }
  for (const [row, place] of WATCHED.entries())
    for (let copy = 0; copy < COPIES; copy++)
      add(totals.routes, row * WALL_SIZE + at(oldPlaces, COPIES * at(tiles, place) + copy), 1);

  const wasLow = isLow(before);
  add(totals.hits, ENERGY_SLOT, Number(isLow(tiles) === wasLow));
  add(totals.chances, ENERGY_SLOT, wasLow ? shareAtMost(LOW_ENERGY) : 1 - shareAtMost(LOW_ENERGY));
}

const LOW_ENERGY = Math.floor(PILE_COUNT * FAIR_MEAN_ENERGY);
const isLow = (tiles: Uint8Array): boolean => sum(energiesOf(tiles)) <= LOW_ENERGY;

/** Fills `named`, with no kind twice in a row of it, and gives the rows' width. */
function nameKinds(old: Uint8Array, offsets: readonly number[], byKind: boolean): number {
  lastRowOf.fill(-1);
  let cell = 0;
  for (let index = 0; index < WALL_SIZE; index++) {
    const row = byKind ? index >> 2 : index;
    const centre = byKind ? (oldPlaces[index] ?? 0) : index;
    for (let offset = 0; offset < offsets.length; offset++) {
      const place = centre + (offsets[offset] ?? 0);
      const kind = place >= 0 && place < WALL_SIZE ? (old[place] ?? 0) : NOTHING;
      named[cell++] = lastRowOf[kind] === row ? NOTHING : kind;
      lastRowOf[kind] = row;
    }
  }
  return offsets.length * (byKind ? COPIES : 1);
}

/** Added to the kind that really came, so that one sum gives both the chance and the hit. */
const HIT = 1 << 8;

function countHits(
  totals: MemoryTotals,
  slot: number,
  tiles: Uint8Array,
  width: number,
  after: number,
): void {
  unread.fill(COPIES, 0, NOTHING);
  let hits = 0;
  let chances = 0;
  for (let place = 0; place < WALL_SIZE; place++) {
    const tile = tiles[place] ?? 0;
    const left = unread[tile] ?? 0;
    if (place >= after) {
      const first = width * (after > 0 ? (tiles[place - after] ?? 0) : place);
      let copies = 0;
      unread[tile] = left + HIT;
      for (let cell = first; cell < first + width; cell++) copies += unread[named[cell] ?? 0] ?? 0;
      hits += copies >> 8;
      chances += (copies & (HIT - 1)) / (WALL_SIZE - place);
    }
    unread[tile] = left - 1;
  }
  add(totals.hits, slot, hits);
  add(totals.chances, slot, chances);
}

export function* memoryChecks({ walls, hits, chances, routes }: MemoryTotals, of: Earlier): Generator<Check> {
  const check = (trace: Trace, share: number, reading: Reading): Check => ({
    test: "memory",
    share: SEARCHES[of].share * share,
    subject: { about: "memory", of, trace },
    reading,
  });
  const counted = (slot: number, scale: number): Reading =>
    byChances(walls, at(hits, slot), at(chances, slot), scale);
  for (const [slot, { trace, share }] of SEARCHES[of].tracers.entries())
    yield check(trace, SHARES.traces * share, counted(slot, HITS_SCALE));
  yield check({ kept: "energy" }, SHARES.energy, counted(ENERGY_SLOT, 1));
  for (const route of extremes(routes))
    yield check({ kept: "route" }, SHARES.routes / ROUTES, byLaw(SAME_KIND, walls, at(routes, route)));
}
