import { expect, test } from "vitest";
import { exampleOf } from "../../../shared/scoring/examples.ts";
import { FAN_IDS } from "../../../shared/scoring/fan.ts";
import { meetsMinimum, scoreHand } from "../../../shared/scoring/score.ts";

test("each example is a legal win that scores its fan", () => {
  const wrong = FAN_IDS.filter((id) => {
    const score = scoreHand(exampleOf(id));
    return !meetsMinimum(score) || !score.fan.some((fan) => fan.id === id);
  });
  expect(wrong).toEqual([]);
});

test.each([
  ["two-concealed-kongs", false, 2],
  ["concealed-kong-and-melded-kong", false, 1],
  ...[
    "seven-pairs",
    "seven-shifted-pairs",
    "thirteen-orphans",
    "lesser-honors-and-knitted-tiles",
    "greater-honors-and-knitted-tiles",
    "four-concealed-pungs",
  ].flatMap((id) => [
    [id, true, 3],
    [id, false, 0],
  ]),
  ["nine-gates", true, 2],
  ["nine-gates", false, -1],
  ["fully-concealed-hand", true, 0],
  ["mixed-straight", true, 0],
])("the green book gives %s (self-drawn: %s) %d more", (id, selfDrawn, more) => {
  const hand = { ...exampleOf(id), selfDrawn };
  expect(scoreHand({ ...hand, scoring: "green-book" }).total - scoreHand(hand).total).toBe(more);
});
