// How far tiles are from sets and a pair, by two tables that fill in as they are needed. One is an automaton that
// reads a suit's copies rank by rank; its millions of patterns end in a few hundred profiles. The other adds profiles.
import { COPIES, type Counts, copiesOf, EAST, KIND_COUNT, type Suit, type Tile } from "../tiles/tile.ts";

// A goal is a number of sets, with or without the pair: index 2 × sets + pair.
const GOALS = 10;
const FAR = 99;
const MAX_PROFILES = 1024;
/** Up to five copies: a caller may try a tile of which all four are held. */
const BRANCHES = 6;

/** A profile is the tiles missing for each goal. They are numbered from 1. */
const profiles = new Uint8Array(MAX_PROFILES * GOALS);
const profileIds = new Map<string, number>();
const sums = new Uint16Array(MAX_PROFILES * MAX_PROFILES);

interface Stage {
  /** Ranks of the suit that are still to be read. */
  readonly ranksLeft: number;
  readonly chows: boolean;
  /** By the chows begun one and two ranks ago, and by goal. */
  readonly costs: Uint8Array;
}

const stages: Stage[] = [];
const stageIds = new Map<string, number>();
/** By stage and copies: the next stage or, after the last rank, the profile. 0 until it is known. */
let transitions = new Int32Array(4096 * BRANCHES);

const START = new Uint8Array(9 * GOALS).fill(FAR).fill(0, 0, 1);
const SUIT_START = stageId({ ranksLeft: 9, chows: true, costs: START });
const HONOR_START = stageId({ ranksLeft: 7, chows: false, costs: START });

/** The fewest tiles still to be drawn for `sets` chows or pungs, and one pair or none. */
export function missingForSets(counts: Counts, sets: number, pairs = 1): number {
  const low = add(read(counts, SUIT_START, 0, 9), read(counts, SUIT_START, 9, 18));
  const high = add(read(counts, SUIT_START, 18, EAST), read(counts, HONOR_START, EAST, KIND_COUNT));
  return profiles[add(low, high) * GOALS + 2 * sets + pairs] ?? FAR;
}

/** Names how far one suit's tiles are from every number of sets, for a search that changes one suit at a time. Never 0. */
export function suitProfile(counts: Counts, suit: Suit): number {
  const from = 9 * suit;
  return from < EAST ? read(counts, SUIT_START, from, from + 9) : read(counts, HONOR_START, EAST, KIND_COUNT);
}

/** `missingForSets`, from the profiles of the four suits. */
export function missingForProfiles(
  m: number,
  p: number,
  s: number,
  z: number,
  sets: number,
  pairs: number,
): number {
  return profiles[add(add(m, p), add(s, z)) * GOALS + 2 * sets + pairs] ?? FAR;
}

/** Calls back with each kind of which one more copy would bring the tiles nearer to `sets` sets and a pair. */
export function forEachUsefulForSets(counts: Counts, sets: number, useful: (tile: Tile) => void): void {
  const goal = 2 * sets + 1;
  const [m, p] = [read(counts, SUIT_START, 0, 9), read(counts, SUIT_START, 9, 18)];
  const [s, z] = [read(counts, SUIT_START, 18, EAST), read(counts, HONOR_START, EAST, KIND_COUNT)];
  const [low, high] = [add(m, p), add(s, z)];
  const now = profiles[add(low, high) * GOALS + goal] ?? FAR;
  const trySuit = (start: number, from: Tile, to: Tile, others: number): void => {
    for (let tile = from, before = start; tile < to; before = read(counts, before, tile, ++tile)) {
      const drawn = read(counts, follow(before, copiesOf(counts, tile) + 1), tile + 1, to);
      if ((profiles[add(others, drawn) * GOALS + goal] ?? FAR) < now) useful(tile);
    }
  };
  trySuit(SUIT_START, 0, 9, add(p, high));
  trySuit(SUIT_START, 9, 18, add(m, high));
  trySuit(SUIT_START, 18, EAST, add(low, z));
  trySuit(HONOR_START, EAST, KIND_COUNT, add(low, s));
}

function follow(stage: number, copies: number): number {
  return transitions[stage * BRANCHES + copies] || learnTransition(stage, copies);
}

function read(counts: Counts, start: number, from: number, to: number): number {
  let stage = start;
  for (let tile = from; tile < to; tile++) stage = follow(stage, copiesOf(counts, tile));
  return stage;
}

function add(a: number, b: number): number {
  return sums[a * MAX_PROFILES + b] || learnSum(a, b);
}

function learnSum(a: number, b: number): number {
  const missing = new Uint8Array(GOALS).fill(FAR);
  for (let goal = 0; goal < GOALS; goal++) {
    for (let part = 0; part <= goal; part++) {
      // The pair can be in one of them only.
      if (part & ~goal & 1) continue;
      const total = (profiles[a * GOALS + part] ?? FAR) + (profiles[b * GOALS + goal - part] ?? FAR);
      missing[goal] = Math.min(missing[goal] ?? FAR, total);
    }
  }
  const id = profileId(missing);
  sums[a * MAX_PROFILES + b] = id;
  return id;
}

/** Three equal chows are also three pungs, so no rank needs to begin more than two. */
function learnTransition(from: number, copies: number): number {
  const { ranksLeft, chows, costs } = stages[from] as Stage;
  const mostChows = chows && ranksLeft > 2 ? 2 : 0;
  const next = new Uint8Array(9 * GOALS).fill(FAR);
  for (let state = 0; state < costs.length; state++) {
    const cost = costs[state] ?? FAR;
    if (cost === FAR) continue;
    const goal = state % GOALS;
    const recent = Math.floor(state / GOALS) % 3;
    const older = Math.floor(state / GOALS / 3);
    for (let begun = 0; begun <= mostChows; begun++) {
      for (let pung = 0; pung <= 1; pung++) {
        for (let pair = 0; pair <= 1 - (goal & 1); pair++) {
          const needed = older + recent + begun + 3 * pung + 2 * pair;
          const reached = goal + 2 * (begun + pung) + pair;
          if (needed > COPIES || reached >= GOALS) continue;
          const target = (recent * 3 + begun) * GOALS + reached;
          next[target] = Math.min(next[target] ?? FAR, cost + Math.max(0, needed - copies));
        }
      }
    }
  }
  const id =
    ranksLeft === 1
      ? profileId(next.subarray(0, GOALS))
      : stageId({ ranksLeft: ranksLeft - 1, chows, costs: next });
  transitions[from * BRANCHES + copies] = id;
  return id;
}

function stageId(stage: Stage): number {
  const key = `${stage.ranksLeft}${stage.chows}${textOf(stage.costs)}`;
  const known = stageIds.get(key);
  if (known) return known;
  const id = stageIds.size + 1;
  stageIds.set(key, id);
  stages[id] = stage;
  if ((id + 1) * BRANCHES > transitions.length) {
    const larger = new Int32Array(2 * transitions.length);
    larger.set(transitions);
    transitions = larger;
  }
  return id;
}

function profileId(missing: Uint8Array): number {
  const key = textOf(missing);
  const id = profileIds.get(key) ?? profileIds.size + 1;
  if (id >= MAX_PROFILES) throw new RangeError("These tiles are no hand");
  profileIds.set(key, id);
  profiles.set(missing, id * GOALS);
  return id;
}

function textOf(bytes: Uint8Array): string {
  return Reflect.apply(String.fromCharCode, undefined, bytes);
}
