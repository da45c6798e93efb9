// Every way in which the tiles of one suit make sets, with or without a pair, and what they wait on, by their pattern.
import { CHOWS, type Meld, PUNGS } from "../tiles/meld.ts";
import { COPIES, type Tile } from "../tiles/tile.ts";

/** The honours' patterns are looked up this much further on. */
export const HONOR_PATTERNS = 5 ** 9;
const PATTERNS = HONOR_PATTERNS + 5 ** 7;
const MAX_SPLITS = 1 << 15;

// A split is one such way. It is known by its index, and its parts are packed in an integer. From the low end: 4 bits,
// the pair's rank or 0; 3 bits, the number of sets; and 5 bits for each set, twice its lowest rank plus 1 for a pung.
const PAIR_BITS = 4;
const COUNT_BITS = 3;
const SET_BITS = 5;

/** By pattern: the index of its first split, or 0 if it has none. */
export const firstSplit = new Uint16Array(PATTERNS);
export const nextSplit = new Uint16Array(MAX_SPLITS);
const splits = new Int32Array(MAX_SPLITS);
/** By pattern: a bit for each rank that would give it a split, even as a fifth copy. */
export const suitWaits = new Uint16Array(PATTERNS);

const pairRank = (parts: number): number => parts & ((1 << PAIR_BITS) - 1);
const setCount = (parts: number): number => (parts >> PAIR_BITS) & ((1 << COUNT_BITS) - 1);
const setList = (parts: number): number => parts >> (PAIR_BITS + COUNT_BITS);
/** 1 or 0, with no branch to mispredict. */
const isBelow = (one: number, other: number): number => (one - other) >>> 31;

export const countPairs = (split: number): number => isBelow(0, pairRank(splits[split] as number));

/** Of a split for each suit, of which just one has a pair. */
export function pairOf(m: number, p: number, s: number, z: number): Tile {
  const suit = countPairs(p) + 2 * countPairs(s) + 3 * countPairs(z);
  const parts = (splits[m] as number) | (splits[p] as number) | (splits[s] as number) | (splits[z] as number);
  return 9 * suit + pairRank(parts) - 1;
}

const SETS_BY_CODE = CHOWS.flatMap((chow, tile) => [chow, PUNGS[tile]]);

/** Of a split for each suit. The lists are joined first, since a loop for each suit costs more. */
export function setsOf(m: number, p: number, s: number, z: number): Meld[] {
  const partsM = splits[m] as number;
  const partsP = splits[p] as number;
  const partsS = splits[s] as number;
  const partsZ = splits[z] as number;
  const endM = setCount(partsM);
  const endP = endM + setCount(partsP);
  const endS = endP + setCount(partsS);
  let list =
    setList(partsM) |
    (setList(partsP) << (SET_BITS * endM)) |
    (setList(partsS) << (SET_BITS * endP)) |
    (setList(partsZ) << (SET_BITS * endS));
  // Made at its full length: an array that grows takes several times the memory.
  const sets = new Array<Meld>(endS + setCount(partsZ));
  for (let index = 0; index < sets.length; index++, list >>= SET_BITS) {
    const suit = 3 - isBelow(index, endM) - isBelow(index, endP) - isBelow(index, endS);
    sets[index] = SETS_BY_CODE[2 * 9 * suit + (list & ((1 << SET_BITS) - 1)) - 2] as Meld;
  }
  return sets;
}

const POWERS = Int32Array.from({ length: 9 }, (_, rank) => 5 ** rank);
const copies = new Uint8Array(9);
let splitCount = 0;

function note(offset: number, parts: number): void {
  let pattern = offset;
  let surplus = 0;
  for (let rank = 0; rank < 9; rank++) {
    pattern += (copies[rank] ?? 0) * (POWERS[rank] ?? 0);
    surplus += Math.max(0, (copies[rank] ?? 0) - COPIES);
  }
  if (surplus > 1) return;
  for (let rank = 0; rank < 9; rank++) {
    if ((copies[rank] ?? 0) <= surplus * COPIES) continue;
    const before = pattern - (POWERS[rank] ?? 0);
    suitWaits[before] = (suitWaits[before] ?? 0) | (1 << rank);
  }
  if (surplus > 0) return;
  splits[++splitCount] = parts;
  nextSplit[splitCount] = firstSplit[pattern] ?? 0;
  firstSplit[pattern] = splitCount;
}

function change(rank: number, by: number): void {
  copies[rank - 1] = (copies[rank - 1] ?? 0) + by;
}

/** Sets are added from the highest down, so that a split, read from its low bits, gives them in ascending order. */
function fill(offset: number, ranks: number, highest: number, sets: number, count: number): void {
  const parts = ((sets << COUNT_BITS) | count) << PAIR_BITS;
  note(offset, parts);
  for (let pair = ranks; pair >= 1; pair--) {
    change(pair, 2);
    note(offset, parts | pair);
    change(pair, -2);
  }
  if (count === 4) return;
  for (let set = 2; set <= highest; set++) {
    const [rank, step] = [set >> 1, 1 - (set & 1)];
    if (step === 1 && (offset > 0 || rank > 7)) continue;
    for (let part = 0; part < 3; part++) change(rank + part * step, 1);
    fill(offset, ranks, set, (sets << SET_BITS) | set, count + 1);
    for (let part = 0; part < 3; part++) change(rank + part * step, -1);
  }
}

fill(0, 9, 2 * 9 + 1, 0, 0);
fill(HONOR_PATTERNS, 7, 2 * 7 + 1, 0, 0);
