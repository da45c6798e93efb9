import { expect, test } from "vitest";
import { QuickRandom } from "../../../shared/audit/quick-random.ts";
import { range } from "../../../shared/base/lists.ts";
import { greedy } from "../../../shared/bots/greedy.ts";
import { asTheyLay } from "../../../shared/game/as-they-lay.ts";
import { dealHand } from "../../../shared/game/draw.ts";
import { step } from "../../../shared/game/engine.ts";
import { awaitedSeats, legalMoves } from "../../../shared/game/legal.ts";
import { tilesLeft } from "../../../shared/game/live-wall.ts";
import { formatMove, WIN } from "../../../shared/game/move.ts";
import { heldTiles, viewOf } from "../../../shared/game/view.ts";
import { priceMoves } from "../../../shared/review/moves/move-points.ts";
import { explainMove } from "../../../shared/review/moves/move-reasons.ts";
import { formatTiles, parseTile, parseTiles } from "../../../shared/tiles/notation.ts";
import { countTiles, isFlower } from "../../../shared/tiles/tile.ts";
import { buildWall } from "../../../shared/wall/wall.ts";
import { playOut, shareUndrawn } from "../../support/playouts.ts";
import { play, rig } from "../../support/rig.ts";
import { eagerMove, keyOf, randomOf } from "../../support/seeded.ts";
import { sized } from "../../support/size.ts";

function judge(state, seat, move, view = viewOf(state, seat)) {
  const options = priceMoves(view, legalMoves(state, seat));
  const [best, played] = [options[0], options.find((option) => formatMove(option.move) === move)];
  const reasons = played === best ? [] : explainMove(view, played, best);
  return { best: formatMove(best.move), played, cost: best.points - played.points, reasons };
}

const dealt = (hand) =>
  dealHand({
    wall: buildWall(keyOf(`prices ${hand}`), { mode: "rng" }, hand % 2 === 1),
    prevalent: hand % 4,
    scoring: "standard",
    duplicate: hand % 2 === 0,
  });

test("a wait under 8 points is a big mistake beside one that is worth them, and says so", () => {
  const { best, cost, reasons } = judge(rig({ east: "123m 456p 578s 234p 11z" }), 0, "discard 8s");
  expect(best).toBe("discard 5s");
  expect(cost).toBeGreaterThan(4);
  expect(reasons.map(({ kind, waits }) => [kind, formatTiles(waits.map(({ tile }) => tile))])).toEqual([
    ["short-wait", "6s"],
    ["better-wait", "9s"],
  ]);
  expect([reasons[1].waits[0].fan[0].id, reasons[1].playedWaits]).toEqual([
    "mixed-straight",
    reasons[0].waits,
  ]);
});

test("a discard that breaks the hand's fan names that road, and how far off it now is", () => {
  const { best, reasons } = judge(rig({ east: "234m 234p 24s 68s 88p 17z" }), 0, "discard 3p");
  expect(best).toMatch(/^discard [17]z$/);
  const [{ kind, target, distance }] = reasons;
  expect([kind, target.fan[0].id, target.missing.length, distance]).toEqual([
    "road",
    "mixed-triple-chow",
    2,
    3,
  ]);
});

test("where the main road stands, the reason is the tiles that no longer help, and not some further road", () => {
  const { best, reasons } = judge(rig({ east: "45789m 12234p 456s 4z" }), 0, "discard 2p");
  expect(best).toBe("discard 4z");
  expect(reasons).toMatchObject([{ kind: "fewer-tiles" }]);
  expect(reasons[0].lost).toContain(parseTile("3p"));
  expect(reasons[0].count).toBeLessThan(reasons[0].betterCount);
});

test("passing the chow that a fan needs costs points, and so does a chow that ruins it", () => {
  const offered = (tile) =>
    play(
      rig({ east: `1199m 1199p 11z 334z ${tile}`, south: "234m 234p 24s 67s 88p 7z" }),
      `E discard ${tile}`,
    );
  const passed = judge(offered("3s"), 1, "pass");
  expect([passed.best, passed.reasons[0].kind]).toEqual(["chow 2s", "better-wait"]);
  expect(passed.cost).toBeGreaterThan(4);
  const claimed = judge(offered("1m"), 1, "chow 1m");
  expect(claimed.best).toBe("pass");
  expect(claimed.reasons.map(({ kind }) => kind)).toEqual(["road", "opens-hand"]);
});

test("of two useless tiles, the one that would finish another seat's fan costs more, for its danger", () => {
  const state = rig({ east: "19m 19p 15s 1234567z 2m" });
  const view = viewOf(state, 0);
  const shown = {
    ...view.seats[1],
    melds: ["4m", "4p"].map((tile) => ({ kind: "chow", tile: parseTile(tile) })),
    discards: parseTiles("2378m2378p1238s9s3m"),
  };
  const { best, reasons } = judge(state, 0, "discard 5s", { ...view, seats: view.seats.with(1, shown) });
  expect(best).toBe("discard 2m");
  expect(reasons).toMatchObject([{ kind: "danger", tile: parseTile("5s") }]);
  expect(reasons[0].chance).toBeGreaterThan(5 * reasons[0].betterChance);
});

test("a win that is passed up is set against exactly what it would have paid", () => {
  const state = play(
    rig({ east: "1199m 1199p 11z 334z 3s", south: "234m 234p 24s 678s 88p" }),
    "E discard 3s",
  );
  // Mixed Triple Chow, Concealed Hand, All Chows, All Simples and Closed Wait, with three base payments.
  expect(judge(state, 1, "pass").reasons).toEqual([{ kind: "missed-win", points: 15 + 24 }]);
});

test("after the wall's last tile nothing is to be won, and only danger has a price", () => {
  const state = rig({ east: "123m 456p 578s 234p 11z", left: 0 });
  for (const { points, winChance, danger } of priceMoves(viewOf(state, 0), legalMoves(state, 0))) {
    expect(winChance).toBe(0);
    expect(Math.abs(points + 21.2 * danger)).toBeLessThan(0.1);
  }
});

test("any hand, however ruined, has a sound price and a reason for each move, and a win's price is its payment", () => {
  const random = randomOf("ruined");
  let wins = 0;
  for (const hand of range(sized(2, 4))) {
    let state = dealt(hand);
    while (state.phase.kind !== "over") {
      const [seat] = awaitedSeats(state);
      const [view, moves] = [viewOf(state, seat), legalMoves(state, seat)];
      const declined = moves.filter(({ type }) => type !== "win");
      if (!heldTiles(view.own).some(isFlower)) {
        const options = priceMoves(view, moves);
        expect(options.map(({ move }) => formatMove(move)).sort()).toEqual(moves.map(formatMove).sort());
        const others = options.filter(({ move }) => move.type !== "win");
        expect(others.filter(({ points }) => !(points > -25 && points < 130))).toEqual([]);
        if (random.below(8) === 0) expect(explainMove(view, options.at(-1), options[0])).not.toEqual([]);
        if (declined.length < moves.length) {
          wins++;
          const alone = awaitedSeats(state).reduce(
            (now, other) => step(now, { seat: other, move: other === seat ? WIN : { type: "pass" } }),
            state,
          );
          expect(options.find(({ move }) => move.type === "win").points).toBe(
            alone.phase.result.payments[seat],
          );
        }
      }
      state = step(state, { seat, move: seat % 2 ? greedy(view, declined) : eagerMove(random, declined) });
    }
  }
  expect(wins).toBeGreaterThan(2);
});

test("a playout makes no fifth copy, and gives a seat the same draws whatever is discarded", () => {
  for (const hand of range(4)) {
    const state = dealt(hand);
    const shares = shareUndrawn(state, new QuickRandom(`shares ${hand}`));
    const moves = legalMoves(state, 0);
    const [one, other] = [moves[0], moves.at(-1)].map((move) => {
      const draws = [];
      const last = playOut(state, 0, { move }, shares, (view, options) => {
        if (view.own.seat === 2 && view.own.drawn !== undefined) draws.push(view.own.drawn);
        return greedy(view, options);
      });
      const inPlay = asTheyLay(last).slice(0, -tilesLeft(last.progress) || undefined);
      expect(Math.max(...countTiles(inPlay))).toBeLessThanOrEqual(4);
      return draws;
    });
    const expected = shares[2].filter((tile) => !isFlower(tile));
    for (const draws of [one, other])
      expect(draws.slice(0, 12)).toEqual(expected.slice(0, Math.min(12, draws.length)));
    expect(one.length).toBeGreaterThan(2);
  }
});
