import { ascending, at, range, sum } from "../base/lists.ts";

type Tables = readonly (readonly number[])[];

/** The search for the very fewest repeats gives up after this many steps, and keeps the best that it has found. */
const MAX_STEPS = 300_000;

/**
 * Swiss seating. Puts `ranked`, best first, at tables of these sizes with the fewest repeat meetings, and within
 * that keeps neighbours in the standings together. `earlier` holds the tables of all earlier rounds.
 */
export function seatTables(ranked: readonly number[], sizes: readonly number[], earlier: Tables): number[][] {
  const count = ranked.length;
  const placeOf = new Map(ranked.map((entrant, place) => [entrant, place]));
  const met = range(count).map(() => new Uint16Array(count));
  for (const table of earlier) {
    const places = table.flatMap((entrant) => placeOf.get(entrant) ?? []);
    for (const a of places) for (const b of places) if (a !== b) at(met, a)[b] = at(at(met, a), b) + 1;
  }
  const repeatsWith = (place: number, table: readonly number[]): number =>
    sum(table.map((other) => at(at(met, place), other)));
  const best = search(sizes, bySwapping(sizes, repeatsWith), repeatsWith);
  return best.map((table) => table.toSorted(ascending).map((place) => at(ranked, place)));
}

type Repeats = (place: number, table: readonly number[]) => number;

const totalRepeats = (tables: Tables, repeatsWith: Repeats): number =>
  sum(tables.flatMap((table) => table.map((place) => repeatsWith(place, table)))) / 2;

/** Starts from the standings in order, and swaps any two who lower the repeats by it, near tables first. */
function bySwapping(sizes: readonly number[], repeatsWith: Repeats): Tables {
  const tables = sizes.map((size, table) => range(size, sum(sizes.slice(0, table))));
  for (let gap = 1; gap < tables.length; gap++) {
    let swapped = false;
    for (let upper = 0; upper + gap < tables.length; upper++) {
      const [one, other] = [at(tables, upper), at(tables, upper + gap)];
      for (const [i, j] of range(one.length)
        .reverse()
        .flatMap((i) => range(other.length).map((j) => [i, j] as const))) {
        const [a, b] = [at(one, i), at(other, j)];
        const after = repeatsWith(a, other) + repeatsWith(b, one) - 2 * repeatsWith(a, [b]);
        if (after >= repeatsWith(a, one) + repeatsWith(b, other)) continue;
        [one[i], other[j], swapped] = [b, a, true];
      }
    }
    if (swapped) gap = 0;
  }
  return tables;
}

/** Branch and bound, filling each table from the highest placed who are left. */
function search(sizes: readonly number[], start: Tables, repeatsWith: Repeats): Tables {
  const tables: number[][] = sizes.map(() => []);
  const seated = new Uint8Array(sum(sizes));
  let [best, steps] = [start, 0];
  // One more than the start's, so that an equal seating which is nearer to the standings replaces it.
  let bound = totalRepeats(start, repeatsWith) + 1;
  const fill = (index: number, repeats: number): void => {
    const table = tables[index];
    if (!table) [best, bound] = [tables.map((full) => [...full]), repeats];
    else if (table.length === sizes[index]) fill(index + 1, repeats);
    else {
      for (
        let place = (table.at(-1) ?? -1) + 1;
        place < seated.length && repeats < bound && steps++ < MAX_STEPS;
        place++
      ) {
        if (seated[place]) continue;
        const more = repeats + repeatsWith(place, table);
        [seated[place], table[table.length]] = [1, place];
        if (more < bound) fill(index, more);
        seated[table.pop() as number] = 0;
        // Where all tables left are of one size, the best placed player may as well be at the first.
        if (table.length === 0 && sizes[index] === sizes.at(-1)) break;
      }
    }
  };
  fill(0, 0);
  return best;
}
