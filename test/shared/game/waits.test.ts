import { expect, test } from "vitest";
import { applyAction } from "../../../shared/game/engine.ts";
import { parseAction } from "../../../shared/game/move.ts";
import { viewOf } from "../../../shared/game/view.ts";
import { shortOfMinimum, valueWaits } from "../../../shared/game/waits.ts";
import { parseTile } from "../../../shared/tiles/notation.ts";
import { movesOf, rig } from "../../support/rig.ts";

const offering = (tile, west) => applyAction(rig({ east: tile, west }), parseAction(`E discard ${tile}`));

test("each wait has its unseen copies, and its points both ways", () => {
  const view = viewOf(offering("6s", "123m456p78s345m33z"), 2);
  expect(valueWaits(view, { concealed: view.own.concealed, melds: [] })).toEqual([
    { tile: parseTile("6s"), unseen: 3, byDiscard: 2, bySelfDraw: 4 },
    { tile: parseTile("9s"), unseen: 4, byDiscard: 10, bySelfDraw: 12 },
  ]);
});

test("a complete hand is said to fall short exactly when the engine offers no win", () => {
  const [short, enough, incomplete] = ["6s", "9s", "1s"].map((tile) => offering(tile, "123m456p78s345m33z"));
  expect([short, enough].map((state) => movesOf(state, "W").includes("win"))).toEqual([false, true]);
  expect([short, enough, incomplete].map((state) => shortOfMinimum(viewOf(state, 2))?.score.total)).toEqual([
    2,
    undefined,
    undefined,
  ]);
  expect(shortOfMinimum(viewOf(rig({ east: "123m456p78s345m33z6s" }), 0)).score.total).toBe(4);
});
