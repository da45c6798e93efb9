import { expect, test } from "vitest";
import { nextTitle } from "../../../shared/contest/next-title.ts";
import { nightResult, runningPoints, seasonStandings } from "../../../shared/contest/season.ts";

const played = (name, points, score, more) => ({ name, ...more, result: { points, score, place: 1 } });
const absent = (name, points = 0) => ({ name, result: { points, score: 0, absent: true } });
const summary = (rows) => rows.map(({ place, name, points, score }) => `${place} ${name} ${points} ${score}`);

test("the best nights are by points, then score, then the earlier; and the chart follows the rule", () => {
  const nights = [
    [1, 50],
    [2, -9],
    [2, 5],
    [2, 5],
    [4, 0],
  ].map(([points, score]) => [played("A", points, score)]);
  const [row] = seasonStandings(nights, [], 2);
  expect(row).toMatchObject({ points: 6, score: 5 });
  expect(row.nights.map(({ dropped }) => !dropped)).toEqual([false, false, true, false, true]);
  expect(runningPoints(row.nights, 2)).toEqual([1, 3, 4, 4, 6]);
  expect(runningPoints(row.nights)).toEqual([1, 3, 5, 7, 11]);
});

test("thirds that add up alike share a place", () => {
  const nights = [
    [played("A", 7 / 3, 0), played("B", 7, 0), played("C", 1, 99)],
    [played("A", 7 / 3, 0)],
    [played("A", 7 / 3, 0)],
  ];
  expect(seasonStandings(nights, []).map(({ place }) => place)).toEqual([1, 1, 3]);
});

test("staying away replaces no bad night and earns no row, but a penalty for it counts", () => {
  const nights = [[played("A", 0, -80), absent("B"), absent("C", -1)], [absent("A")]];
  const rows = seasonStandings(nights, [], 1);
  expect(summary(rows)).toEqual(["1 A 0 -80", "2 C -1 0"]);
  expect(rows[0].nights[1]).toEqual({ points: 0, score: 0, absent: true });
});

test("someone who played no hand is not given their stand-in's score", () => {
  const row = {
    number: 0,
    place: 4,
    points: 0,
    score: 60,
    rounds: [0, null],
    absent: true,
    absentRounds: [1],
  };
  expect(nightResult(row)).toEqual({ points: 0, score: 0, absent: true });
  expect(nightResult({ ...row, points: 2, rounds: [0, 2] })).toEqual({ points: 2, score: 60, place: 4 });
  expect(nightResult({ number: 0, place: 1, points: 0, score: 0, rounds: [null] })).toBeUndefined();
});

test("a guest cannot play as a member by taking their name, and two entries in a night are one night", () => {
  const ann = played("Ann", 1, 0, { person: "p" });
  const nights = [[ann, played("ＡＮＮ", 2, 0, { addedByHost: true })], [played("ann", 4, 0)], [ann]];
  expect(summary(seasonStandings(nights, [{ person: "p", name: "Ann" }], 1))).toEqual([
    "1 ann 4 0",
    "2 Ann 3 0",
  ]);
});

test.each([
  ["Club night", "Club night 2"],
  ["Night 9", "Night 10"],
  ["Night #09", "Night #10"],
  ["League (week 3)", "League (week 4)"],
  ["2026 春季 第3周", "2026 春季 第4周"],
  ["第 1 赛季第 12 场", "第 1 赛季第 13 场"],
  ["Spring 2026", "Spring 2026 2"],
  ["Friday 2026-03-06", "Friday 2026-03-06 2"],
  ["Friday March 6", "Friday March 6 2"],
  ["Marathon 6", "Marathon 7"],
  ["🀄".repeat(15), `${"🀄".repeat(14)} 2`],
])("after %s comes %s", (title, next) => {
  expect(nextTitle(title, 30)).toBe(next);
});

test("a title that is taken is passed over", () => {
  expect(nextTitle("Night 1", 60, ["night 2", "Night 3"])).toBe("Night 4");
});

test.each([
  [{ points: 4, score: 50 }, { points: -2, score: 0 }, "1 A 2 50"],
  [{ points: 0, score: -100 }, { points: 0, score: -10 }, "1 A 0 -110"],
])("the best night is one that was played, and an absence keeps its penalty", (night, penalty, total) => {
  const away = { name: "A", result: { ...penalty, absent: true } };
  const rows = seasonStandings([[played("A", night.points, night.score)], [away]], [], 1);
  expect(summary(rows)).toEqual([total]);
  expect(rows[0].nights.some(({ dropped }) => dropped)).toBe(false);
});
