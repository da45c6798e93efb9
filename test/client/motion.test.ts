import { deepStrictEqual } from "node:assert";
import { describe, expect, test } from "vitest";
import { geometryFor } from "../../client/table/layout/geometry.ts";
import { layOut } from "../../client/table/layout/layout.ts";
import { Animator } from "../../client/table/motion/animator.ts";
import { beatsOf } from "../../client/table/motion/beats.ts";
import { planMotion } from "../../client/table/motion/plan.ts";
import { range } from "../../shared/base/lists.ts";
import { greedy } from "../../shared/bots/greedy.ts";
import { UNNAMED_SEATS } from "../../shared/game/hand.ts";
import { eventFor } from "../../shared/game/hand-events.ts";
import { legalMoves } from "../../shared/game/legal.ts";
import { momentsOf } from "../../shared/game/moments.ts";
import { playHand } from "../../shared/game/play.ts";
import { viewOf } from "../../shared/game/view.ts";
import { buildWall } from "../../shared/wall/wall.ts";
import { eagerMove, keyOf, randomOf } from "../support/seeded.ts";
import { sized } from "../support/size.ts";

const geometry = geometryFor({ width: 1280, height: 720, hasRack: true });

/** What one seat is shown of a hand, step by step. Poorly mixed walls make kongs common. */
function stagingsOf(seed, viewer = seed % 4) {
  const [random, duplicate] = [randomOf(`motion ${seed}`), seed % 5 === 4];
  const shuffle = seed % 2 ? { mode: "hand-cut", cut: 20, passes: 1 } : { mode: "rng" };
  const deal = {
    rules: { version: 1, prevalent: 0, scoring: "standard", duplicate },
    seats: UNNAMED_SEATS,
    wall: { ...buildWall(keyOf(seed), shuffle, !duplicate), origin: { kind: "seeded" } },
  };
  const hand = playHand(deal, (state, seat) =>
    seed % 3
      ? eagerMove(random, legalMoves(state, seat))
      : greedy(viewOf(state, seat), legalMoves(state, seat)),
  );
  return momentsOf(hand).map(({ state, events }) => {
    const view = viewOf(state, viewer);
    return {
      geometry,
      tiles: layOut(view, viewer, geometry),
      wall: view.wall,
      events: events.map((event) => eventFor(event, viewer)),
      tempo: 1,
    };
  });
}

const posesOf = (pieces) => Object.fromEntries(pieces.map(({ key, pose }) => [key, pose]));

const HANDS = sized(7, 20);

test(`over ${HANDS} hands, each tile that appears comes from one that left, from the right place and in the events' order`, () => {
  const seen = new Set();
  for (const seed of range(HANDS)) {
    const stagings = stagingsOf(seed);
    for (const [index, { tiles, events }] of stagings.slice(1).entries()) {
      const before = stagings[index];
      const beats = beatsOf(events, 1);
      if (!beats) continue;
      const flights = planMotion(before.tiles, tiles, beats, before.wall);
      const was = new Map(before.tiles.map((tile) => [tile.key, tile]));
      // No tile is made, lost or doubled, and none changes its face.
      const sources = tiles.map(({ key }) => flights.get(key)?.from ?? key);
      deepStrictEqual([seed, index, sources.toSorted()], [seed, index, [...was.keys()].sort()]);
      const changed = tiles.filter(
        ({ face }, place) =>
          ![undefined, face ?? was.get(sources[place]).face].includes(was.get(sources[place]).face),
      );
      deepStrictEqual(changed, []);

      for (const { event, start } of beats) {
        const moved = tiles.filter(
          ({ key }) => flights.get(key)?.start === start && flights.get(key).arc > 0,
        );
        const ways = moved.map(
          ({ key, role, seat }) =>
            `${was.get(flights.get(key).from).role} to ${role}${seat === event.seat ? "" : " of another"}`,
        );
        seen.add(`${event.type}: ${[...new Set(ways)].sort().join(", ")}`);
        if (event.type === "discarded")
          expect(was.get(flights.get(moved[0].key).from).apart).toBe(event.wasDrawn);
      }
    }
  }
  expect([...seen].sort()).toEqual([
    "added-kong: hand to meld",
    "claimed: discard to meld, hand to meld",
    "concealed-kong: hand to meld",
    "discarded: hand to discard",
    "drew: wall to hand",
    "ended: ",
    "flower: wall to flower",
    "won: discard to hand",
    "won: hand to hand",
  ]);
});

describe("the animator", () => {
  const stagings = stagingsOf(2, 0);
  const started = () => {
    const animator = new Animator();
    animator.stage(stagings[0], 0);
    return animator;
  };

  test("starts from where the tiles were, and ends exactly at the layout", () => {
    const animator = started();
    expect(animator.stage(stagings[1], 1000)).toBe(true);
    const places = (pieces) =>
      pieces.map(({ pose: { x, y, z } }) => [x, y, z].map((part) => part.toFixed(6)).join()).sort();
    expect(places(animator.piecesAt(1000))).toEqual(places(stagings[0].tiles));
    expect([animator.isMoving(1100), animator.isMoving(2000)]).toEqual([true, false]);
    expect(posesOf(animator.piecesAt(2000))).toEqual(posesOf(stagings[1].tiles));
  });

  test("is never more than a moment behind, however fast the moves come", () => {
    const animator = started();
    for (const [index, staging] of stagings.slice(1, -1).entries()) animator.stage(staging, 10 * index);
    const later = 10 * stagings.length + 1500;
    expect([animator.isMoving(later), posesOf(animator.piecesAt(later))]).toEqual([
      false,
      posesOf(stagings.at(-2).tiles),
    ]);
  });

  test.each([
    [
      "many events at once",
      { ...stagings[12], events: stagings.slice(1, 13).flatMap(({ events }) => events) },
    ],
    ["a state with no events", { ...stagings[12], events: [] }],
    ["a tab that is hidden, or less motion", { ...stagings[1], tempo: 0 }],
  ])("skips ahead for %s", (_, staging) => {
    const animator = started();
    expect(animator.stage(staging, 1000)).toBe(false);
    expect([animator.isMoving(1000), posesOf(animator.piecesAt(1000))]).toEqual([
      false,
      posesOf(staging.tiles),
    ]);
  });
});
