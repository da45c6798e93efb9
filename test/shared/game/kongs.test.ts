import { expect, test } from "vitest";
import { viewOf } from "../../../shared/game/view.ts";
import { formatTiles } from "../../../shared/tiles/notation.ts";
import { fanOf, movesOf, play, rig } from "../../support/rig.ts";

test("a claimed kong draws from the back", () => {
  const state = play(rig({ east: "5p", west: "555p", back: "9s" }), "E discard 5p", "W kong", "pass");
  expect(state.phase).toMatchObject({ seat: 2, drawn: 26, afterKong: true });
  expect(state.seats[2].melds[0].kind).toBe("kong");
});

test("a concealed kong cannot be robbed, and stays face down until the end", () => {
  const state = play(
    rig({ east: "1111z123456789m5p", south: "119m19p19s234567z", back: "5p" }),
    "E concealed-kong 1z",
  );
  expect(state.phase.kind).toBe("turn");
  expect(viewOf(state, 1).seats[0].melds).toEqual([{ kind: "concealed-kong" }]);
  expect(viewOf(state, 0).own.concealedKongs).toEqual([27]);

  const won = play(state, "E win");
  expect(fanOf(won)).toEqual(expect.arrayContaining(["out-with-replacement-tile", "fully-concealed-hand"]));
  expect(viewOf(won).seats[0].melds).toEqual([{ kind: "concealed-kong", tile: 27 }]);
});

test("a win on a flower's replacement is not Out with Replacement Tile", () => {
  const won = play(rig({ east: "1111z123456789m5p", back: "1f5p" }), "E concealed-kong 1z", "E win");
  expect(fanOf(won)).not.toContain("out-with-replacement-tile");
});

const addsToPung = () =>
  play(
    rig({
      east: "2m",
      south: "22m159p159s12346z",
      west: "13m456p678p234s55z",
      front: "7z7z7z2m",
      back: "9m",
    }),
    ...["E discard 2m", "S pung", "pass", "S discard 1z", "pass"],
    ...["W discard 7z", "pass", "N discard 7z", "pass", "E discard 7z", "pass", "S added-kong 2m"],
  );

test("an added kong is robbed like a discard, and goes back to being a pung", () => {
  expect(movesOf(addsToPung(), "W")).toEqual(["win", "pass"]);
  const won = play(addsToPung(), "W win");
  expect(fanOf(won)).toContain("robbing-the-kong");
  expect(fanOf(won)).not.toContain("last-tile");
  expect(won.phase.result.win.from).toBe(1);
  expect(won.seats[1].melds[0].kind).toBe("pung");
});

test("an added kong that nobody robs draws a replacement", () => {
  const state = play(addsToPung(), "W pass");
  expect([state.seats[1].melds[0].kind, formatTiles([state.phase.drawn])]).toEqual(["kong", "9m"]);
});
