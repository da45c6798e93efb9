// The hands of a record of ours, played through as those of any log are. Its proofs are left to `checkRecord`.
import { at, sum } from "../base/lists.ts";
import { lastState } from "../game/as-they-lay.ts";
import { playerAt, seatOf } from "../game/match.ts";
import type { GameRecord, HandRecord } from "../game/record.ts";
import { handFromRecord } from "../game/recording.ts";
import { WINDS } from "../tiles/tile.ts";
import { endingOf } from "./ending.ts";
import { identityOf } from "./identity.ts";
import { type BrokenMatch, compareEndings, type LogMatch } from "./log-match.ts";
import type { Place } from "./place.ts";
import { refusal } from "./reasons.ts";
import { brokenAt } from "./refusals.ts";
import { parseWall } from "./wall-text.ts";

export function* playRecord(game: GameRecord, within: Place): Generator<LogMatch | BrokenMatch> {
  if (game.hands.length === 0)
    yield { format: "xipai", hands: 0, error: refusal("bad-input", "no-hand-ended") };
  for (const record of game.hands) {
    const where = { ...within, hand: record.number };
    try {
      yield playHandOf(game, record, where);
    } catch (error) {
      yield brokenAt("xipai", where, error);
    }
  }
}

export const identityOfRecorded = ({ id }: GameRecord, { number, wall, actions }: HandRecord): string =>
  identityOf([id, number, wall.tiles, actions]);

function playHandOf(game: GameRecord, record: HandRecord, where: Place): LogMatch {
  const { number } = record;
  parseWall(record.wall.tiles);
  const hand = handFromRecord(game, record);
  const { phase } = lastState(hand);
  if (phase.kind !== "over") throw refusal("bad-record", "moves-stop-early");
  const earlier = game.hands.filter((other) => other.number < number);
  const scores = WINDS.map((seat) =>
    sum(earlier.map((other) => at(other.result.payments, seatOf(playerAt(seat, number), other.number)))),
  );
  return {
    format: "xipai",
    where,
    hand: { ...hand, result: phase.result },
    inGame: { game: game.id, number, scores },
    identity: identityOfRecorded(game, record),
    players: game.players,
    wallGiven: true,
    difference: compareEndings(endingOf(hand.result), phase.result),
  };
}
