import { expect, test } from "vitest";
import { closedFormEnergy, pileEnergies } from "../../../shared/audit/energy.ts";
import { PAPER, paperExperiments } from "../../../shared/audit/paper.ts";
import { QuickRandom } from "../../../shared/audit/quick-random.ts";
import { expectedEnergy, Simulation, simulate } from "../../../shared/audit/simulate.ts";
import { parseWall } from "../../../shared/formats/wall-text.ts";

const handCut = (cut, passes) => ({ mode: "hand-cut", version: 1, cut, passes });

test.each([3, 4])("the quick generator gives every order of %d items equally often", (size) => {
  const [random, seen] = [new QuickRandom("orders"), new Map()];
  const orders = size === 3 ? 6 : 24;
  for (let trial = 0; trial < orders * 2000; trial++) {
    const items = Uint8Array.from([0, 1, 2, 3].slice(0, size));
    random.shuffle(items);
    seen.set(items.join(), (seen.get(items.join()) ?? 0) + 1);
  }
  expect(seen.size).toBe(orders);
  for (const times of seen.values()) expect(Math.abs(times - 2000)).toBeLessThan(180);
});

test("the paper's uniform figures reproduce, except its overall deviation", () => {
  const outcome = simulate(paperExperiments("1")[0]);
  outcome.orderedPileMeans.forEach((mean, order) => {
    expect(Math.abs(mean - PAPER.orderedPileMeans[order])).toBeLessThan(1.3);
  });
  expect(Math.abs(outcome.pileDeviation - 16.05)).toBeLessThan(0.4);
  expect(Math.abs(outcome.meanDeviation - 8.02)).toBeLessThan(0.4);
});

test.each([11, 20, 30])("cut %d falls from 240 to its closed form", (cut) => {
  const { meanByPass, meanEnergy } = simulate({ shuffle: handCut(cut, 60), trials: 1500, seed: "s" });
  expect([meanByPass[0], meanByPass[60]]).toEqual([240, meanEnergy]);
  expect(Math.abs(meanEnergy - closedFormEnergy(cut))).toBeLessThan(0.8);
});

test("the expected energy allows for resonance", () => {
  expect(Math.abs(expectedEnergy(handCut(12, 200)) - 146.3)).toBeLessThan(1.5);
});

test("a seed repeats a run, and exported rows hold real walls with their energies", () => {
  const rowsOf = (seed) => {
    const rows = [];
    new Simulation({ shuffle: handCut(11, 3), seed }).runTrial((row) => rows.push(row.split(",")));
    return rows;
  };
  expect(rowsOf("a")).toEqual(rowsOf("a"));
  expect(rowsOf("a")).not.toEqual(rowsOf("b"));
  expect(rowsOf("a").map((row) => row.slice(0, 6).map(Number))).toEqual(
    rowsOf("a").map((row, pass) => [1, pass + 1, ...pileEnergies(parseWall(row[6]))]),
  );
});
