import { expect, test } from "vitest";
import { countWhere, range } from "../../../../shared/base/lists.ts";
import { ACTION_COUNT, actionOf } from "../../../../shared/bots/learned/actions.ts";
import { choiceOf, playRecorded, replayRecorded } from "../../../../shared/bots/learned/episodes.ts";
import { hindsightOf, isWaiting } from "../../../../shared/bots/learned/hindsight.ts";
import { sampleChoice } from "../../../../shared/bots/learned/learned.ts";
import { isSound } from "../../../../shared/bots/learned/quality.ts";
import { keepsScore, permuteHand, SUIT_PERMUTATIONS } from "../../../../shared/bots/learned/symmetry.ts";
import { lookahead } from "../../../../shared/bots/lookahead.ts";
import { standIn } from "../../../../shared/bots/policy.ts";
import { seededBoard } from "../../../../shared/contest/tournament.ts";
import { duplicateDeal, wallFrom } from "../../../../shared/game/duplicate.ts";
import { formatTiles, parseTile, parseTiles } from "../../../../shared/tiles/notation.ts";
import { KINDS, WINDS } from "../../../../shared/tiles/tile.ts";
import { play, rig } from "../../../support/rig.ts";
import { pick, randomOf } from "../../../support/seeded.ts";
import { sized } from "../../../support/size.ts";

const choosing = (choose) => ({ choose: (view, options) => choiceOf(options, choose(view, options)) });
const TEACHERS = WINDS.map(() => choosing(lookahead));
const board = seededBoard("episodes", 0, 0);
const played = await playRecorded(board, TEACHERS);

test("the teacher plays as lookahead does, and its log gives the same decisions again", async () => {
  expect(
    (
      await playRecorded(
        board,
        WINDS.map(() => ({ move: lookahead })),
      )
    ).hand,
  ).toEqual(played.hand);
  // In a replay, a claim's state does not hold the answers that came before it.
  const stateless = ({ episodes }) =>
    episodes.map((episode) => ({
      ...episode,
      decisions: episode.decisions.map(({ state: _, ...rest }) => rest),
    }));
  expect(stateless(await replayRecorded(played.hand))).toEqual(stateless(played));
});

test("a winner is rewarded for waiting once, and nobody more than that", () => {
  const tings = played.episodes.map(({ decisions }) => countWhere(decisions, ({ ting }) => ting));
  expect([tings[played.hand.result.win.seat], Math.max(...tings)]).toEqual([1, 1]);
});

test("a wait counts as Ting only if it is worth 8 points", () => {
  const waitsAfter = (tile) =>
    isWaiting(play(rig({ east: "123m 456p 578s 234p 11z" }), `E discard ${tile}`), 0);
  expect(["5s", "8s", "1m"].map(waitsAfter)).toEqual([true, false, false]);
});

test("hindsight names the tiles that would deal in, and the share of each kind that others hold", () => {
  const state = rig({ east: "19m 19p 15s 1234567z 3m", south: "123m 456p 78s 234p 88m", west: "5s" });
  const { deadly, withheld } = hindsightOf(state, 0);
  // 6s completes South's hand too, but short of 8 points.
  expect(formatTiles(KINDS.filter((tile) => deadly[tile]))).toBe("9s");
  const held = countWhere(
    state.seats.slice(1).flatMap(({ concealed }) => concealed),
    (tile) => tile === parseTile("5s"),
  );
  expect(withheld[parseTile("5s")]).toBe((12 * held) / 3);
});

test("the quality filter keeps sound play, and drops a seat that is away, plays at random or declines a win", async () => {
  const random = randomOf("poor");
  const players = [
    choosing(lookahead),
    choosing(standIn),
    choosing((_, options) => pick(random, options)),
    choosing(lookahead),
  ];
  const kept = [0, 0, 0, 0];
  const hands = sized(3, 10);
  for (const hand of range(hands)) {
    const { episodes } = await playRecorded(seededBoard("poor", 0, hand), players);
    for (const episode of episodes) kept[episode.seat] += Number(isSound(episode));
  }
  expect([kept[0], kept[3]]).toEqual([hands, hands]);
  expect(kept[1] + kept[2]).toBeLessThanOrEqual(sized(1, 2));

  const { seat } = played.hand.result.win;
  const last = played.hand.actions.findLastIndex(({ move }) => move.type === "win");
  const declined =
    played.hand.result.win.from === undefined
      ? { type: "discard", tile: played.hand.result.win.tile }
      : { type: "pass" };
  const actions = [...played.hand.actions.slice(0, last), { seat, move: declined }];
  const { episodes } = await replayRecorded({ ...played.hand, actions });
  expect(episodes.map(isSound)).toEqual(WINDS.map((other) => other !== seat));
});

test("a suit permutation maps each action to that of the permuted hand", async () => {
  const actionsIn = ({ episodes }) =>
    episodes.flatMap(({ decisions }) => decisions.map(({ features, choice }) => features.legal[choice]));
  const { tiles, actions } = SUIT_PERMUTATIONS[3];
  expect(keepsScore(played.hand, tiles)).toBe(true);
  expect(actionsIn(await replayRecorded(permuteHand(played.hand, tiles)))).toEqual(
    actionsIn(played).map((action) => actions[action]),
  );
  const chow = (tile) => actionOf({ type: "chow", tile }, tile + 1);
  expect(actions[chow(parseTile("3m"))]).toBe(chow(tiles[parseTile("3m")]));
});

test.each([
  ["All Green", "223344666888s6z", "6z", [true, false, true, false, false, false]],
  ["Reversible Tiles", "123345p456888s5z", "5z", [true, false, false, false, false, false]],
])("%s allows only the permutations that keep its score", async (_, dealt, drawn, allowed) => {
  const others = ["1479m1479p12347z", "1479m1479p12347z", "2358m2678p12347z"];
  const wall = wallFrom([dealt + drawn, ...others].map(parseTiles));
  const { hand } = await playRecorded(duplicateDeal(wall, 0, "imported"), TEACHERS);
  expect(SUIT_PERMUTATIONS.map(({ tiles }) => keepsScore(hand, tiles))).toEqual(allowed);
});

test("a learner draws legal moves by their chances at its temperature", () => {
  const policy = new Float32Array(ACTION_COUNT).fill(50);
  [policy[7], policy[9]] = [0, 2 * Math.log(3)];
  const random = randomOf("samples");
  const draws = range(4000).map(() => sampleChoice({ legal: [7, 9, ACTION_COUNT] }, { policy }, 2, random));
  expect(countWhere(draws, ({ choice }) => choice === 1) / draws.length).toBeCloseTo(0.75, 1);
  for (const { choice, logChance } of draws.slice(0, 20))
    expect(Math.exp(logChance)).toBeCloseTo([0.25, 0.75][choice]);
});
