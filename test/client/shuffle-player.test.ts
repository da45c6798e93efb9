import { describe, expect, test } from "vitest";
import { layoutOf } from "../../client/pages/shuffle-player/layout.ts";
import { movementTo, pictureOf } from "../../client/pages/shuffle-player/poses.ts";
import { advance, timeSteps } from "../../client/pages/shuffle-player/timeline.ts";
import { sum } from "../../shared/base/lists.ts";
import { startOrder } from "../../shared/wall/shuffle-step.ts";
import { modeOf, parseShuffleKey } from "../../shared/wall/shuffles.ts";
import { randomOf } from "../support/seeded.ts";

describe.each([
  "rng 1",
  ...["1 1", "11 4", "11 30", "34 3000"].map((setting) => `hand-cut 1 ${setting}`),
  ...[1, 5, 60, 3000].map((strokes) => `wash 1 ${strokes}`),
])("%s", (key) => {
  const shuffle = parseShuffleKey(key);
  const steps = [{ kind: "start", order: startOrder() }, ...modeOf(shuffle).steps(shuffle, randomOf(key))];

  test.each([false, true])("plays to its end in 8 to 12 seconds (reduced motion: %s)", (still) => {
    const timeline = timeSteps(steps, still);
    const ms = Math.round(sum(timeline.map((timed) => timed.ms)));
    expect(ms).toBeGreaterThanOrEqual(8000);
    expect(ms).toBeLessThanOrEqual(12_000);
    expect(timeline.filter(({ to }, index) => to <= (timeline[index - 1]?.to ?? 0))).toEqual([]);
    const after = (elapsed) => advance(timeline, { step: 0, fraction: 0 }, elapsed);
    expect(after(ms - 10).step).toBeLessThan(steps.length - 1);
    expect(after(ms + 10)).toEqual({ step: steps.length - 1, fraction: 0 });
  });

  test.each([false, true])("no tile jumps, or leaves the felt (narrow: %s)", (narrow) => {
    const [layout, timeline] = [layoutOf(steps, narrow), timeSteps(steps, false)];
    const apart = (one, other) =>
      Math.max(
        ...one.tiles.map(({ x, y }, tile) => Math.hypot(x - other.tiles[tile].x, y - other.tiles[tile].y)),
      );
    const isOff = ({ x, y }) => !(x > 0.5 && x < layout.width - 0.5 && y > 0.6 && y < layout.height - 0.6);
    timeline.forEach(({ to, ms }, index) => {
      const from = timeline[index - 1]?.to ?? 0;
      const pictures = [from, to].map((step) => pictureOf(layout, steps[step], []));
      const movement = movementTo(layout, pictures, { step: steps[to], ms, single: to === from + 1 });
      expect(apart(movement(0), pictures[0]) + apart(movement(1), pictures[1])).toBeCloseTo(0);
      expect([0.35, 0.5, 0.7, 1].flatMap((fraction) => movement(fraction).tiles.filter(isOff))).toEqual([]);
    });
  });
});
