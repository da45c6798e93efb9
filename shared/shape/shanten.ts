import { countBits, honorBit, kindsIn, numberBit, tilesIn } from "../tiles/kind-set.ts";
import {
  addCopies,
  COPIES,
  type Counts,
  copiesOf,
  HONORS,
  KIND_COUNT,
  KINDS,
  type Tile,
} from "../tiles/tile.ts";
import { forEachUsefulForSets, missingForSets } from "./set-distance.ts";
import {
  KNITTED_STRAIGHTS,
  missingForHonorsAndKnitted,
  missingForSevenPairs,
  missingForThirteenOrphans,
  ORPHANS,
} from "./special-forms.ts";

/** Exchanges needed before the concealed tiles are waiting, in any form: 0 is waiting, -1 complete. */
export function shanten(counts: Counts): number {
  const sets = setsIn(counts);
  return missingForOtherForms(counts, sets, missingForSets(counts, sets)) - 1;
}

/** The draws that lower the shanten of 1, 4, 7, 10 or 13 tiles. */
export function usefulTiles(counts: Counts): Tile[] {
  const sets = setsIn(counts);
  const plain = missingForSets(counts, sets);
  const other = missingForOtherForms(counts, sets, plain + 1);
  const useful = { numbers: 0, honors: 0 };
  const add = (tile: Tile): void => {
    if (copiesOf(counts, tile) === COPIES) return;
    useful.numbers |= numberBit(tile);
    useful.honors |= honorBit(tile);
  };
  // One tile brings a form one nearer at most, so only the nearest forms are tried.
  if (plain <= other) forEachUsefulForSets(counts, sets, add);
  if (other <= plain) forEachUsefulForOtherForms(counts, sets, other, add);
  return tilesIn(useful);
}

function forEachUsefulForOtherForms(
  counts: Counts,
  sets: number,
  missing: number,
  useful: (tile: Tile) => void,
): void {
  const kinds = kindsIn(counts);
  const tryEach = (tiles: readonly Tile[], helps: (copies: number) => boolean): void => {
    for (const tile of tiles) if (helps(copiesOf(counts, tile))) useful(tile);
  };
  if (sets === 4 && missingForSevenPairs(counts) === missing) tryEach(KINDS, (copies) => copies % 2 === 1);
  if (sets === 4 && missingForThirteenOrphans(counts, kinds) === missing) {
    const paired = ORPHANS.some((tile) => copiesOf(counts, tile) > 1);
    tryEach(ORPHANS, (copies) => copies === 0 || !paired);
  }
  for (const { tiles, numbers } of KNITTED_STRAIGHTS) {
    const absent = countBits(numbers & ~kinds.numbers);
    if (sets === 4 && 5 + absent - countBits(kinds.honors) === missing)
      tryEach([...tiles, ...HONORS], (copies) => copies === 0);
    if (absent > missing || missingAround(counts, tiles, sets - 3) !== missing) continue;
    tryEach(tiles, (copies) => copies === 0);
    forEachUsefulForSets(rest, sets - 3, useful);
  }
}

/** What `missingAround` last left of the tiles. */
const rest = new Uint8Array(KIND_COUNT);

/** The fewest tiles still to be drawn for all of `core`, `sets` more sets and a pair. */
export function missingAround(counts: Counts, core: readonly Tile[], sets: number): number {
  rest.set(counts);
  let missing = 0;
  for (const tile of core) {
    if (copiesOf(rest, tile) > 0) addCopies(rest, tile, -1);
    else missing++;
  }
  return missing + missingForSets(rest, sets);
}

function setsIn(counts: Counts): number {
  let size = 0;
  for (let tile = 0; tile < KIND_COUNT; tile++) size += copiesOf(counts, tile);
  return Math.floor(size / 3);
}

/** For all forms but sets and a pair; `limit` if none is nearer than that. */
function missingForOtherForms(counts: Counts, sets: number, limit: number): number {
  if (sets < 3) return limit;
  const kinds = kindsIn(counts);
  let fewest = limit;
  if (sets === 4) {
    fewest = Math.min(
      fewest,
      missingForSevenPairs(counts),
      missingForThirteenOrphans(counts, kinds),
      missingForHonorsAndKnitted(kinds),
    );
  }
  for (const { tiles, numbers } of KNITTED_STRAIGHTS) {
    if (countBits(numbers & ~kinds.numbers) < fewest)
      fewest = Math.min(fewest, missingAround(counts, tiles, sets - 3));
  }
  return fewest;
}
