import { greedy } from "../../shared/bots/greedy.ts";
import { seated } from "../../shared/bots/policy.ts";
import { playerAt } from "../../shared/game/match.ts";
import { playHand } from "../../shared/game/play.ts";
import { gameRecordSchema } from "../../shared/game/record.ts";
import {
  originOf,
  recordHand,
  replayStates,
  rulesOf,
  startOf,
  termsOf,
} from "../../shared/game/recording.ts";
import { viewOf } from "../../shared/game/view.ts";
import { commitmentsOf, promiseKeptBy } from "../../shared/proof/promise.ts";
import { signerOf } from "../../shared/proof/signature.ts";
import { signRecord } from "../../shared/proof/signed-record.ts";
import { verifyHand } from "../../shared/proof/verify.ts";
import { observe } from "../../shared/proof/witness.ts";
import { formatTile } from "../../shared/tiles/notation.ts";
import { KINDS, WINDS } from "../../shared/tiles/tile.ts";
import { playerCommitment } from "../../shared/wall/commitment.ts";
import { deriveWall } from "../../shared/wall/origin.ts";
import { shuffleSchema } from "../../shared/wall/shuffles.ts";
import { keyOf } from "./seeded.ts";

export const hexOf = (label) => keyOf(label).toString("hex");

export const SIGNER = signerOf(keyOf("the server's key"));

/** As a server would serve it, having signed each hand's promise. */
export function signed(game, signer = SIGNER) {
  const hands = game.hands.map((hand) => ({
    ...hand,
    promise: signer.sign("promise", promiseKeptBy(game.id, hand.number, hand.wall)).signature,
  }));
  return JSON.parse(JSON.stringify(signRecord({ ...game, hands }, signer)));
}

/** What a client in that seat keeps of a hand to which it gave its value. */
export function witnessOf(game, hand, seat = 0) {
  const { shuffle, commitment, contributions } = hand.wall;
  const shown = {
    terms: termsOf(game, hand.number, shuffle),
    seat,
    commitment,
    list: commitmentsOf(contributions),
    promise: hand.promise && { ...promiseKeptBy(game.id, hand.number, hand.wall), signature: hand.promise },
  };
  return replayStates(game.rules, hand).reduce(
    (seen, state) => observe(seen, { ...shown, view: viewOf(state, seat) }),
    { ...observe(undefined, shown), value: contributions[seat].value },
  );
}

/** The hand with another seat's late discard changed to another tile held, so that it still agrees with itself. */
export function withOtherDiscard(game, hand) {
  for (const [index, action] of [...hand.actions.entries()].reverse()) {
    if (!/^[SWN] discard/.test(action)) continue;
    for (const tile of KINDS) {
      const other = `${action[0]} discard ${formatTile(tile)}`;
      const edited = { ...hand, actions: hand.actions.with(index, other) };
      if (other !== action && verifyHand(game, edited).length === 0) return edited;
    }
  }
  throw new Error("No discard of this hand can be changed");
}

export function contributionsTo(game, hand) {
  const values = [0, 1].map((seat) => hexOf(`${game} ${hand} ${seat}`));
  return [
    ...values.map((value, seat) => ({ commitment: playerCommitment({ game, hand }, seat, value), value })),
    {},
    {},
  ];
}

/** A hand that is true to itself, whatever seed and contributions it is given. */
export function playedHand(
  game,
  number,
  {
    shuffle = { mode: "rng" },
    seed = hexOf(`${game.id} ${number}`),
    contributions = contributionsTo(game.id, number),
    board,
    choose = seated(greedy),
    start = startOf(game, shuffleSchema.parse(shuffle), game.hands?.[number - 2]),
  } = {},
) {
  const wall = deriveWall(
    originOf(termsOf(game, number, shuffleSchema.parse(shuffle)), { seed, contributions, board, start }),
  );
  const seats = WINDS.map((seat) => game.players[playerAt(seat, number)]);
  return recordHand(playHand({ rules: rulesOf(game, number), seats, wall }, choose), number);
}

/** A finished game of one hand for each shuffle. East and South contribute to each wall. */
export function playedGame({
  id = "game",
  shuffles = [{ mode: "rng" }],
  names = ["A", "B", "C", "D"],
  startedAt = "2026-01-01T10:00:00.000Z",
} = {}) {
  const game = {
    format: "xipai-game",
    version: 1,
    rulesVersion: 1,
    id,
    startedAt,
    status: "finished",
    rules: { hands: shuffles.length, flowers: true, scoring: "standard" },
    players: names.map((name) => ({ name })),
    hands: [],
  };
  for (const shuffle of shuffles) game.hands.push(playedHand(game, game.hands.length + 1, { shuffle }));
  return gameRecordSchema.parse(game);
}
