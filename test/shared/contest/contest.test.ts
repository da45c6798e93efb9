import { expect, test } from "vitest";
import { range, sum } from "../../../shared/base/lists.ts";
import { eventStandings } from "../../../shared/contest/event.ts";
import { seatTables } from "../../../shared/contest/pairing.ts";
import { scoreRound } from "../../../shared/contest/round-scores.ts";
import { lineUp } from "../../../shared/contest/seating.ts";
import { estimate } from "../../../shared/contest/statistics.ts";
import { ALL_SEATINGS, noTotals, rankingPoints } from "../../../shared/contest/tournament.ts";
import { randomOf } from "../../support/seeded.ts";

const repeats = (tables, earlier) =>
  sum(
    tables.flatMap((table) =>
      earlier
        .map((old) => table.filter((entrant) => old.includes(entrant)).length)
        .map((shared) => (shared * (shared - 1)) / 2),
    ),
  );

test("there are 24 seatings, and equal sums share their ranking points", () => {
  expect(new Set(ALL_SEATINGS.map(String)).size).toBe(24);
  const points = (...scores) => rankingPoints({ totals: scores.map((score) => ({ ...noTotals(), score })) });
  expect(points(-5, 30, 0, -25)).toEqual([2, 4, 3, 1]);
  expect(points(10, 10, 10, -30)).toEqual([3, 3, 3, 1]);
  expect(points(9, -4, -4, -1)).toEqual([4, 1.5, 1.5, 3]);
});

test("Swiss tables follow the standings, until that would repeat a meeting", () => {
  const first = seatTables(range(16), [4, 4, 4, 4], []);
  expect(first.flat()).toEqual(range(16));
  const second = seatTables(range(16), [4, 4, 4, 4], first);
  expect([repeats(second, first), second[0]]).toEqual([0, [0, 4, 8, 12]]);
});

test("no way to seat eight has fewer repeats", () => {
  const random = randomOf("pairing");
  const splits = range(256)
    .map((bits) => [0, 1].map((side) => range(8).filter((entrant) => ((bits >> entrant) & 1) === side)))
    .filter(([table]) => table.length === 4);
  const earlier = [];
  for (const _ of range(6)) {
    const ranked = range(8);
    random.shuffle(ranked);
    const tables = seatTables(ranked, [4, 4], earlier);
    expect(repeats(tables, earlier)).toBe(Math.min(...splits.map((split) => repeats(split, earlier))));
    earlier.push(...tables);
  }
});

test("an interval is Student's", () => {
  const { mean, ci95 } = estimate([2, 4, 4, 4, 5, 5, 7, 9]);
  expect([mean, Number(ci95.toFixed(2))]).toEqual([5, 1.79]);
  expect(estimate([3]).ci95).toBeNull();
});

test("an event spreads its people evenly, and one person in a duplicate event gets a table of bots to compare with", () => {
  const people = (count, duplicate) =>
    lineUp(range(count), [], duplicate).map((lineup) => lineup.filter((number) => number !== null).length);
  expect([people(4, false), people(5, false), people(10, false), people(1, true)]).toEqual([
    [4],
    [3, 2],
    [4, 3, 3],
    [1, 0],
  ]);
});

test("in a duplicate round a seat is ranked against the same seat elsewhere, and not against its own table", () => {
  const tables = [[[-8, 34, -18, -8]], [[-20, 36, -8, -8]], [[-30, 90, -30, -30]]].map((payments, table) => ({
    lineup: range(4, 4 * table),
    payments,
  }));
  expect(scoreRound(tables, { duplicate: true }).map(({ points }) => points)).toEqual([
    [4, 0, 2, 3],
    [2, 2, 4, 3],
    [0, 4, 0, 0],
  ]);
  const scored = scoreRound(tables, { duplicate: false });
  expect(scored[0].points).toEqual([1.5, 4, 0, 1.5]);
  const standings = eventStandings([0, 1, 5, 20], [{ tables: scored }]);
  expect(standings.map(({ number, place, rounds }) => [number, place, rounds])).toEqual([
    [5, 1, [4]],
    [1, 2, [4]],
    [0, 3, [1.5]],
    [20, 4, [null]],
  ]);
});
