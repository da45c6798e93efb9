import { expect, test } from "vitest";
import { announce } from "../../client/table/announcements.ts";
import { step } from "../../shared/game/engine.ts";
import { eventFor, eventsOf } from "../../shared/game/hand-events.ts";
import { parseAction } from "../../shared/game/move.ts";
import { formatTile } from "../../shared/tiles/notation.ts";
import { rig } from "../support/rig.ts";

function heardBy(viewer, deal, actions) {
  let state = rig(deal);
  return actions.map(parseAction).flatMap((action) => {
    const before = state;
    state = step(before, action);
    return eventsOf(before, action, state)
      .flatMap((event) => announce(eventFor(event, viewer)))
      .map(
        ({ kind, seat, tile }) => `${"ESWN"[seat]} ${kind} ${tile === undefined ? "?" : formatTile(tile)}`,
      );
  });
}

test("a concealed kong and its replacement are named only to their owner, and a flower to all", () => {
  const deal = { east: "1111m147p147s1234z", back: "1f9p" };
  const actions = ["E concealed-kong 1m"];
  expect(heardBy(0, deal, actions)).toEqual(["E kong 1m", "E flower 1f", "E draw 9p"]);
  expect(heardBy(1, deal, actions)).toEqual(["E kong ?", "E flower 1f", "E draw ?"]);
});

test("a claim and a win are called once each, and a pass is not", () => {
  const deal = { east: "2m", south: "22m123456789s77z", west: "13456789m234p55z" };
  expect(heardBy(3, deal, ["E discard 2m", "W pass", "S pung"])).toEqual(["E discard 2m", "S pung 2m"]);
  expect(heardBy(3, deal, ["E discard 2m", "S pung", "W win"])).toEqual(["E discard 2m", "W win 2m"]);
});

test("a hand that runs out of tiles is called drawn", () => {
  expect(heardBy(0, { east: "9p", left: 0 }, ["E discard 9p"])).toEqual(["E discard 9p", "E drawn-hand ?"]);
});
