import { describe, expect, test } from "vitest";
import { geometryFor } from "../../client/table/layout/geometry.ts";
import { layOut } from "../../client/table/layout/layout.ts";
import { openingOf } from "../../client/table/motion/opening.ts";
import { BUILT_MS, MIXED_MS } from "../../client/table/motion/shuffle-acts.ts";
import { TEMPOS } from "../../client/table/motion/tempo.ts";
import { piecesAt } from "../../client/table/motion/track.ts";
import { DEFAULT_TIMEOUTS } from "../../server/table/timeouts.ts";
import { range } from "../../shared/base/lists.ts";
import { dealHand } from "../../shared/game/draw.ts";
import { viewOf } from "../../shared/game/view.ts";
import { shuffleSchema } from "../../shared/wall/shuffles.ts";
import { buildWall } from "../../shared/wall/wall.ts";
import { keyOf } from "../support/seeded.ts";

const geometry = geometryFor({ width: 1280, height: 720, hasRack: true });
const VIEWER = 1;

function opened(shuffle, seed, { duplicate = false, decoy = "decoy" } = {}) {
  const wall = buildWall(keyOf(seed), shuffle, !duplicate);
  const view = viewOf(dealHand({ wall, prevalent: 0, scoring: "standard", duplicate }), VIEWER);
  return { view, ...openingOf(shuffle, decoy, view, VIEWER, geometry) };
}

const looksAt = ({ tracks }, time) => piecesAt(tracks, time).map(({ pose, tone }) => ({ pose, tone }));
const summary = (pieces) => pieces.map(({ face, pose }) => JSON.stringify([face, pose])).sort();

describe.each([
  { mode: "rng" },
  { mode: "wash" },
  { mode: "hand-cut" },
  { mode: "hand-cut", cut: 1, passes: 1 },
  { mode: "hand-cut", cut: 34, passes: 2 },
])("the opening of %j", (options) => {
  const shuffle = shuffleSchema.parse(options);

  test("is the same for every wall until the dice are thrown, with all tiles face down, and follows the decoy", () => {
    const [one, other, again] = [
      opened(shuffle, 1),
      opened(shuffle, 2),
      opened(shuffle, 1, { decoy: "another" }),
    ];
    for (const time of range(BUILT_MS / 50).map((step) => 50 * step)) {
      expect(looksAt(one, time)).toEqual(looksAt(other, time));
      expect(
        piecesAt(one.tracks, time).every(({ shape, pose }) => shape === "palm" || pose.tilt === Math.PI),
      ).toBe(true);
    }
    expect(looksAt(one, 400)).not.toEqual(looksAt(again, 400));
  });

  test.each([false, true])(
    "ends in exactly the table as it was dealt, in the time that a room waits (duplicate: %s)",
    (duplicate) => {
      for (const seed of range(3)) {
        const { view, tracks, duration } = opened(shuffle, seed, { duplicate });
        expect(summary(piecesAt(tracks, duration))).toEqual(summary(layOut(view, VIEWER, geometry)));
        expect(
          piecesAt(tracks, duration - 1)
            .filter(({ shape }) => shape === "die")
            .map(({ face }) => face),
        ).toEqual(duplicate ? [] : view.dice);
        expect(duration * TEMPOS.calm).toBeLessThan(DEFAULT_TIMEOUTS.deal);
      }
    },
  );
});

test("a hand cut of 11 leaves forty dark tiles unmoved, and moves all the others", () => {
  const { tracks } = opened(shuffleSchema.parse({ mode: "hand-cut" }), 1);
  const frames = range(MIXED_MS / 50).map((step) => piecesAt(tracks, 50 * step));
  const unmoved = frames[0].filter(({ pose }, index) => frames.every((frame) => frame[index].pose === pose));
  expect(unmoved).toHaveLength(40);
  expect(frames[0].filter(({ tone }) => tone === "frozen")).toEqual(unmoved);
});
