import { expect, test } from "vitest";
import { rarerOf } from "../../../shared/audit/battery/single-walls.ts";
import { FAIR_MEAN_ENERGY } from "../../../shared/audit/energy.ts";
import {
  agreementProbability,
  energyProbability,
  FAIR_BAND,
  FAIR_SHARES,
} from "../../../shared/audit/fair.ts";
import { seriesSentence, wallSentence } from "../../../shared/audit/sentences.ts";
import { judgeSeries, judgeWalls } from "../../../shared/audit/series-verdict.ts";
import { emptyTotals } from "../../../shared/audit/totals.ts";
import { FALSE_ALARM_RATE, judgeWall } from "../../../shared/audit/wall-verdict.ts";
import { range, sum } from "../../../shared/base/lists.ts";
import { shuffleTiles } from "../../../shared/wall/shuffles.ts";
import { BAD_SHUFFLES } from "../../support/bad-shuffles.ts";
import { randomOf } from "../../support/seeded.ts";

const fairWalls = (count, random) => range(count).map(() => [...shuffleTiles({ mode: "rng" }, random)]);

test("the calibration table agrees with the exact mean and with independent figures", () => {
  expect(sum(FAIR_SHARES.map((share, total) => share * total)) / 4).toBeCloseTo(FAIR_MEAN_ENERGY, 2);
  expect(FAIR_BAND.low).toBeCloseTo(31.5, 0);
  expect(FAIR_BAND.high).toBeCloseTo(68.75, 0);
  expect(agreementProbability(1)).toBeCloseTo(8.48e-5, 6);
  expect([energyProbability(0), energyProbability(960)].every((chance) => chance > 0 && chance < 1e-7)).toBe(
    true,
  );
});

test("on walls from the real shuffle, tail probabilities are calibrated and few walls are suspect", () => {
  const judged = fairWalls(30_000, randomOf("fair")).map(judgeWall);
  const share = (test) => judged.filter(test).length / judged.length;
  for (const level of [0.01, 0.1, 0.5]) {
    expect(Math.abs(share(({ energyProbability }) => energyProbability <= level) / level - 1)).toBeLessThan(
      0.2,
    );
  }
  expect(
    Math.max(
      FALSE_ALARM_RATE,
      share(({ verdict }) => verdict === "suspect"),
    ),
  ).toBeLessThan(0.002);
  expect(new Set(judged.map(({ reason }) => reason))).toEqual(
    new Set(["ordinary", "clumped", "too-even", "agreement"]),
  );
});

test.each(range(30, 1))("every wall of cut %d is suspect, alone and as a series of one", (cut) => {
  const random = randomOf(cut);
  const walls = range(100).map(() => [...shuffleTiles({ mode: "hand-cut", cut: cut, passes: 30 }, random)]);
  expect(new Set([...walls.map((wall) => judgeWall(wall).verdict), judgeWalls([walls[0]]).verdict])).toEqual(
    new Set(["suspect"]),
  );
});

test("cut 30 passes on energy, and the sentence names the place that gives it away", () => {
  const judged = judgeWall([...shuffleTiles({ mode: "hand-cut", cut: 30, passes: 30 }, randomOf("thirty"))]);
  expect(judged.energyProbability).toBeGreaterThan(0.05);
  expect(wallSentence(judged)).toBe(
    "All four piles hold the same tile at place 34: this happens to 1 in 12,000 fair walls.",
  );
});

test.each(Object.keys(BAD_SHUFFLES))("1,000 walls expose %s", (name) => {
  const random = randomOf(name);
  expect(judgeWalls(range(1000).map(() => BAD_SHUFFLES[name](random))).failed).toContain("positions");
});

test("one repeated wall, or one badly mixed wall, spoils a fair series", () => {
  const walls = fairWalls(200, randomOf("spoiled"));
  expect(judgeWalls(walls).verdict).toBe("consistent");
  expect(judgeWalls([...walls, [34, ...walls[7]]])).toMatchObject({ failed: ["repeats"], repeatedWalls: 1 });
  expect(
    judgeWalls([...walls, [...shuffleTiles({ mode: "hand-cut", cut: 11, passes: 30 }, randomOf(1))]]).failed,
  ).toEqual(["walls"]);
});

test("walls picked for their energy fail on energy, although each passes alone", () => {
  const picked = fairWalls(400, randomOf("picked")).filter(
    (wall) => Math.abs(judgeWall(wall).meanEnergy - 49.45) < 5 && judgeWall(wall).verdict === "consistent",
  );
  expect(judgeWalls(picked)).toMatchObject({ failed: ["energy"], suspectWalls: 0 });
});

test("a million walls that fit the table exactly pass on energy, and a shift of one in a hundred does not", () => {
  const counts = FAIR_SHARES.map((share) => Math.round(share * 1_020_000));
  const energyOf = (byEnergy) =>
    judgeSeries({ ...emptyTotals(), walls: sum(counts), byEnergy }).probabilities.energy;
  expect(energyOf({ ...counts })).toBe(1);
  expect(energyOf({ ...[0, 0, ...counts] })).toBeLessThan(1e-6);
});

test.each([1, 2, 4, 16])("one wall of cut 30 spoils a game, as its hand %d", (hand) => {
  const random = randomOf(`late ${hand}`);
  const cut = [...shuffleTiles({ mode: "hand-cut", cut: 30, passes: 30 }, random)];
  expect(judgeWalls(fairWalls(16, random).with(hand - 1, cut)).failed).toEqual(["walls"]);
});

test("a consistent series owns up to a wall that is suspect alone", () => {
  const random = randomOf("alone");
  const cut = [...shuffleTiles({ mode: "hand-cut", cut: 30, passes: 30 }, random)];
  expect(seriesSentence(judgeWalls([...fairWalls(149, random), cut]))).toBe(
    "No test found more than chance explains in these 150 walls. 1 of them is suspect alone, as about 1 fair wall in 1,000 is.",
  );
});

test("all the walls that there may ever be share one allowance", () => {
  const shareAt = (number, wall) =>
    1e-9 /
    rarerOf(undefined, { agreeingPlaces: [], energyProbability: 1, agreementProbability: 1, ...wall }, number)
      .probability;
  const shares = range(100_000, 1).map(
    (number) =>
      shareAt(number, { energyProbability: 1e-9 }) + shareAt(number, { agreementProbability: 1e-9 }),
  );
  expect(sum(shares)).toBeGreaterThan(0.85);
  expect(sum(shares)).toBeLessThan(0.92);
});
