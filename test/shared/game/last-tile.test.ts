import { expect, test } from "vitest";
import { fanOf, movesOf, play, rig } from "../../support/rig.ts";

const lastDraw = (hands, tile) =>
  play(rig({ east: "7z", ...hands, front: tile, left: 1 }), "E discard 7z", "pass");

test("the last tile can win, as Last Tile Draw", () => {
  const fan = fanOf(play(lastDraw({ south: "13m456p678p234s55z" }, "2m"), "S win"));
  expect(fan).toContain("last-tile-draw");
  expect(fan).not.toContain("self-drawn");
});

test("the last tile cannot make a kong", () => {
  expect(movesOf(lastDraw({ south: "222m" }, "2m"), "S")).not.toContain("concealed-kong 2m");
});

test("the last discard can only be won, and otherwise nobody pays", () => {
  const state = play(lastDraw({ west: "13m456p678p234s55z", north: "22m" }, "2m"), "S discard 2m");
  expect([movesOf(state, "W"), movesOf(state, "N")]).toEqual([["win", "pass"], []]);
  expect(fanOf(play(state, "W win"))).toContain("last-tile-claim");
  expect(play(state, "W pass").phase.result).toEqual({ payments: [0, 0, 0, 0] });
});

test("a replacement that empties the wall scores both fan", () => {
  const won = play(rig({ east: "1111z123456789m5p", front: "5p", left: 1 }), "E concealed-kong 1z", "E win");
  expect(fanOf(won)).toEqual(expect.arrayContaining(["out-with-replacement-tile", "last-tile-draw"]));
});

test("a final flower stays in the hand, cannot win, and can be discarded", () => {
  const state = lastDraw({ south: "123456789m234p5z" }, "1f");
  expect(state.seats[1].flowers).toEqual([]);
  expect(movesOf(state, "S")).not.toContain("win");
  expect(movesOf(state, "S")).toContain("discard 5z");
  expect(play(state, "S discard 1f").phase.result).toEqual({ payments: [0, 0, 0, 0] });
});
