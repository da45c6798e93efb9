import { expect, test } from "vitest";
import { happenings } from "../../client/table/happenings.ts";
import { applyAction } from "../../shared/game/engine.ts";
import { parseAction } from "../../shared/game/move.ts";
import { viewOf } from "../../shared/game/view.ts";
import { play, rig } from "../support/rig.ts";

const between = (before, after) => happenings(viewOf(before, 0), viewOf(after, 0));

test("a discard, a kong on it, and a flower among the replacements", () => {
  const deal = rig({ east: "5p", west: "555p", back: "1f9s" });
  const offered = applyAction(deal, parseAction("E discard 5p"));
  expect(between(deal, offered)).toEqual([{ kind: "discard", seat: 0, tile: 13 }]);
  expect(between(offered, play(offered, "W kong", "pass"))).toEqual([
    { kind: "kong", seat: 2, tile: 13 },
    { kind: "flower", seat: 2, tile: 34 },
    { kind: "draw", seat: 2, tile: undefined },
  ]);
  expect(between(offered, offered)).toEqual([]);
});
