import { at } from "../base/lists.ts";

/** Best first, by points and then by score. Those equal in both share a place, and keep their order. */
export function rank<Row extends { points: number; score: number }>(
  rows: readonly Row[],
): (Row & { place: number })[] {
  // Shared prizes are thirds at times, which must not differ by the order in which they were added up.
  const lead = (a: Row, b: Row): number => Math.round(1e6 * (a.points - b.points)) || a.score - b.score;
  const sorted = rows.toSorted((a, b) => lead(b, a));
  let place = 0;
  return sorted.map((row, index) => {
    if (index === 0 || lead(at(sorted, index - 1), row) > 0) place = index + 1;
    return { ...row, place };
  });
}
