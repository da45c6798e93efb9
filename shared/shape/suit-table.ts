// Every way in which the tiles of one suit make sets, with or without a pair, and what they wait on, by their pattern.
import { COPIES } from "../tiles/tile.ts";

/** The honours' patterns are looked up this much further on. */
export const HONOR_PATTERNS = 5 ** 9;
const PATTERNS = HONOR_PATTERNS + 5 ** 7;
const MAX_SPLITS = 1 << 15;

// A split is one such way, as an integer. Its low 4 bits are the pair's rank, or 0. Each further 5 bits are a set:
// twice its lowest rank, plus 1 for a pung.
export const PAIR_BITS = 4;
export const SET_BITS = 5;

/** By pattern: the index of its first split, or 0 if it has none. */
export const firstSplit = new Uint16Array(PATTERNS);
export const nextSplit = new Uint16Array(MAX_SPLITS);
export const splits = new Int32Array(MAX_SPLITS);
/** By pattern: a bit for each rank that would give it a split, even as a fifth copy. */
export const suitWaits = new Uint16Array(PATTERNS);

const POWERS = Int32Array.from({ length: 9 }, (_, rank) => 5 ** rank);
const copies = new Uint8Array(9);
let splitCount = 0;

function note(offset: number, split: number): void {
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
  splits[++splitCount] = split;
  nextSplit[splitCount] = firstSplit[pattern] ?? 0;
  firstSplit[pattern] = splitCount;
}

function change(rank: number, by: number): void {
  copies[rank - 1] = (copies[rank - 1] ?? 0) + by;
}

/** Sets are added from the highest down, so that a split, read from its low bits, gives them in ascending order. */
function fill(offset: number, ranks: number, highest: number, sets: number): void {
  note(offset, sets << PAIR_BITS);
  for (let pair = ranks; pair >= 1; pair--) {
    change(pair, 2);
    note(offset, (sets << PAIR_BITS) | pair);
    change(pair, -2);
  }
  if (sets >> (3 * SET_BITS)) return;
  for (let set = 2; set <= highest; set++) {
    const [rank, step] = [set >> 1, 1 - (set & 1)];
    if (step === 1 && (offset > 0 || rank > 7)) continue;
    for (let part = 0; part < 3; part++) change(rank + part * step, 1);
    fill(offset, ranks, set, (sets << SET_BITS) | set);
    for (let part = 0; part < 3; part++) change(rank + part * step, -1);
  }
}

fill(0, 9, 2 * 9 + 1, 0);
fill(HONOR_PATTERNS, 7, 2 * 7 + 1, 0);
