import { expect, test } from "vitest";
import { range, sum } from "../../../shared/base/lists.ts";
import { eventStandings } from "../../../shared/contest/event.ts";
import { seatedElsewhere } from "../../../shared/contest/lineup.ts";
import { scoreRound } from "../../../shared/contest/round-scores.ts";
import { drawSeating, fitSeating, repeatsAt } from "../../../shared/contest/seating.ts";
import { playerAt } from "../../../shared/game/match.ts";
import { WINDS } from "../../../shared/tiles/tile.ts";
import { randomOf } from "../../support/seeded.ts";

/** From rows by hand and player. */
const bySeat = (hands) => hands.map((row, hand) => WINDS.map((seat) => row[playerAt(seat, hand + 1)]));
const shares = ({ results }) =>
  results.map(({ number, score, points, absent }) => [number, score, points, absent]);
const payments = bySeat([
  [54, -18, -18, -18],
  [-8, 34, -18, -8],
  [-8, -8, 32, -16],
  [0, 0, 0, 0],
]);

test("a seat whose holder never moved is placed last whatever it scored, and one move is enough to count", () => {
  const scored = (...moved) => {
    const attendance = bySeat(moved.map((own) => [own, true, true, true]));
    return scoreRound([{ lineup: [0, 1, 2, null], payments, attendance }], { duplicate: false })[0];
  };
  expect(scored(false, null, false, false).points).toEqual([0, 4, 2, 1]);
  expect(shares(scored(false, null, false, false))[0]).toEqual([0, 38, 0, true]);
  expect(scored(false, false, false, true).points).toEqual([4, 2, 1, 0]);
  expect(scored(null, null, null, null).points).toEqual([4, 2, 1, 0]);
});

test("those who held one seat share its points by their hands, and a no-show's share is lost", () => {
  const substitutions = [
    { player: 1, fromHand: 1, number: 8, replaces: 1 },
    { player: 1, fromHand: 1, number: 5, replaces: 8 },
    { player: 0, fromHand: 2, number: 4, replaces: 0 },
    { player: 2, fromHand: 3, number: 6, replaces: null },
  ];
  const attendance = bySeat(range(4).map((hand) => [hand > 0, true, true, true]));
  const [table] = scoreRound([{ lineup: [4, 5, 6, 3], substitutions, payments, attendance }], {
    duplicate: false,
  });
  expect(shares(table)).toEqual([
    [0, 54, 0, true],
    [4, -16, 3, undefined],
    [1, 0, 0, true],
    [5, 8, 2, undefined],
    [6, 32, 0.5, undefined],
    [3, -42, 0, undefined],
  ]);
});

test("in a duplicate round each holder of a seat earns by their own boards", () => {
  const substitutions = [{ player: 0, fromHand: 2, number: 9, replaces: 0 }];
  const drawn = bySeat(range(4).map(() => [0, 0, 0, 0]));
  const tables = [
    { lineup: [9, null, null, null], substitutions, payments },
    { lineup: [1, null, null, null], payments: drawn },
  ];
  expect(scoreRound(tables, { duplicate: true }).map(shares)).toEqual([
    [
      [0, 54, 1, undefined],
      [9, -16, 0.5, undefined],
    ],
    [[1, 0, 2.5, undefined]],
  ]);
});

test("a penalty of score can cost its own player a place, and a no-show's costs their substitute none", () => {
  const substitutions = [{ player: 0, fromHand: 1, number: 9, replaces: 0 }];
  const points = (number) =>
    scoreRound([{ lineup: [9, 1, 2, 3], substitutions, payments }], {
      duplicate: false,
      deductions: new Map([[number, 40]]),
    })[0].points;
  expect([points(0), points(9)]).toEqual([
    [4, 2, 1, 0],
    [2, 4, 1, 0],
  ]);
});

test("a duplicate round's score leaves out a board that only some tables reached", () => {
  const tables = [3, 2, 0].map((boards, table) => ({
    lineup: [table, null, null, null],
    payments: payments.slice(0, boards),
  }));
  const scores = (commonBoardsOnly) =>
    scoreRound(tables, { duplicate: true, commonBoardsOnly }).map(({ results }) => results[0].score);
  expect([scores(true), scores(false)]).toEqual([
    [46, 46, 0],
    [38, 46, 0],
  ]);
});

test("whoever has held a seat for a moment, or is due at one, can have no other in that round", () => {
  const substitutions = [
    { player: 1, fromHand: 2, number: 8, replaces: null },
    { player: 1, fromHand: 2, number: null, replaces: 8 },
  ];
  const round = [
    { lineup: [0, null, null, null], substitutions },
    { lineup: [1, null, null, null], substitutesDue: [{ player: 2, number: 9 }] },
  ];
  expect([seatedElsewhere(round, round[1], 2), seatedElsewhere(round, round[0], 1)]).toEqual([
    [0, 8, 1],
    [0, 1, 9],
  ]);
});

test("someone who never played is below equals who did, but not someone who missed only a round", () => {
  const round = (...results) => ({ tables: [{ results }] });
  const result = (number, score, absent) => ({ number, score, points: 0, absent });
  const rounds = [
    { ...round(result(0, 50, true), result(1, -60), result(2, 20, true)), leftOut: [3] },
    round(result(1, -10), result(2, -30)),
  ];
  expect(
    eventStandings(range(4), rounds).map(({ number, place, absentRounds }) => [number, place, absentRounds]),
  ).toEqual([
    [2, 1, [1]],
    [1, 2, undefined],
    [0, 3, [1]],
    [3, 3, [1]],
  ]);
});

test("only Swiss seating follows the standings, and only random seating lets people meet again needlessly", () => {
  const earlier = [range(8).map((table) => ({ lineup: range(4).map((row) => 8 * row + table) }))];
  const draw = (method) => drawSeating(method, range(32), earlier, false, () => randomOf("seating"));
  const [swiss, random, fewest] = ["swiss", "random", "fewest-repeats"].map(draw);
  const repeats = (lineups) => sum(lineups.map((lineup) => repeatsAt({ lineup }, earlier)));
  const leaders = (lineups) => lineups[0].toSorted((a, b) => a - b).join() === "0,1,2,3";
  expect([swiss, random, fewest].map((lineups) => [repeats(lineups) > 0, leaders(lineups)])).toEqual([
    [false, true],
    [true, false],
    [false, false],
  ]);
});

test("a plan seats everyone once and moves nobody, whoever comes or goes", () => {
  const random = randomOf("plans");
  for (const trial of range(200)) {
    const [before, after] = [1, 2].map(() => {
      const people = range(14);
      random.shuffle(people);
      return people.slice(0, 1 + (people[13] % 13));
    });
    const duplicate = trial % 2 === 0;
    const plan = drawSeating("random", before, [], duplicate, () => random).map((lineup) => ({ lineup }));
    const fitted = fitSeating(plan, after, duplicate);
    const chairs = (tables) => tables.flatMap(({ lineup }) => lineup);
    expect(
      chairs(fitted)
        .filter((number) => number !== null)
        .sort(),
    ).toEqual(after.toSorted());
    for (const number of after.filter((one) => before.includes(one)))
      expect(chairs(fitted).indexOf(number) % 4).toBe(chairs(plan).indexOf(number) % 4);
    const peopled = fitted.filter(({ lineup }) => lineup.some((number) => number !== null));
    expect(fitted).toHaveLength(Math.max(peopled.length, duplicate ? 2 : 1));
  }
});
