import { ascending, countWhere } from "../base/lists.ts";
import { FALSE_ALARMS, judgeSeries } from "./series-verdict.ts";
import { type AuditedWall, Series } from "./totals.ts";

/** A run that is this far past the line is taken to stay there. */
const SETTLED = 1e-7;
const GROWTH = 1.12;

/**
 * How many trials it takes until nine runs in ten are suspect, and stay so. Undefined if that is more than `most`.
 * Each call of `begin` starts a run, and gives a function that brings it to some size and gives its probability.
 */
export function trialsNeeded(
  begin: () => (size: number) => number,
  runs: number,
  most: number,
): number | undefined {
  const spare = Math.floor(runs / 10);
  const sizes: number[] = [];
  for (let run = 0; run < runs; run++) {
    const probabilityAt = begin();
    let caughtAt = Infinity;
    for (let size = 1; ; size = Math.min(most, Math.ceil(size * GROWTH))) {
      const probability = probabilityAt(size);
      caughtAt = probability <= FALSE_ALARMS ? Math.min(caughtAt, size) : Infinity;
      if (probability <= SETTLED || size === most) break;
    }
    sizes.push(caughtAt);
    if (countWhere(sizes, (size) => size === Infinity) > spare) return undefined;
  }
  return sizes.sort(ascending).at(-1 - spare);
}

/** The walls that the battery needs. `next` is given the wall before, or none at the start of a run. */
export function wallsNeeded(
  next: (before?: AuditedWall) => AuditedWall,
  runs: number,
  most: number,
): number | undefined {
  const begin = (): ((size: number) => number) => {
    const series = new Series();
    let wall: AuditedWall | undefined;
    return (size) => {
      while (series.totals.walls < size) {
        wall = next(wall);
        series.add(wall);
      }
      return Math.min(...Object.values(judgeSeries(series.totals).probabilities));
    };
  };
  return trialsNeeded(begin, runs, most);
}
