import { expect, test } from "vitest";
import { range, sum } from "../../../shared/base/lists.ts";
import { lookahead } from "../../../shared/bots/lookahead.ts";
import { seated, standIn } from "../../../shared/bots/policy.ts";
import { seededDeal } from "../../../shared/game/hand.ts";
import { parseAction } from "../../../shared/game/move.ts";
import { playHand } from "../../../shared/game/play.ts";
import { choicesOf, gradeOf, judgeChoice, reviewHand } from "../../../shared/review/moves/hand-review.ts";
import { summarise, worstMoves } from "../../../shared/review/moves/summary.ts";
import { buildWall } from "../../../shared/wall/wall.ts";
import { play, rig } from "../../support/rig.ts";
import { keyOf } from "../../support/seeded.ts";

/** East throws away whatever it draws. */
const hands = range(8).map((hand) =>
  playHand(
    seededDeal(buildWall(keyOf(`review ${hand}`), { mode: "rng" }, true), hand % 4),
    (state, seat) => seated(seat === 0 ? standIn : lookahead)(state, seat),
    "player",
  ),
);
const [blind, strong] = [0, 1].map((seat) => hands.map((hand) => reviewHand(hand, seat)));

test("someone who discards blindly loses well over 4 points a hand, and lookahead well under 2", () => {
  expect(summarise(blind).lossPerHand).toBeGreaterThan(8);
  expect(summarise(strong).lossPerHand).toBeLessThan(1);
  expect(summarise(strong).decisions).toBeGreaterThan(60);
});

test("the worst moves come first, and no close call is among them", () => {
  const all = worstMoves(blind, Infinity).map(({ decision }) => decision.cost);
  const { grades } = summarise(blind);
  expect(all).toEqual(all.toSorted((a, b) => b - a));
  expect([all.length, grades.close > 0]).toEqual([grades.mistake + grades["big-mistake"], true]);
  expect([0, 0.99, 1, 3.99, 4].map(gradeOf)).toEqual(["best", "close", "mistake", "mistake", "big-mistake"]);
});

test.each(["stand-in", "timeout"])("moves by %s are priced, but not held against the player", (by) => {
  const [hand] = hands;
  const away = [reviewHand({ ...hand, actions: hand.actions.map((action) => ({ ...action, by })) }, 0)];
  const present = summarise(blind.slice(0, 1));
  expect(present.loss).toBeGreaterThan(0);
  expect(summarise(away)).toMatchObject({
    decisions: 0,
    loss: 0,
    standInMoves: present.decisions,
    standInLoss: present.loss,
  });
  expect(summarise([...away, blind[0]]).lossPerHand).toBe(present.loss);
  expect(worstMoves(away, 5)).toEqual([]);
});

test("the score is that of the hands, and a better deal promises more", () => {
  expect(summarise(blind).score).toBe(sum(hands.map(({ result }) => result.payments[0])));
  const promised = (east) => {
    const state = rig({ east });
    const actions = [{ ...parseAction("E discard 7z"), by: "player" }];
    const decisions = choicesOf([{ state, actions }], 0).map(judgeChoice);
    return summarise([{ seat: 0, payment: 0, penalties: 0, decisions }]).deals;
  };
  expect(promised("234m 234p 24s 678s 88p 7z")).toBeGreaterThan(15);
  expect(promised("1259m 1169p 2289s 47z")).toBeLessThan(0);
});

test("a pass beside a better claim is a decision only where the source says that the player made it", () => {
  const state = play(
    rig({ east: "1199m 1199p 11z 334z 3s", south: "234m 234p 24s 67s 88p 7z", west: "33s 2578m 2567p 567z" }),
    "E discard 3s",
  );
  const choices = (by, other) =>
    choicesOf([{ state, actions: ["S pass", other].map((text) => ({ ...parseAction(text), by })) }], 1)
      .length;
  expect([choices("player", "W pung"), choices("unknown", "W pass")]).toEqual([1, 1]);
  expect([choices("outranked", "W pung"), choices("unknown", "W pung")]).toEqual([0, 0]);
});
