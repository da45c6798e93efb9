import { expect, test } from "vitest";
import { countWhere, range } from "../../../shared/base/lists.ts";
import { advise } from "../../../shared/bots/coach.ts";
import { dangerIn } from "../../../shared/bots/danger.ts";
import { lookahead } from "../../../shared/bots/lookahead.ts";
import { dealHand } from "../../../shared/game/draw.ts";
import { step } from "../../../shared/game/engine.ts";
import { awaitedSeats, legalMoves } from "../../../shared/game/legal.ts";
import { formatMove } from "../../../shared/game/move.ts";
import { unseenCounts, viewOf } from "../../../shared/game/view.ts";
import { formatTiles, parseTile, parseTiles } from "../../../shared/tiles/notation.ts";
import { buildWall } from "../../../shared/wall/wall.ts";
import { play, rig } from "../../support/rig.ts";
import { eagerMove, keyOf, randomOf } from "../../support/seeded.ts";
import { sized } from "../../support/size.ts";

const choice = (state, seat) => formatMove(lookahead(viewOf(state, seat), legalMoves(state, seat)));

function playOut(hand, moveFor) {
  const duplicate = hand % 2 === 0;
  let state = dealHand({
    wall: buildWall(keyOf(`lookahead ${hand}`), { mode: "rng" }, !duplicate),
    prevalent: hand % 4,
    scoring: "standard",
    duplicate,
  });
  while (state.phase.kind !== "over") {
    const [seat] = awaitedSeats(state);
    state = step(state, { seat, move: moveFor(viewOf(state, seat), legalMoves(state, seat)) });
  }
  return state.phase.result;
}

test("four copies make only legal moves, and nearly always finish the hand", () => {
  expect(countWhere(range(sized(6, 30)), (hand) => !playOut(hand, lookahead).win)).toBeLessThanOrEqual(
    sized(1, 2),
  );
});

test("it and the coach have an answer for any hand, however ruined, to the end of the wall", () => {
  const random = randomOf("ruined");
  for (const hand of range(sized(1, 4))) {
    playOut(hand, (view, options) => {
      expect(options).toContainEqual(advise(view, options).move);
      return eagerMove(
        random,
        options.filter(({ type }) => type !== "win"),
      );
    });
  }
});

test("it prefers a wait worth 8 points to a wider one that is not", () => {
  const state = rig({ east: "123m 456p 578s 234p 11z" });
  expect(choice(state, 0)).toBe("discard 5s");
  const [target] = advise(viewOf(state, 0), legalMoves(state, 0)).targets;
  expect([target.fan[0].id, formatTiles(target.missing)]).toEqual(["mixed-straight", "9s"]);
});

test("it claims the chow that its fan needs, and passes one that would leave it short of 8 points", () => {
  const offered = (tile) =>
    play(
      rig({ east: `1199m 1199p 11z 334z ${tile}`, south: "234m 234p 24s 67s 88p 7z" }),
      `E discard ${tile}`,
    );
  expect(choice(offered("3s"), 1)).toBe("chow 2s");
  expect(choice(offered("1m"), 1)).toBe("pass");
});

test("the chow that would finish another seat's fan is the danger, and that seat's own discard is safe", () => {
  const view = viewOf(rig({ east: "258m 258p 159s 12345z" }), 0);
  const shown = {
    ...view.seats[1],
    melds: ["4m", "4p"].map((tile) => ({ kind: "chow", tile: parseTile(tile) })),
    discards: parseTiles("19m19p1s667z8p"),
  };
  const late = { ...view, seats: view.seats.with(1, shown) };
  const [needed, plain, discarded] = parseTiles("5s2m8p").map(dangerIn(late, unseenCounts(late)));
  expect(needed).toBeGreaterThan(3 * plain);
  expect(plain).toBeGreaterThan(3 * discarded);
});
