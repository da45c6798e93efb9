import { expect, test } from "vitest";
import { range } from "../../../shared/base/lists.ts";
import { handFromRecord } from "../../../shared/game/recording.ts";
import { formatWall } from "../../../shared/tiles/notation.ts";
import { deriveWall } from "../../../shared/wall/origin.ts";
import { withoutFlowers } from "../../../shared/wall/piles.ts";
import { replayShuffle, tilesAfter } from "../../../shared/wall/replay-shuffle.ts";
import {
  defaultShuffle,
  modeOf,
  parseShuffleKey,
  SHUFFLE_MODES,
  shuffleKey,
  shuffleTiles,
  startsFromLastHand,
} from "../../../shared/wall/shuffles.ts";
import { WASH_SIZES } from "../../../shared/wall/wash.ts";
import { downloads } from "../../release/fixture.ts";
import { randomOf } from "../../support/seeded.ts";

const LAST_HAND = formatWall([...shuffleTiles(defaultShuffle("rng"), randomOf("last hand"))]);
const KEYS = [
  ...SHUFFLE_MODES.map((mode) => shuffleKey(defaultShuffle(mode))),
  ...["hand-cut 1 1 1", "hand-cut 1 34 2", "hand-cut 1 20 3000 last-hand", "wash 1 1", "wash 1 3000"],
];

function wallOf(key) {
  const shuffle = parseShuffleKey(key);
  const start = startsFromLastHand(shuffle) ? LAST_HAND : undefined;
  return deriveWall({
    kind: "ceremony",
    terms: { game: "steps", hand: 2, shuffle, flowers: true, start },
    seed: "ab".repeat(32),
    contributions: [{ value: "07".repeat(32) }, {}, {}, {}],
  });
}
const stepsOf = (key) => replayShuffle(wallOf(key).origin, []).steps;

test.each(KEYS)("the last step of %s is the wall without its flowers", (key) => {
  const { origin, tiles } = wallOf(key);
  const { start, steps, endsAsRecorded } = replayShuffle(origin, tiles);
  expect([...tilesAfter(start, steps.at(-1))]).toEqual(withoutFlowers(tiles));
  expect(endsAsRecorded).toBe(true);
  expect(steps.filter(({ order }) => new Set(order).size !== 136)).toEqual([]);
});

test.each(KEYS)("the steps of %s use up the same random numbers as its shuffle", (key) => {
  const [shuffle, stepped, whole] = [parseShuffleKey(key), randomOf(key), randomOf(key)];
  modeOf(shuffle).steps(shuffle, stepped);
  shuffleTiles(shuffle, whole);
  expect(stepped.below(65_536)).toBe(whole.below(65_536));
});

test("every wall that the first release stored is replayed, boards included, and a changed one is not", () => {
  const walls = downloads
    .map((text) => JSON.parse(text))
    .flatMap((game) => game.hands.map((hand) => handFromRecord(game, hand).wall));
  expect(new Set(walls.map(({ origin }) => origin.kind))).toEqual(new Set(["ceremony", "board"]));
  expect(walls.filter(({ origin, tiles }) => !replayShuffle(origin, tiles).endsAsRecorded)).toEqual([]);
  const [{ origin, tiles }] = walls;
  expect(replayShuffle(origin, tiles.toReversed()).endsAsRecorded).toBe(false);
  expect(replayShuffle({ ...origin, seed: "00".repeat(32) }, tiles).endsAsRecorded).toBe(false);
});

test("each swap is the one that the stream drew", () => {
  const [shuffle, random, order] = [defaultShuffle("rng"), randomOf("swaps"), range(136)];
  const drawn = range(135).map((done) => {
    const [place, other] = [135 - done, random.below(136 - done)];
    [order[place], order[other]] = [order[other], order[place]];
    return [[...order], [order[place], order[other]]];
  });
  const steps = modeOf(shuffle).steps(shuffle, randomOf("swaps"));
  expect(steps.map((step) => [[...step.order], [...step.taken]])).toEqual(drawn);
});

test("a pass puts the tiles that it took on the fronts, and leaves the fixed ones", () => {
  for (const { order, taken, fixed } of stepsOf("hand-cut 1 11 30").slice(1)) {
    expect(order.filter((_, place) => place % 34 < 11).sort()).toEqual(taken.toSorted());
    expect(fixed.filter((tile) => order[tile] === tile)).toHaveLength(40);
  }
});

test("a stroke takes the tiles under the palm, and moves no others", () => {
  const steps = stepsOf("wash 1 60");
  expect(steps.map(({ kind }) => kind)).toEqual(["start", "spread", ...range(60).fill("stroke"), "pick-up"]);
  for (const index of range(60, 2)) {
    const [{ xs, ys }, { spots, palm, taken }] = [steps[index - 1].spots, steps[index]];
    const under = range(136).filter(
      (tile) => Math.hypot(xs[tile] - palm.x, ys[tile] - palm.y) <= WASH_SIZES.palmRadius,
    );
    const moved = range(136).filter((tile) => xs[tile] !== spots.xs[tile] || ys[tile] !== spots.ys[tile]);
    expect([...taken]).toEqual(under);
    expect(under).toEqual(expect.arrayContaining(moved));
  }
  expect(steps.at(-2).order).toEqual(steps.at(-1).order);
});
