import { sum } from "../base/lists.ts";
import { addCopies, COPIES, type Counts, copiesOf, KINDS, type Tile } from "../tiles/tile.ts";
import { missingForSets } from "./set-distance.ts";
import {
  KNITTED_STRAIGHTS,
  missingForHonorsAndKnitted,
  missingForSevenPairs,
  missingForThirteenOrphans,
} from "./special-forms.ts";

/** Exchanges needed before the concealed tiles are waiting, in any form: 0 is waiting, -1 complete. */
export function shanten(counts: Counts): number {
  const sets = Math.floor(sum(counts) / 3);
  const missing = [missingForSets(counts, sets)];
  if (sets >= 3) missing.push(...KNITTED_STRAIGHTS.map((tiles) => missingAround(counts, tiles, sets - 3)));
  if (sets === 4) {
    missing.push(
      missingForSevenPairs(counts),
      missingForThirteenOrphans(counts),
      missingForHonorsAndKnitted(counts),
    );
  }
  return Math.min(...missing) - 1;
}

/** The draws that lower the shanten. */
export function usefulTiles(counts: Counts): Tile[] {
  const now = shanten(counts);
  return KINDS.filter((tile) => {
    if (copiesOf(counts, tile) === COPIES) return false;
    const drawn = counts.slice();
    addCopies(drawn, tile, 1);
    return shanten(drawn) < now;
  });
}

/** The fewest tiles still to be drawn for all of `core`, `sets` more sets and a pair. */
export function missingAround(counts: Counts, core: readonly Tile[], sets: number): number {
  const rest = counts.slice();
  let missing = 0;
  for (const tile of core) {
    if (copiesOf(rest, tile) > 0) addCopies(rest, tile, -1);
    else missing++;
  }
  return missing + missingForSets(rest, sets);
}
