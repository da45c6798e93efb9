import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { evaluate, evaluateMoves } from "../../../shared/analysis/evaluate.ts";
import { fanDistances } from "../../../shared/analysis/fan-distance.ts";
import { positionFrom } from "../../../shared/analysis/position.ts";
import { BUILDER } from "../../../shared/analysis/targets/builder.ts";
import { forEachTarget } from "../../../shared/analysis/targets/search.ts";
import { floorsFor } from "../../../shared/analysis/worth/evaluation.ts";
import { TargetWorth } from "../../../shared/analysis/worth/target-worth.ts";
import { TUNING } from "../../../shared/analysis/worth/tuning.ts";
import { range, sum } from "../../../shared/base/lists.ts";
import { lookahead } from "../../../shared/bots/lookahead.ts";
import { seated } from "../../../shared/bots/policy.ts";
import { seededDeal } from "../../../shared/game/hand.ts";
import { legalMoves } from "../../../shared/game/legal.ts";
import { formatAction } from "../../../shared/game/move.ts";
import { playHand } from "../../../shared/game/play.ts";
import { viewOf } from "../../../shared/game/view.ts";
import { parseTiles } from "../../../shared/tiles/notation.ts";
import { copiesIn, KINDS, without } from "../../../shared/tiles/tile.ts";
import { buildWall } from "../../../shared/wall/wall.ts";
import { play, rig } from "../../support/rig.ts";
import { keyOf } from "../../support/seeded.ts";
import { sized } from "../../support/size.ts";
import { playedPositions } from "./positions.ts";

const TURNS = 12;
const positions = playedPositions(sized(2, 6)).filter((_, index) => index % sized(9, 3) === 0);

function targetsOf(position, floors) {
  const [worths, targets] = [new TargetWorth(position, TURNS, TUNING), []];
  forEachTarget(position, floors, TUNING.chickenPoints, (points) =>
    targets.push({ ...BUILDER.build(), points, worth: worths.of(points) }),
  );
  return targets.filter(({ worth }) => worth > 0);
}

/** The keys of feature version 1, of which a few collide. */
const keyOfChoice = (tiles) => sum(tiles.map((tile) => Math.imul((tile + 1) ** 5 + 12345, 0x9e3779b1) >>> 5));

/** The rule of counted-targets.ts, with lists and maps. */
function plainCount(position, targets, discard, nameOf = keyOfChoice) {
  const kept = targets.filter(
    ({ groups }) => discard === undefined || copiesIn(groups.flat(), discard) < position.held[discard],
  );
  const sure = new Set(kept.filter(({ points }) => points >= 8).map(({ missing }) => nameOf(missing)));
  const best = new Map();
  for (const target of kept) {
    const { missing, worth } = target;
    const name = nameOf(missing);
    const isNeedless = missing.some((tile) => sure.has(nameOf(without(missing, [tile]))));
    if (!isNeedless && worth > (best.get(name)?.worth ?? 0))
      best.set(name, { ...target, isSure: sure.has(name) });
  }
  return [...best.values()];
}

test("a discard's worth and totals are those of the best target for each choice of missing tiles", () => {
  let compared = 0;
  for (const position of positions) {
    const evaluation = evaluate(position, TURNS);
    const targets = targetsOf(position, floorsFor(position, evaluation.horizon, TUNING));
    for (const discard of [...evaluation.kinds, undefined]) {
      const counted = plainCount(position, targets, discard);
      const total = (weight) => sum(counted.map((target) => target.worth * weight(target)));
      const worth = total(() => 1);
      // Worths this small are lost beside the floor that keeps a sum above 0.
      if (worth < 1e-4) continue;
      const totals = evaluation.totals(discard);
      const sure = counted.filter(({ isSure }) => isSure).map(({ missing }) => missing);
      const nearest = Math.min(evaluation.horizon + 1, ...sure.map(({ length }) => length));
      const outs = sure.filter(({ length }) => length === nearest).flat();
      const shares = (...sums) => sums.map((one) => expect.closeTo(one / worth, 4));
      expect(
        [evaluation.worth(discard), totals.distance, totals.short, ...totals.needs].map((one) => one / worth),
      ).toEqual(
        shares(
          worth,
          total(({ missing }) => missing.length),
          total(({ isSure }) => !isSure),
          ...KINDS.map((tile) => total(({ missing }) => copiesIn(missing, tile))),
        ),
      );
      expect([totals.nearestSure, totals.outs]).toEqual([
        nearest,
        KINDS.filter((tile) => outs.includes(tile)),
      ]);
      compared++;
    }
  }
  expect(compared).toBeGreaterThan(3 * positions.length);
});

test("keys that collide take under a hundredth from a worth", () => {
  for (const position of positions) {
    const targets = targetsOf(position, floorsFor(position, evaluate(position, TURNS).horizon, TUNING));
    const worthBy = (nameOf) =>
      sum(plainCount(position, targets, undefined, nameOf).map(({ worth }) => worth));
    expect(worthBy(keyOfChoice)).toBeGreaterThanOrEqual(0.99 * worthBy(String));
  }
});

test("the search goes one tile past the nearest sure target, or two if that finds few", () => {
  const steps = positions.map((position) => {
    const { horizon } = evaluate(position, TURNS);
    const within = (distance) => targetsOf(position, floorsFor(position, distance, TUNING));
    const nearest = range(6, 1).find((distance) => within(distance).some(({ points }) => points >= 8)) ?? 7;
    const choices = new Set(within(Math.min(7, nearest + 1)).map(({ missing }) => missing.join())).size;
    expect(horizon).toBe(Math.min(7, nearest + (choices < TUNING.fewChoices ? 2 : 1)));
    return horizon - nearest;
  });
  expect(steps).toEqual(expect.arrayContaining([1, 2]));
});

test("the discard after a claim uses the claim's search", () => {
  const offered = play(
    rig({ east: "1199m 1199p 11z 334z 3s", south: "234m 234p 24s 79s 88p 7z" }),
    "E discard 3s",
  );
  const evaluated = (state) => evaluateMoves(viewOf(state, 1), legalMoves(state, 1));
  const chow = evaluated(offered).find(({ move }) => move.type === "chow");
  expect(evaluated(play(offered, "S chow 2s"))[0].evaluation).toBe(chow.evaluation);
});

test("what is kept from one search never stands in for another", () => {
  const concealed = parseTiles("123m 456p 578s 234p 11z");
  const worthOf = (known, turns = TURNS, tuning = TUNING) =>
    evaluate(positionFrom({ concealed, ...known }), turns, tuning).worth();
  const worths = [
    worthOf({}),
    worthOf({}, TURNS - 1),
    worthOf({}, TURNS, { ...TUNING, winningDiscards: 2 }),
    worthOf({ seen: parseTiles("9s") }),
    worthOf({ seat: 1 }),
    worthOf({ seat: 1, prevalent: 1 }),
  ];
  expect([new Set(worths).size, worthOf({})]).toEqual([worths.length, worths[0]]);

  const changed = positionFrom({ concealed });
  const kept = evaluate(changed, 3);
  changed.held[0]--;
  evaluate(changed, 3);
  expect(sum(kept.totals().byDistance)).toBeCloseTo(kept.worth());

  const position = positionFrom({ concealed });
  const before = fanDistances(position);
  position.unseen.fill(0, 18, 27);
  expect(fanDistances(position)).not.toEqual(before);
  expect(fanDistances(positionFrom({ concealed }))).toEqual(before);
});

test("tiles that are no hand are refused, and spoil no later search", () => {
  const hand = positionFrom({ concealed: parseTiles("123m 456p 578s 234p 1z") });
  const before = fanDistances(hand);
  for (const concealed of [[0, 0, 0, 0, 0], range(19)])
    expect(() => fanDistances(positionFrom({ concealed }))).toThrow("No hand has");
  expect(fanDistances(hand)).toEqual(before);
});

test("a search inside another is refused, and spoils no later one", () => {
  const hand = positionFrom({ concealed: parseTiles("123m 456p 578s 234p 1z") });
  const before = fanDistances(hand);
  expect(() => forEachTarget(hand, [0, 0, 0], 0, () => fanDistances(hand))).toThrow("inside another");
  expect(fanDistances(hand)).toEqual(before);
});

// Equal moves are told apart by the last digits of their worths, so even the order of a sum shows here.
test("lookahead makes the moves that it was measured with", () => {
  const hash = createHash("sha256");
  for (const hand of range(8)) {
    const deal = seededDeal(buildWall(keyOf(`moves ${hand}`), { mode: "rng" }, hand % 2 === 0), hand % 4);
    hash.update(playHand(deal, seated(lookahead)).actions.map(formatAction).join());
  }
  expect(hash.digest("hex").slice(0, 16)).toBe("4f7b2fc33a3b2060");
});
