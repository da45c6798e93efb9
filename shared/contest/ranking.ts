import { countWhere } from "../base/lists.ts";

/** Best first, by points and then by score. Those equal in both share a place, and keep their order. */
export function rank<Row extends { points: number; score: number }>(
  rows: readonly Row[],
): (Row & { place: number })[] {
  // Shared prizes are thirds at times, which must not differ by the order in which they were added up.
  const lead = (a: Row, b: Row): number => Math.round(1e6 * (a.points - b.points)) || a.score - b.score;
  return rows
    .toSorted((a, b) => lead(b, a))
    .map((row) => ({ ...row, place: 1 + countWhere(rows, (other) => lead(other, row) > 0) }));
}
