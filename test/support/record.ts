import { greedy } from "../../shared/bots/greedy.ts";
import { step } from "../../shared/game/engine.ts";
import { awaitedSeats, legalMoves } from "../../shared/game/legal.ts";
import { formatAction } from "../../shared/game/move.ts";
import {
  dealRecordedWall,
  gameRecordSchema,
  makeWall,
  recordResult,
  termsOf,
} from "../../shared/game/record.ts";
import { viewOf } from "../../shared/game/view.ts";
import { playerCommitment } from "../../shared/wall/commitment.ts";
import { shuffleSchema } from "../../shared/wall/shuffles.ts";
import { keyOf } from "./seeded.ts";

export const hexOf = (label) => keyOf(label).toString("hex");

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
  } = {},
) {
  const wall = makeWall(termsOf(game, number, shuffleSchema.parse(shuffle)), seed, contributions);
  const actions = [];
  let state = dealRecordedWall(game.rules, { number, wall });
  while (state.phase.kind !== "over") {
    const [seat] = awaitedSeats(state);
    const action = { seat, move: greedy(viewOf(state, seat), legalMoves(state, seat)) };
    actions.push(formatAction(action));
    state = step(state, action);
  }
  return { number, players: game.players, wall, actions, result: recordResult(state.phase.result) };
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
  };
  return gameRecordSchema.parse({
    ...game,
    hands: shuffles.map((shuffle, index) => playedHand(game, index + 1, { shuffle })),
  });
}
