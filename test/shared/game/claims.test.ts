import { expect, test } from "vitest";
import { outrankedSeats } from "../../../shared/game/engine.ts";
import { fanOf, movesOf, play, rig } from "../../support/rig.ts";

const STRAIGHT_ON_2M = "13456789m234p55z";
const JUNK = "159p159s1234z789m";

test("only the next seat may chow, in every way that fits", () => {
  const state = play(
    rig({ east: "5p", south: "3467p19m19s12345z", west: "3467p19m19s12345z" }),
    "E discard 5p",
  );
  expect(movesOf(state, "S")).toEqual(["chow 3p", "chow 4p", "chow 5p", "pass"]);
  expect(movesOf(state, "W")).toEqual([]);
});

test("a chow never crosses suits or uses honours", () => {
  const south = "89m23z159s567z456p";
  for (const tile of ["1p", "1z"])
    expect(movesOf(play(rig({ east: tile, south }), `E discard ${tile}`), "S")).not.toContain("pass");
});

test.each([[["S chow 4p", "N pung"]], [["N pung", "S chow 4p"]]])(
  "a pung beats a chow (%j), and play goes on from the claimant",
  (answers) => {
    const state = play(rig({ east: "5p", south: "46p", north: "55p" }), "E discard 5p", ...answers);
    expect(state.phase).toMatchObject({ kind: "turn", seat: 3 });
    expect(state.seats[3].melds).toEqual([{ kind: "pung", tile: 13, from: 0, claimed: 13 }]);
    expect(state.seats[0].discards).toEqual([]);
  },
);

test.each([[["S pung", "W win"]], [["W win", "S pung"]]])(
  "South could win but pungs, so West wins (%j)",
  (answers) => {
    const offered = play(
      rig({ east: "2m", south: "22m123456789s77z", west: STRAIGHT_ON_2M }),
      "E discard 2m",
    );
    expect(movesOf(offered, "S")).toEqual(["win", "pung", "pass"]);
    expect(play(offered, ...answers).phase.result.win.seat).toBe(2);
  },
);

test("of two winners, the first after the discarder wins", () => {
  const deal = rig({ east: "7z", south: JUNK, west: STRAIGHT_ON_2M, north: "13456789m234s66z", front: "2m" });
  const northFirst = play(deal, "E discard 7z", "pass", "S discard 2m", "N win");
  expect(outrankedSeats(northFirst)).toEqual([]);
  expect(play(northFirst, "W win", "pass").phase.result.win.seat).toBe(2);
});

test("a call is final", () => {
  const state = play(rig({ east: "5p", south: "46p", north: "55p" }), "E discard 5p", "S pass");
  expect(() => play(state, "S chow 4p")).toThrow("South may not chow 4p now");
});

test("after a pung the player can only discard, even the same kind", () => {
  const state = play(rig({ east: "5p", west: "555p9999s" }), "E discard 5p", "W pung", "pass");
  expect(movesOf(state, "W")).toContain("discard 5p");
  expect(movesOf(state, "W").filter((move) => !move.startsWith("discard"))).toEqual([]);
});

test("a win needs 8 points without flowers", () => {
  const state = rig({ east: "6p", west: "1234f123456m123p", back: "45p77z" });
  expect(state.seats[2].flowers).toHaveLength(4);
  expect(movesOf(play(state, "E discard 6p"), "W")).not.toContain("win");
});

test("the discarder pays the hand's value, flowers included, and the others 8", () => {
  const deal = rig({ east: "2m", west: "1f13456789m234p5z", back: "5z" });
  const { win, payments } = play(deal, "E discard 2m", "W win", "pass").phase.result;
  expect(win.total).toBe(21);
  expect(payments).toEqual([-29, -8, 45, -8]);
});

test("everyone pays for a self-drawn win, and East can win on the deal", () => {
  const { win, payments } = play(rig({ east: `${STRAIGHT_ON_2M}2m` }), "E win").phase.result;
  expect(win.total).toBe(22);
  expect(payments).toEqual([90, -30, -30, -30]);
});

test("Last Tile counts three other copies on show", () => {
  const deal = rig({ east: "2m", south: `22m${JUNK.slice(0, -3)}m`, west: STRAIGHT_ON_2M, front: "2m" });
  const punged = play(deal, "E discard 2m", "S pung", "W pass", "S discard 1z", "pass");
  expect(fanOf(play(punged, "W win"))).toContain("last-tile");
  expect(fanOf(play(deal, "E discard 2m", "W win", "pass"))).not.toContain("last-tile");
});
