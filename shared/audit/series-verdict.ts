import { maxBy } from "../base/lists.ts";
import type { Tile } from "../tiles/tile.ts";
import { PILE_COUNT } from "../wall/piles.ts";
import { type Clue, SERIES_TESTS, type SeriesTest } from "./battery/check.ts";
import { totalEnergy } from "./battery/energy-checks.ts";
import { singleWallsClue } from "./battery/single-walls.ts";
import type { Subject } from "./battery/subject.ts";
import { type Figure, figureOf, logEvidence, logSum } from "./evidence.ts";
import { type Reach, reachOf } from "./reach.ts";
import { checksOf, Series, type SeriesTotals } from "./totals.ts";
import { FALSE_ALARM_RATE, type Verdict } from "./wall-verdict.ts";

/** What a failed test found. */
export interface SeriesFinding extends Figure {
  readonly test: SeriesTest;
  readonly subject: Subject;
}

export interface SeriesVerdict {
  readonly verdict: Verdict;
  readonly walls: number;
  readonly meanEnergy: number;
  readonly suspectWalls: number;
  /** How many suspect walls chance alone would give. */
  readonly expectedSuspectWalls: number;
  readonly repeatedWalls: number;
  /** Upper bounds, already multiplied for there being several tests, that hold however often they are read. */
  readonly probabilities: Readonly<Record<SeriesTest, number>>;
  readonly failed: readonly SeriesTest[];
  /** One for each failed test, the likeliest cause first. */
  readonly findings: readonly SeriesFinding[];
  /** Tests that had nothing to look at. */
  readonly untested: readonly SeriesTest[];
  readonly reach: readonly Reach[];
}

/** At most this share of fair series is ever called suspect, by all the tests together. */
export const FALSE_ALARMS = 0.01;
/**
 * Each test's part of them. More goes to those whose biases are faintest, and `walls` needs its part to fail one wall of
 * cut 30. Repeats need none: there are about 10^185 walls.
 */
export const TEST_SHARES: Record<Exclude<SeriesTest, "repeats">, number> = {
  energy: 0.03,
  positions: 0.03,
  walls: 0.25,
  distances: 0.13,
  copies: 0.22,
  memory: 0.08,
  classes: 0.13,
  dice: 0.08,
  flowers: 0.05,
};

/** Walls that depend on each other fail other tests too, by the accidents of the first wall. The last here leads. */
const CAUSES: readonly SeriesTest[] = ["memory", "repeats"];

function cluesOf(totals: SeriesTotals): Map<SeriesTest, Clue> {
  const { walls, suspectWalls, repeatedWalls, rarest } = totals;
  const telling: (Clue & { test: SeriesTest })[] = [];
  for (const checks of checksOf(totals)) {
    for (const { test, share, subject, reading, per = reading.trials } of checks) {
      const evidence = logEvidence(reading);
      if (evidence > -Infinity)
        telling.push({ test, strength: Math.log(share) + evidence, subject, figure: figureOf(reading, per) });
    }
  }
  const clues = new Map<SeriesTest, Clue>();
  for (const test of SERIES_TESTS) {
    const own = telling.filter((clue) => clue.test === test);
    const best = maxBy(own, ({ strength }) => strength);
    if (best) clues.set(test, { ...best, strength: logSum(own.map(({ strength }) => strength)) });
  }
  if (rarest) clues.set("walls", singleWallsClue(walls, suspectWalls, rarest));
  if (repeatedWalls > 0) {
    const figure = { seen: repeatedWalls, expected: 0, deviation: 0 };
    clues.set("repeats", { strength: Infinity, subject: { about: "repeats" }, figure });
  }
  return clues;
}

/** For one wall or more. */
export function judgeSeries(totals: SeriesTotals): SeriesVerdict {
  const { walls, suspectWalls, repeatedWalls } = totals;
  const clues = cluesOf(totals);
  const probabilityOf = (test: SeriesTest): number =>
    Math.min(1, Math.exp(-(clues.get(test)?.strength ?? 0)) / (test === "repeats" ? 1 : TEST_SHARES[test]));
  const failed = SERIES_TESTS.filter((test) => probabilityOf(test) <= FALSE_ALARMS);
  const lookedAt: Partial<Record<SeriesTest, unknown>> = {
    repeats: walls > 1,
    memory: totals.memory.wall,
    dice: totals.dice,
    flowers: totals.flowers,
  };
  return {
    verdict: failed.length > 0 ? "suspect" : "consistent",
    walls,
    meanEnergy: totalEnergy(totals.byEnergy) / walls / PILE_COUNT,
    suspectWalls,
    expectedSuspectWalls: walls * FALSE_ALARM_RATE,
    repeatedWalls,
    probabilities: Object.fromEntries(SERIES_TESTS.map((test) => [test, probabilityOf(test)])) as Record<
      SeriesTest,
      number
    >,
    failed,
    findings: [...clues]
      .filter(([test]) => failed.includes(test))
      .sort(([one, a], [other, b]) => CAUSES.indexOf(other) - CAUSES.indexOf(one) || b.strength - a.strength)
      .map(([test, { subject, figure }]) => ({ test, subject, ...figure })),
    untested: SERIES_TESTS.filter((test) => test in lookedAt && !lookedAt[test] && !failed.includes(test)),
    reach: reachOf(totals),
  };
}

/** Walls in the order in which they were made, from their tiles alone. */
export function judgeWalls(walls: Iterable<readonly Tile[]>): SeriesVerdict {
  const series = new Series();
  for (const tiles of walls) series.add({ tiles });
  return judgeSeries(series.totals);
}
