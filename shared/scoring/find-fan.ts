// The fan table, compiled into sieves, and the walk down it.

import { range } from "../base/lists.ts";
import { packConditions, packCounts, packOthers } from "./facts.ts";
import { FAN, FAN_IDS, type Fan, type FanId, fanExcludes, fanPoints } from "./fan.ts";
import { findJoins } from "./joins.ts";
import type { Reading, Scoring } from "./reading.ts";

export interface ScoredFan {
  readonly id: FanId;
  readonly count: number;
  /** For all `count` of them together. */
  readonly points: number;
}

/** No fan scores more often than flowers do. */
const MOST_TIMES = 8;

interface Row {
  readonly test: Fan["test"];
  /** By their places in FAN_IDS. */
  readonly excludes: Uint8Array;
  readonly byCount: readonly ScoredFan[];
}

const rowsOf = (scoring: Scoring): Row[] =>
  FAN_IDS.map((id) => ({
    test: FAN[id].test,
    excludes: Uint8Array.from(fanExcludes(id, scoring), (other) => FAN_IDS.indexOf(other)),
    byCount: range(MOST_TIMES + 1).map((count) => scored(id, count, scoring)),
  }));
const STANDARD_ROWS = rowsOf("standard");
const GREEN_BOOK_ROWS = rowsOf("green-book");
const FIRST_GREEN_BOOK_ROWS = rowsOf("green-book-1");

/** Sets of fan have a bit for each place in FAN_IDS. */
const WORDS = 3;
const SLICE_BITS = 9;
const SLICE_VALUES = 1 << SLICE_BITS;

/** By each 9-bit slice of one of a reading's integers, and its value: the fan of the whole hand that it leaves possible. */
function sieve(bits: number, condition: (fan: Fan) => readonly number[]): Int32Array {
  const slices = Math.ceil(bits / SLICE_BITS);
  const possible = new Int32Array(slices * SLICE_VALUES * WORDS);
  FAN_IDS.forEach((id, place) => {
    const { only, when, test } = FAN[id];
    const [mask = 0, wanted = 0] = condition(FAN[id]);
    for (let entry = 0; (only || when || test) && entry < slices * SLICE_VALUES; entry++) {
      const shift = (entry >> SLICE_BITS) * SLICE_BITS;
      const word = entry * WORDS + (place >> 5);
      if (((entry ^ (wanted >> shift)) & (mask >> shift) & (SLICE_VALUES - 1)) === 0)
        possible[word] = (possible[word] ?? 0) | (1 << place);
    }
  });
  return possible;
}

const BY_COUNTS = sieve(30, ({ when = {} }) => packConditions(when).slice(0, 2));
const BY_OTHERS = sieve(18, ({ when = {} }) => packConditions(when).slice(2));
const BY_NUMBERS = sieve(27, ({ only }) => [only ? ~only.numbers : 0]);
const BY_HONORS = sieve(7, ({ only }) => [only ? ~only.honors : 0]);

const candidates = new Int32Array(WORDS);
/** By place: how often a candidate scores, unless its test says. Only fan that join sets change it. */
const times = new Uint8Array(FAN_IDS.length).fill(1);

export function scored(id: FanId, count: number, scoring?: Scoring): ScoredFan {
  return { id, count, points: count * fanPoints(id, scoring) };
}

/** Largest first, without flowers. */
export function findFan(reading: Reading): ScoredFan[] {
  const rows = rowsFor(reading.hand.scoring);
  markCandidates(reading);
  const found: ScoredFan[] = [];
  for (let word = 0; word < candidates.length; word++) {
    for (let bits = candidates[word] ?? 0; bits !== 0; bits = candidates[word] ?? 0) {
      const place = 32 * word + 31 - Math.clz32(bits & -bits);
      candidates[word] = bits & (bits - 1);
      const { test, excludes, byCount } = rows[place] as Row;
      const count = test ? +test(reading) : (times[place] as number);
      if (count === 0) continue;
      found.push(byCount[count] as ScoredFan);
      for (let index = 0; index < excludes.length; index++) {
        const smaller = excludes[index] as number;
        candidates[smaller >> 5] = (candidates[smaller >> 5] ?? 0) & ~(1 << smaller);
      }
    }
  }
  return found.length > 0 ? found : [scored("chicken-hand", 1)];
}

function rowsFor(scoring?: Scoring): readonly Row[] {
  if (scoring === "green-book") return GREEN_BOOK_ROWS;
  return scoring === "green-book-1" ? FIRST_GREEN_BOOK_ROWS : STANDARD_ROWS;
}

function markCandidates(reading: Reading): void {
  const { numbers, honors, sets } = reading;
  const counts = packCounts(reading);
  const others = packOthers(reading);
  for (let word = 0; word < WORDS; word++) {
    candidates[word] =
      sift(BY_COUNTS, 4, counts, word) &
      sift(BY_OTHERS, 2, others, word) &
      sift(BY_NUMBERS, 3, numbers, word) &
      sift(BY_HONORS, 1, honors, word);
  }
  findJoins(sets, markJoin);
}

function sift(sieve: Int32Array, slices: number, bits: number, word: number): number {
  let possible = -1;
  for (let slice = 0; slice < slices; slice++)
    possible &= sieve[
      (slice * SLICE_VALUES + ((bits >> (slice * SLICE_BITS)) & (SLICE_VALUES - 1))) * WORDS + word
    ] as number;
  return possible;
}

function markJoin(place: number, count: number): void {
  candidates[place >> 5] = (candidates[place >> 5] ?? 0) | (1 << place);
  times[place] = count;
}
