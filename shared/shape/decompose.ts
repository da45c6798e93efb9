import { countBits, isWithin, type KindSet, tilesIn } from "../tiles/kind-set.ts";
import type { Meld } from "../tiles/meld.ts";
import { type Tile, without } from "../tiles/tile.ts";
import { KNITTED_STRAIGHTS, ORPHAN_KINDS } from "./special-forms.ts";
import {
  countPairs,
  firstSplit,
  HONOR_PATTERNS,
  nextSplit,
  pairOf,
  setsOf,
  suitWaits,
} from "./suit-table.ts";
import { Tally } from "./tally.ts";

export type Form = "sets" | "knitted-straight" | "seven-pairs" | "thirteen-orphans" | "honors-and-knitted";

/** One way to see concealed tiles as a complete hand. The last three forms have no sets and no pair. */
export interface Shape {
  readonly form: Form;
  readonly sets: readonly Meld[];
  readonly pair: Tile | undefined;
  /** The nine tiles of a knitted straight that stands for three sets. */
  readonly knitted: readonly Tile[] | undefined;
}

const whole = (form: Form): Shape => ({ form, sets: [], pair: undefined, knitted: undefined });
const [SEVEN_PAIRS, THIRTEEN_ORPHANS, HONORS_AND_KNITTED] = [
  whole("seven-pairs"),
  whole("thirteen-orphans"),
  whole("honors-and-knitted"),
];

const ALL_HONORS = 0b1111111;
const NO_TILES = new Tally();

/** Every way in which 2, 5, 8, 11 or 14 concealed tiles complete a hand. */
export function decompose(tiles: Tally): Shape[] {
  const { size, numbers, honors } = tiles;
  const shapes: Shape[] = [];
  findSets(tiles, NO_TILES, undefined, shapes);
  if (size === 14 && (tiles.oddNumbers | tiles.oddHonors) === 0) shapes.push(SEVEN_PAIRS);
  const kinds = countBits(numbers) + countBits(honors);
  if (kinds < 9) return shapes;
  if (size === 14 && kinds === 13 && isWithin(tiles, ORPHAN_KINDS)) shapes.push(THIRTEEN_ORPHANS);
  for (const straight of KNITTED_STRAIGHTS) {
    if ((straight.numbers & ~numbers) === 0) findSets(tiles, straight.tally, straight.tiles, shapes);
    if (kinds === 14 && (numbers & ~straight.numbers) === 0) return [HONORS_AND_KNITTED];
  }
  return shapes;
}

/** The kinds that would complete the shape, including any of which all four copies are already held. */
export function waitingKinds(tiles: Tally): KindSet {
  const { size, numbers, honors, oddNumbers, oddHonors } = tiles;
  const waits = { numbers: 0, honors: 0 };
  addSetWaits(tiles, NO_TILES, waits);
  if (size === 13 && countBits(oddNumbers) + countBits(oddHonors) === 1) add(waits, oddNumbers, oddHonors);
  const kinds = countBits(numbers) + countBits(honors);
  if (kinds < 8) return waits;
  if (size === 13 && kinds >= 12 && isWithin(tiles, ORPHAN_KINDS)) {
    const held = kinds === 13 ? NO_TILES : tiles;
    add(waits, ORPHAN_KINDS.numbers & ~held.numbers, ALL_HONORS & ~held.honors);
  }
  for (const straight of KNITTED_STRAIGHTS) {
    const missing = straight.numbers & ~numbers;
    if (kinds === 13 && (numbers & ~straight.numbers) === 0) add(waits, missing, ALL_HONORS & ~honors);
    if (missing === 0) addSetWaits(tiles, straight.tally, waits);
    else if ((missing & (missing - 1)) === 0) {
      const rest: Shape[] = [];
      findSets(tiles, Tally.of(without(straight.tiles, [31 - Math.clz32(missing)])), undefined, rest);
      if (rest.length > 0) add(waits, missing, 0);
    }
  }
  return waits;
}

function add(waits: { numbers: number; honors: number }, numbers: number, honors: number): void {
  waits.numbers |= numbers;
  waits.honors |= honors;
}

export function waitingTiles(concealed: readonly Tile[]): Tile[] {
  return tilesIn(waitingKinds(Tally.of(concealed)));
}

/** Sets and a pair, in what is left of `tiles` without those set `aside`. */
function findSets(tiles: Tally, aside: Tally, knitted: Shape["knitted"], shapes: Shape[]): void {
  const firstM = firstSplit[tiles.m - aside.m] ?? 0;
  const firstP = firstSplit[tiles.p - aside.p] ?? 0;
  const firstS = firstSplit[tiles.s - aside.s] ?? 0;
  const z = firstSplit[HONOR_PATTERNS + tiles.z] ?? 0;
  if (
    !(firstM && firstP && firstS && z) ||
    countPairs(firstM) + countPairs(firstP) + countPairs(firstS) + countPairs(z) !== 1
  )
    return;
  for (let m = firstM; m > 0; m = nextSplit[m] ?? 0) {
    for (let p = firstP; p > 0; p = nextSplit[p] ?? 0) {
      for (let s = firstS; s > 0; s = nextSplit[s] ?? 0) {
        const form = knitted ? "knitted-straight" : "sets";
        shapes.push({ form, sets: setsOf(m, p, s, z), pair: pairOf(m, p, s, z), knitted });
      }
    }
  }
}

/** A suit's waits count if the other three are complete, with no more than one pair among them. */
function addSetWaits(tiles: Tally, aside: Tally, waits: { numbers: number; honors: number }): void {
  const m = tiles.m - aside.m;
  const p = tiles.p - aside.p;
  const s = tiles.s - aside.s;
  const z = HONOR_PATTERNS + tiles.z;
  const all = burden(m) + burden(p) + burden(s) + burden(z);
  if (all - burden(m) <= 1) waits.numbers |= suitWaits[m] ?? 0;
  if (all - burden(p) <= 1) waits.numbers |= (suitWaits[p] ?? 0) << 9;
  if (all - burden(s) <= 1) waits.numbers |= (suitWaits[s] ?? 0) << 18;
  if (all - burden(z) <= 1) waits.honors |= suitWaits[z] ?? 0;
}

/** 0 for sets, 1 for sets and a pair, 2 for anything else. */
function burden(pattern: number): number {
  const split = firstSplit[pattern] ?? 0;
  return split ? countPairs(split) : 2;
}
