import fc from "fast-check";
import { expect, test } from "vitest";
import { scoreTicks, shorten, spreadLabels } from "../../client/ui/score-chart-layout.ts";

const four = (value) => fc.array(value, { minLength: 4, maxLength: 4 });

test("the rules take in every score and zero, and are few", () => {
  expect(scoreTicks([0, 0, 0, 0], 5)).toEqual([-5, 0, 5]);
  fc.assert(
    fc.property(four(fc.integer({ min: -3000, max: 3000 })), (scores) => {
      const ticks = scoreTicks(scores, 5);
      expect(ticks).toContain(0);
      expect(ticks[0]).toBeLessThanOrEqual(Math.min(...scores));
      expect(ticks.at(-1)).toBeGreaterThanOrEqual(Math.max(...scores));
      expect(ticks.length).toBeLessThanOrEqual(8);
    }),
  );
});

test("labels keep their order, their distance and the frame, and move only if they must", () => {
  expect(spreadLabels([90, 20, 50, 50], 10, 0, 100)).toEqual([90, 20, 45, 55]);
  fc.assert(
    fc.property(four(fc.integer({ min: 10, max: 100 })), (wanted) => {
      const placed = spreadLabels(wanted, 15, 10, 100);
      expect(Math.min(...placed)).toBeGreaterThanOrEqual(10);
      expect(Math.max(...placed)).toBeLessThanOrEqual(100.001);
      for (const [a, b] of [
        [0, 1],
        [0, 2],
        [0, 3],
        [1, 2],
        [1, 3],
        [2, 3],
      ])
        expect((placed[b] - placed[a]) * (wanted[a] <= wanted[b] ? 1 : -1)).toBeGreaterThan(14.999);
    }),
  );
});

test("a long name is cut between its characters", () => {
  expect(["Plum", "Bartholomew", "🀄🀄🀄🀄🀄🀄"].map((name) => shorten(name, 4))).toEqual([
    "Plum",
    "Barth…",
    "🀄🀄🀄…",
  ]);
});
