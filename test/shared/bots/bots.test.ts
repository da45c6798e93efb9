import { expect, test } from "vitest";
import { range } from "../../../shared/base/lists.ts";
import { greedy } from "../../../shared/bots/greedy.ts";
import { standIn } from "../../../shared/bots/policy.ts";
import { dealHand } from "../../../shared/game/draw.ts";
import { step } from "../../../shared/game/engine.ts";
import { awaitedSeats, legalMoves } from "../../../shared/game/legal.ts";
import { formatMove } from "../../../shared/game/move.ts";
import { viewOf } from "../../../shared/game/view.ts";
import { buildWall } from "../../../shared/wall/wall.ts";
import { play, rig } from "../../support/rig.ts";
import { keyOf } from "../../support/seeded.ts";
import { sized } from "../../support/size.ts";

const choice = (policy, state, seat) => formatMove(policy(viewOf(state, seat), legalMoves(state, seat)));

test("four greedy bots win at least nine hands in ten", () => {
  const hands = sized(30, 100);
  const wins = range(hands).filter((seed) => {
    let state = dealHand({ wall: buildWall(keyOf(seed), { mode: "rng" }, true), prevalent: 0 });
    while (state.phase.kind !== "over") {
      const [seat] = awaitedSeats(state);
      state = step(state, { seat, move: greedy(viewOf(state, seat), legalMoves(state, seat)) });
    }
    return state.phase.result.win;
  });
  expect(wins.length).toBeGreaterThanOrEqual(0.9 * hands);
});

test("greedy prefers one wait worth 8 points to two worth less", () => {
  expect(choice(greedy, rig({ east: "123m456p689s345p22z" }), 0)).toBe("discard 6s");
  expect(choice(greedy, rig({ east: "123m456p679s345p22z" }), 0)).toBe("discard 6s");
});

test("the stand-in takes wins, passes claims and discards what it drew", () => {
  const deal = rig({ east: "1111z2468m2468p9s2m", south: "13456789m234p55z", west: "99s" });
  expect(choice(standIn, deal, 0)).toBe("discard 2m");
  expect(choice(standIn, play(deal, "E discard 2m"), 1)).toBe("win");
  expect(choice(standIn, play(deal, "E discard 9s"), 2)).toBe("pass");
});
