import type { Meld } from "../tiles/meld.ts";
import {
  addCopies,
  type Counts,
  copiesOf,
  EAST,
  KIND_COUNT,
  KINDS,
  startsChow,
  type Tile,
} from "../tiles/tile.ts";
import {
  KNITTED_STRAIGHTS,
  kindsHeld,
  missingForHonorsAndKnitted,
  missingForSevenPairs,
  missingForThirteenOrphans,
} from "./special-forms.ts";

export type Form = "sets" | "knitted-straight" | "seven-pairs" | "thirteen-orphans" | "honors-and-knitted";

/** One way to see concealed tiles as a complete hand. The last three forms have no sets and no pair. */
export interface Shape {
  readonly form: Form;
  readonly sets: readonly Meld[];
  readonly pair?: Tile;
  /** The nine tiles of a knitted straight that stands for three sets. */
  readonly knitted?: readonly Tile[];
}

/** Every way in which 2, 5, 8, 11 or 14 concealed tiles complete a hand. */
export function decompose(counts: Counts): Shape[] {
  const { size, kinds, hasOnePair } = survey(counts);
  const shapes: Shape[] = [];
  if (hasOnePair) findPairAndSets(counts.slice(), (pair, sets) => shapes.push({ form: "sets", pair, sets }));

  const knitted =
    kinds >= 9 && size >= 11 && KNITTED_STRAIGHTS.find((straight) => kindsHeld(counts, straight) === 9);
  if (knitted) {
    const rest = counts.slice();
    for (const tile of knitted) addCopies(rest, tile, -1);
    findPairAndSets(rest, (pair, sets) => shapes.push({ form: "knitted-straight", pair, sets, knitted }));
  }
  if (size === 14 && kinds <= 7 && missingForSevenPairs(counts) === 0)
    shapes.push({ form: "seven-pairs", sets: [] });
  if (kinds === 13 && missingForThirteenOrphans(counts) === 0)
    shapes.push({ form: "thirteen-orphans", sets: [] });
  if (kinds === 14 && missingForHonorsAndKnitted(counts) === 0)
    shapes.push({ form: "honors-and-knitted", sets: [] });
  return shapes;
}

/** The kinds that would complete the shape, including any of which all four copies are already held. */
export function waitingTiles(counts: Counts): Tile[] {
  const trial = counts.slice();
  return KINDS.filter((tile) => {
    addCopies(trial, tile, 1);
    const completes = decompose(trial).length > 0;
    addCopies(trial, tile, -1);
    return completes;
  });
}

/**
 * One cheap pass that rules most hands out. In sets and a pair, each suit and each honour
 * holds a multiple of three tiles, except the one with the pair.
 */
function survey(counts: Counts): { size: number; kinds: number; hasOnePair: boolean } {
  let size = 0;
  let kinds = 0;
  let inGroup = 0;
  let leftOver = 0;
  for (let tile = 0; tile < KIND_COUNT; tile++) {
    const copies = counts[tile] ?? 0;
    size += copies;
    inGroup += copies;
    if (copies > 0) kinds++;
    if (tile >= EAST || tile % 9 === 8) {
      leftOver += inGroup % 3;
      inGroup = 0;
    }
  }
  return { size, kinds, hasOnePair: leftOver === 2 };
}

function findPairAndSets(counts: Counts, found: (pair: Tile, sets: Meld[]) => void): void {
  for (const pair of KINDS) {
    if (copiesOf(counts, pair) < 2) continue;
    addCopies(counts, pair, -2);
    findSets(counts, 0, [], (sets) => found(pair, sets));
    addCopies(counts, pair, 2);
  }
}

/** The lowest tile left goes into at most one pung; its other copies must all start chows. */
function findSets(counts: Counts, from: Tile, sets: Meld[], found: (sets: Meld[]) => void): void {
  let tile = from;
  while (tile < KIND_COUNT && counts[tile] === 0) tile++;
  if (tile === KIND_COUNT) {
    found(sets);
    return;
  }
  const copies = copiesOf(counts, tile);
  for (const chows of copies >= 3 ? [copies - 3, copies] : [copies]) {
    const fits =
      startsChow(tile) && copiesOf(counts, tile + 1) >= chows && copiesOf(counts, tile + 2) >= chows;
    if (chows > 0 && !fits) continue;
    const more: Meld[] = chows < copies ? [...sets, { kind: "pung", tile }] : [...sets];
    for (let chow = 0; chow < chows; chow++) more.push({ kind: "chow", tile });
    addCopies(counts, tile + 1, -chows);
    addCopies(counts, tile + 2, -chows);
    findSets(counts, tile + 1, more, found);
    addCopies(counts, tile + 1, chows);
    addCopies(counts, tile + 2, chows);
  }
}
