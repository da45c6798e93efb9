import type { Tile } from "../tiles/tile.ts";
import { PILE_COUNT } from "../wall/piles.ts";
import {
  energyMeanTest,
  energyShapeTest,
  meanTotal,
  positionsTest,
  rarestWallTest,
  suspectCountTest,
  worstPlaceTest,
} from "./series-tests.ts";
import { Series, type SeriesTotals } from "./totals.ts";
import { FALSE_ALARM_RATE, type Verdict } from "./wall-verdict.ts";

export const SERIES_TESTS = ["energy", "positions", "walls", "repeats"] as const;
export type SeriesTest = (typeof SERIES_TESTS)[number];

export interface SeriesVerdict {
  readonly verdict: Verdict;
  readonly walls: number;
  readonly meanEnergy: number;
  readonly suspectWalls: number;
  /** How many suspect walls chance alone would give. */
  readonly expectedSuspectWalls: number;
  readonly repeatedWalls: number;
  /** Upper bounds, already multiplied for there being several tests. */
  readonly probabilities: Readonly<Record<SeriesTest, number>>;
  readonly failed: readonly SeriesTest[];
}

/** At most this share of fair series is called suspect, by all the tests together. */
const SERIES_FALSE_ALARMS = 0.01;
const TEST_COUNT = 6;

/** For one wall or more. */
export function judgeSeries(totals: SeriesTotals): SeriesVerdict {
  const { walls, suspectWalls, repeatedWalls } = totals;
  const either = (...tests: ((totals: SeriesTotals) => number)[]): number =>
    Math.min(1, ...tests.map((test) => TEST_COUNT * test(totals)));
  const probabilities = {
    energy: either(energyMeanTest, energyShapeTest),
    positions: either(positionsTest, worstPlaceTest),
    walls: either(suspectCountTest, rarestWallTest),
    // There are about 10^185 walls.
    repeats: repeatedWalls > 0 ? 0 : 1,
  };
  const failed = SERIES_TESTS.filter((test) => probabilities[test] <= SERIES_FALSE_ALARMS);
  return {
    verdict: failed.length > 0 ? "suspect" : "consistent",
    walls,
    meanEnergy: meanTotal(totals) / PILE_COUNT,
    suspectWalls,
    expectedSuspectWalls: walls * FALSE_ALARM_RATE,
    repeatedWalls,
    probabilities,
    failed,
  };
}

export function judgeWalls(walls: Iterable<readonly Tile[]>): SeriesVerdict {
  const series = new Series();
  for (const wall of walls) series.add(wall);
  return judgeSeries(series.totals);
}
