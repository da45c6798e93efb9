import { greedy } from "../../shared/bots/greedy.ts";
import { seated } from "../../shared/bots/policy.ts";
import { playerAt } from "../../shared/game/match.ts";
import { playHand } from "../../shared/game/play.ts";
import { gameRecordSchema } from "../../shared/game/record.ts";
import { originOf, recordHand, rulesOf, startOf, termsOf } from "../../shared/game/recording.ts";
import { WINDS } from "../../shared/tiles/tile.ts";
import { playerCommitment } from "../../shared/wall/commitment.ts";
import { deriveWall } from "../../shared/wall/origin.ts";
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
    board,
    start = startOf(game, shuffleSchema.parse(shuffle), game.hands?.[number - 2]),
  } = {},
) {
  const wall = deriveWall(
    originOf(termsOf(game, number, shuffleSchema.parse(shuffle)), { seed, contributions, board, start }),
  );
  const seats = WINDS.map((seat) => game.players[playerAt(seat, number)]);
  return recordHand(playHand({ rules: rulesOf(game, number), seats, wall }, seated(greedy)), number);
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
