import { expect, test } from "vitest";
import { greedy } from "../../../shared/bots/greedy.ts";
import { seated } from "../../../shared/bots/policy.ts";
import { firstState } from "../../../shared/game/hand.ts";
import { playHand, playHandAsync } from "../../../shared/game/play.ts";
import { handFromRecord, recordHand } from "../../../shared/game/recording.ts";
import { verifyGame } from "../../../shared/proof/verify.ts";
import { playedGame } from "../../support/record.ts";

const rng = { mode: "rng" };
const GAME = playedGame({ shuffles: [rng, { mode: "hand-cut" }, rng, rng] });
const HAND = handFromRecord(GAME, GAME.hands[1]);

test("a record is one printing of a hand, whose seats turn with the deal", () => {
  for (const hand of GAME.hands) expect(recordHand(handFromRecord(GAME, hand), hand.number)).toEqual(hand);
  expect(HAND.seats.map(({ name }) => name)).toEqual(["B", "C", "D", "A"]);
});

test("who made the actions of an older record is unknown, even at a bot's seat, and stays unsaid", () => {
  const { by: _, ...older } = { ...GAME.hands[0], players: Array(4).fill({ name: "Bot", bot: "greedy" }) };
  const hand = handFromRecord(GAME, older);
  expect(new Set(hand.actions.map(({ by }) => by))).toEqual(new Set(["unknown"]));
  expect(recordHand(hand, 1)).toStrictEqual(older);
});

test("a record must say who made every action, or none", () => {
  const hands = GAME.hands.with(0, { ...GAME.hands[0], by: ["player"] });
  expect(verifyGame({ ...GAME, hands })).toMatchObject([{ hand: 1, check: "actions" }]);
});

test("a hand that has begun is played on, and its earlier actions keep their makers", async () => {
  const actions = HAND.actions.slice(0, 9);
  const rest = HAND.actions.slice(9).map((action) => ({ ...action, by: "stand-in" }));
  expect(playHand({ ...HAND, actions }, seated(greedy), "stand-in").actions).toEqual([...actions, ...rest]);
  const slowly = async (state, seat) => seated(greedy)(state, seat);
  expect(await playHandAsync({ ...HAND, actions: [] }, slowly)).toEqual(HAND);
});

test("a hand is played under its own version of the rules, and never under another", () => {
  expect(HAND.rules.version).toBe(1);
  const later = { ...GAME, rulesVersion: 99 };
  expect(() => firstState(handFromRecord(later, GAME.hands[0]))).toThrow(
    "Rules version 99 needs a newer Xipai",
  );
  expect(() => verifyGame(later)).toThrow("Rules version 99");
});
