// Which targets count toward a position's worth, after each discard. Of those that miss the same tiles only the best
// does, and none does if the hand is sure of 8 points with one of those tiles fewer.
// A search meets thousands, and objects or a `Map` would double its time. So they are rows of numbers, used again and again.
import { MINIMUM_POINTS } from "../../scoring/score.ts";
import { KINDS, type Tile } from "../../tiles/tile.ts";
import type { Position } from "../position.ts";
import { BUILDER, kindOf } from "../targets/builder.ts";
import { GROUPS } from "../targets/groups.ts";
import { addToTotals, clearTotals, TARGET_FORMS, type TargetTotals, totalsAfter } from "./totals.ts";

/** Not quite 0, so that a worth has a logarithm. */
const NO_WORTH = 1e-12;
/** Masks of discards have the bits of `BUILDER.spareKinds`, and this one for no discard. */
const NO_DISCARD = 14;
const ALL_DISCARDS = (2 << NO_DISCARD) - 1;
/** Targets beyond so many would be left out. The hands with most have some 20,000, and untouched memory costs nothing. */
const CAPACITY = 1 << 17;

// The columns of a row. Rows are numbered from 1. The first target to miss some tiles holds what is common to them all.
/** Names the missing tiles, whatever their order. */
const KEY = 0;
/** The missing tiles, a byte each, and the distance in the highest byte. */
const MISSING = 1;
const MORE_MISSING = 2;
/** The discards after which this is the best of them. */
const COUNTS_AFTER = 3;
/** The discards after which one of them is sure of 8 points. */
const SURE_AFTER = 4;
/** Of the best of them, a byte each: its points, its pungs and its form. */
const BEST = 5;
/** The next row with the same key, and the next first row in the same bucket. */
const SAME_KEY = 6;
const SAME_BUCKET = 7;
const COLUMNS = 8;
const FOLLOWER = -1;

const cells = new Int32Array(COLUMNS * CAPACITY);
const worths = new Float64Array(CAPACITY);
const BUCKETS = 1 << 13;
const buckets = new Int32Array(BUCKETS);
/** A bit for the low end of each key with a sure target. It spares most lookups. */
const sureKeys = new Int32Array(1 << 11);
/**
 * The rows' worths, in the order in which they are added. A mask's low half has the discards after which its row counts.
 * Its high half has those that keep no target with these missing tiles, for which NO_WORTH is added.
 */
const terms = new Float64Array(CAPACITY);
const termMasks = new Int32Array(CAPACITY);
const unpacked = new Int32Array(32);
let latest: TargetCounter | undefined;

/**
 * A key is the sum of these. Choices of tiles whose keys collide are taken for one, which lowers the worth of about one
 * position in 200, by under 1%. Models of feature version 1 were shown those worths, so the keys cannot change.
 */
const TILE_KEYS = Int32Array.from(KINDS, (tile) => Math.imul((tile + 1) ** 5 + 12345, 0x9e3779b1) >>> 5);
const PUNGS = Int32Array.from(GROUPS, ({ kind }) => Number(kind === "pung") << 8);
const KNITTED = Uint8Array.from(GROUPS, ({ kind }) => Number(kind === "knit" || kind === "single"));

// V8 compiles in a module's own constants, but not its imports.
const builder = BUILDER;
const { groupIds, missing } = builder;

/** Collects the targets of one search. All counters share the rows, so only the latest can be used. */
export class TargetCounter {
  /** How many choices of missing tiles the targets have. */
  choices = 0;
  /** The held ones. */
  readonly kinds: readonly Tile[];
  /** The bit of each of those as the discard, and last that of none. */
  readonly #discards: readonly number[];
  #rows = 0;

  constructor(position: Position) {
    builder.start(position);
    this.kinds = builder.kinds;
    this.#discards = [...builder.kindPlaces, NO_DISCARD];
    for (let row = latest ? latest.#rows : 0; row > 0; row--) {
      const key = cells[COLUMNS * row + KEY] as number;
      buckets[key & (BUCKETS - 1)] = 0;
      sureKeys[(key >> 5) & 2047] = 0;
    }
    latest = this;
  }

  /** The target that is in `BUILDER`, which is at most seven tiles away. */
  add(worth: number, points: number): void {
    if (worth === 0 || this.#rows === CAPACITY - 1) return;
    const { distance } = builder;
    let key = 0;
    let tiles = 0;
    let moreTiles = 0;
    for (let index = 0; index < distance; index++) {
      const tile = kindOf(missing[index] as number);
      key = (key + (TILE_KEYS[tile] as number)) | 0;
      moreTiles = (moreTiles << 8) | (tiles >>> 24);
      tiles = (tiles << 8) | tile;
    }
    const row = ++this.#rows;
    const first = firstRowOf(key) || row;
    const keptAfter = builder.spareKinds | (1 << NO_DISCARD);
    const at = COLUMNS * row;
    let countsAfter = worth > NO_WORTH ? keptAfter : 0;
    cells[at + SAME_KEY] = 0;
    if (first === row) {
      this.choices++;
      cells[at + KEY] = key;
      cells[at + MISSING] = tiles;
      cells[at + MORE_MISSING] = moreTiles | (distance << 24);
      cells[at + SURE_AFTER] = 0;
      cells[at + SAME_BUCKET] = buckets[key & (BUCKETS - 1)] as number;
      buckets[key & (BUCKETS - 1)] = row;
    } else countsAfter = follow(first, row, worth, countsAfter);
    worths[row] = worth;
    cells[at + COUNTS_AFTER] = countsAfter;
    if (countsAfter >> NO_DISCARD) cells[COLUMNS * first + BEST] = packed(points);
    if (points < MINIMUM_POINTS) return;
    (cells[COLUMNS * first + SURE_AFTER] as number) |= keptAfter;
    (sureKeys[(key >> 5) & 2047] as number) |= 1 << key;
  }

  /** Call once, when all are in. Gives their worth after each of `kinds` is discarded, and last with no discard. */
  close(): number[] {
    let count = 0;
    for (let first = 1; first <= this.#rows; first++) {
      if (cells[COLUMNS * first + KEY] === FOLLOWER) continue;
      let open = ~needlessAfter(first) & ALL_DISCARDS;
      for (let row = first; row !== 0; row = cells[COLUMNS * row + SAME_KEY] as number) {
        const countsAfter = (cells[COLUMNS * row + COUNTS_AFTER] as number) & open;
        cells[COLUMNS * row + COUNTS_AFTER] = countsAfter;
        open ^= countsAfter;
        termMasks[count] = countsAfter;
        terms[count++] = worths[row] as number;
      }
      (termMasks[count - 1] as number) |= open << 16;
    }
    return this.#discards.map((discard) => sumOf(count, discard));
  }

  /** Whether its rows are still there. */
  get isLatest(): boolean {
    return latest === this;
  }

  /** Once it is closed. They are in the order of its worths. */
  totals(horizon: number): TargetTotals[] {
    clearTotals();
    for (let first = 1; first <= this.#rows; first++) {
      const at = COLUMNS * first;
      if (cells[at + KEY] === FOLLOWER) continue;
      const distance = (cells[at + MORE_MISSING] as number) >> 24;
      for (let index = 0; index < distance; index++)
        unpacked[index] = ((cells[at + MISSING + (index >> 2)] as number) >> (8 * (index & 3))) & 255;
      const best = cells[at + BEST] as number;
      for (let row = first; row !== 0; row = cells[COLUMNS * row + SAME_KEY] as number) {
        const discards = cells[COLUMNS * row + COUNTS_AFTER] as number;
        if (discards !== 0)
          addToTotals(
            discards,
            cells[at + SURE_AFTER] as number,
            worths[row] as number,
            unpacked,
            distance,
            best & 255,
            (best >> 8) & 255,
            best >> 16,
          );
      }
    }
    return this.#discards.map((discard) => totalsAfter(discard, horizon));
  }
}

function firstRowOf(key: number): number {
  let row = buckets[key & (BUCKETS - 1)] as number;
  while (row !== 0 && cells[COLUMNS * row + KEY] !== key) row = cells[COLUMNS * row + SAME_BUCKET] as number;
  return row;
}

/** Joins a row to those with its key. Gives the discards after which it is the best of them, and takes those from the rest. */
function follow(first: number, row: number, worth: number, keptAfter: number): number {
  let countsAfter = keptAfter;
  for (let other = first; other !== 0; other = cells[COLUMNS * other + SAME_KEY] as number) {
    if (worth > (worths[other] as number)) (cells[COLUMNS * other + COUNTS_AFTER] as number) &= ~keptAfter;
    else countsAfter &= ~(cells[COLUMNS * other + COUNTS_AFTER] as number);
  }
  cells[COLUMNS * row + KEY] = FOLLOWER;
  cells[COLUMNS * row + SAME_KEY] = cells[COLUMNS * first + SAME_KEY] as number;
  cells[COLUMNS * first + SAME_KEY] = row;
  return countsAfter;
}

function packed(points: number): number {
  if (builder.size === 7) return points | (TARGET_FORMS.indexOf("seven-pairs") << 16);
  let best = points | (KNITTED[groupIds[0] as number] ? TARGET_FORMS.indexOf("knitted") << 16 : 0);
  for (let place = 0; place < builder.size; place++) best += PUNGS[groupIds[place] as number] as number;
  return best;
}

/** The discards after which the hand is sure of 8 points with one of a row's missing tiles fewer. */
function needlessAfter(row: number): number {
  const key = cells[COLUMNS * row + KEY] as number;
  let tiles = cells[COLUMNS * row + MISSING] as number;
  let moreTiles = cells[COLUMNS * row + MORE_MISSING] as number;
  let discards = 0;
  for (let left = moreTiles >> 24; left > 0; left--) {
    const fewer = key - (TILE_KEYS[tiles & 255] as number);
    if (((sureKeys[(fewer >> 5) & 2047] as number) >> fewer) & 1)
      discards |= cells[COLUMNS * firstRowOf(fewer) + SURE_AFTER] as number;
    tiles = (tiles >>> 8) | (moreTiles << 24);
    moreTiles >>= 8;
  }
  return discards;
}

function sumOf(count: number, discard: number): number {
  let sum = NO_WORTH;
  for (let term = 0; term < count; term++) {
    const mask = (termMasks[term] as number) >> discard;
    sum += (terms[term] as number) * (mask & 1) + NO_WORTH * ((mask >> 16) & 1);
  }
  return sum;
}
