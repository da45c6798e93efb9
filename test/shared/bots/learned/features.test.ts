import { deepStrictEqual, notDeepStrictEqual } from "node:assert";
import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { fanDistances, TILE_FAN } from "../../../../shared/analysis/fan-distance.ts";
import { positionOf } from "../../../../shared/analysis/position.ts";
import { ascending, countWhere, range, sum } from "../../../../shared/base/lists.ts";
import { ACTION_COUNT, ACTIONS, actionOf } from "../../../../shared/bots/learned/actions.ts";
import { FEATURE_FIELDS, FEATURE_GROUPS, featuresOf } from "../../../../shared/bots/learned/features.ts";
import { PLANE_UNIT } from "../../../../shared/bots/learned/planes.ts";
import { forcedMove } from "../../../../shared/bots/policy.ts";
import { dealHand } from "../../../../shared/game/draw.ts";
import { step } from "../../../../shared/game/engine.ts";
import { awaitedSeats, legalMoves } from "../../../../shared/game/legal.ts";
import { parseAction } from "../../../../shared/game/move.ts";
import { viewOf } from "../../../../shared/game/view.ts";
import { formatTile, formatTiles, parseTile } from "../../../../shared/tiles/notation.ts";
import { KIND_COUNT, KINDS } from "../../../../shared/tiles/tile.ts";
import { buildWall } from "../../../../shared/wall/wall.ts";
import { play, rig } from "../../../support/rig.ts";
import { eagerMove, keyOf, randomOf } from "../../../support/seeded.ts";
import { sized } from "../../../support/size.ts";

function featuresFor(state, seat) {
  const view = viewOf(state, seat);
  return featuresOf(view, legalMoves(state, seat));
}

/** Unforced decisions of hands that are full of claims and kongs, under both rules. */
function* decisions(hands) {
  const random = randomOf("decisions");
  for (const hand of range(hands)) {
    const duplicate = hand % 2 === 0;
    let state = dealHand({
      wall: buildWall(keyOf(hand), { mode: "rng" }, !duplicate),
      prevalent: hand % 4,
      duplicate,
    });
    while (state.phase.kind !== "over") {
      const [seat] = awaitedSeats(state);
      const options = legalMoves(state, seat);
      if (!forcedMove(viewOf(state, seat), options)) yield { state, seat };
      state = step(state, { seat, move: eagerMove(random, options) });
    }
  }
}

function planeOf(features, group, index) {
  const names = Object.keys(FEATURE_GROUPS);
  const start = sum(names.slice(0, names.indexOf(group)).map((name) => FEATURE_GROUPS[name].planes)) + index;
  return [...features.planes.subarray(start * KIND_COUNT, (start + 1) * KIND_COUNT)].map(
    (cell) => cell / PLANE_UNIT,
  );
}

const tilesWhere = (plane, test) => formatTiles(KINDS.filter((tile) => test(plane[tile])));

test("there are 115 actions: 34 discards, 45 chows, a pung, 34 kongs and a pass", () => {
  const counts = ["discard", "chow", "pung", "kong", "pass"].map((word) =>
    countWhere(ACTIONS, ({ kind }) => kind.endsWith(word)),
  );
  expect([ACTION_COUNT, counts]).toEqual([115, [34, 45, 1, 34, 1]]);
});

test.each([
  ["chow 3p", "3p", "adjacent-chow 4p"],
  ["chow 3p", "4p", "gapped-chow 3p"],
  ["chow 3p", "5p", "adjacent-chow 3p"],
  ["chow 7s", "7s", "adjacent-chow 8s"],
  ["kong", "5z", "kong 5z"],
  ["added-kong 1m", undefined, "kong 1m"],
  ["concealed-kong 9s", undefined, "kong 9s"],
])("%s on %s is the action %s", (move, offered, name) => {
  const { kind, tile } = ACTIONS[actionOf(parseAction(`E ${move}`).move, offered && parseTile(offered))];
  expect(`${kind} ${formatTile(tile)}`).toBe(name);
});

test("changing hidden tiles changes no feature, and changing a seen one does", () => {
  const random = randomOf("hidden");
  const anyTile = () => random.below(KIND_COUNT);
  let checked = 0;
  for (const { state, seat } of decisions(sized(1, 4))) {
    const redeal = (other) => ({
      ...other,
      concealed: other.concealed.map(anyTile).sort(ascending),
      melds: other.melds.map((meld) =>
        meld.kind === "concealed-kong" ? { ...meld, tile: anyTile() } : meld,
      ),
    });
    const hidden = {
      ...state,
      wall: { ...state.wall, tiles: state.wall.tiles.map(anyTile) },
      seats: state.seats.map((other, index) => (index === seat ? other : redeal(other))),
      phase: {
        ...state.phase,
        options: state.phase.options?.map((moves, index) => (index === seat ? moves : [])),
      },
    };
    const features = featuresFor(state, seat);
    // Node compares typed arrays at once, where `expect` walks through them.
    deepStrictEqual(featuresFor(hidden, seat), features);
    const inNextRound = featuresFor({ ...state, prevalent: (state.prevalent + 1) % 4 }, seat);
    notDeepStrictEqual(inNextRound.planes, features.planes);
    checked++;
  }
  expect(checked).toBeGreaterThan(sized(50, 300));
});

// People's models were trained on these numbers. To change them takes a new version.
test("version 1 of the features stays as it was released", () => {
  const hash = createHash("sha256");
  for (const { state, seat } of decisions(2))
    for (const numbers of Object.values(featuresFor(state, seat)))
      hash.update(Array.from(numbers, (number) => Math.round(1000 * number)).join());
  expect(hash.digest("hex").slice(0, 16)).toBe("f385dc2f7ddb135f");
});

test("each legal move has an action of its own, and every feature is a number of the stated shape", () => {
  for (const { state, seat } of decisions(sized(2, 6))) {
    const features = featuresFor(state, seat);
    const legal = features.legal.filter((action) => action < ACTION_COUNT);
    expect(new Set(legal).size).toBe(legalMoves(state, seat).length);
    for (const [name, { shape }] of Object.entries(FEATURE_FIELDS)) {
      expect(features[name].length).toBe(shape.reduce((size, length) => size * length));
      expect(features[name].every(Number.isFinite)).toBe(true);
    }
    // A group that filled too few planes would leave the last ones empty.
    if (state.phase.kind === "turn") expect(Math.max(...planeOf(features, "search", 1))).toBeGreaterThan(0);
  }
});

test("the planes show the hand, the offer, the tiles that could chow it, and the nearest hand with each fan", () => {
  const state = play(
    rig({ east: "1199m 1199p 11z 334z 3s", south: "234m 234p 245s 7s 88p 7z" }),
    "E discard 3s",
  );
  const features = featuresFor(state, 1);
  expect(tilesWhere(planeOf(features, "base", 1), Boolean)).toBe("8p");
  expect([3, 4].map((plane) => tilesWhere(planeOf(features, "available", plane), Boolean))).toEqual([
    "3s",
    "245s",
  ]);

  const triple = planeOf(features, "look-ahead", TILE_FAN.indexOf("mixed-triple-chow"));
  expect(tilesWhere(triple, (cell) => cell < 0)).toBe("36s");
  expect(tilesWhere(triple, (cell) => cell > 0)).toBe("234m2348p2457s");
  expect(planeOf(features, "look-ahead", TILE_FAN.indexOf("big-four-winds")).some(Boolean)).toBe(false);
});

test("a search within so many tiles finds just the fan that the full one puts that near", () => {
  for (const { state, seat } of decisions(1)) {
    const position = positionOf(viewOf(state, seat));
    expect(fanDistances(position, 4)).toEqual(fanDistances(position).filter(({ distance }) => distance <= 4));
  }
});
