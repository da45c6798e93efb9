import { type EvaluatedMove, evaluateMoves } from "../analysis/evaluate.ts";
import { at, maxBy } from "../base/lists.ts";
import { chanceBy, type Features } from "../base/logistic.ts";
import type { Move } from "../game/move.ts";
import type { PlayerView } from "../game/view.ts";
import { dangerIn } from "./danger.ts";
import { WIN_MODEL } from "./fitted.ts";
import { forcedMove, type Policy } from "./policy.ts";

/** Points lost by dealing in, against the usual loss when someone else wins. Defending harder gains nothing measurable. */
const COST_OF_DEALING_IN = 10;
/** Points gained, against the usual loss when someone else wins. */
const WORTH_OF_WINNING = 55;
/** A kong brings an extra draw. */
const KONG_GAIN = 1.1;
/** A claim takes the place of a draw. */
const PASS_GAIN = 1.1;

/** Keeps the tiles that serve the most worth among the hands of 8 points that it could become. */
export const lookahead: Policy = (view, options) =>
  forcedMove(view, options) ?? chooseAmong(view, evaluateMoves(view, options));

export function winFeatures({ seats, own }: PlayerView, worth: number): Features<keyof typeof WIN_MODEL> {
  const turns = seats.reduce((total, { discards }) => total + discards.length, 0) / 40;
  const rivalMelds = seats.reduce(
    (total, { melds }, seat) => (seat === own.seat ? total : total + melds.length),
    0,
  );
  return { bias: 1, worth: Math.log(worth), turns, worthByTurns: Math.log(worth) * turns, rivalMelds };
}

/** What `lookahead` does, for a caller that has searched already. */
export function chooseAmong(view: PlayerView, moves: readonly EvaluatedMove[]): Move {
  const best = view.offer ? maxBy(moves.toReversed(), claimValue) : bestTurn(view, moves);
  return (best ?? at(moves, 0)).move;
}

function claimValue({ move, worth }: EvaluatedMove): number {
  if (move.type === "pass") return PASS_GAIN * worth;
  return move.type === "kong" ? KONG_GAIN * worth : worth;
}

function bestTurn(view: PlayerView, moves: readonly EvaluatedMove[]): EvaluatedMove | undefined {
  const dangerOf = dangerIn(view, at(moves, 0).position.unseen);
  const ifSafe = ({ move, worth }: EvaluatedMove): number =>
    WORTH_OF_WINNING *
    chanceBy(WIN_MODEL, winFeatures(view, move.type === "discard" ? worth : KONG_GAIN * worth));
  const withRisk = ({ move }: EvaluatedMove, expected: number): number =>
    expected -
    (move.type === "concealed-kong" ? 0 : dangerOf(move.tile ?? 0)) * (expected + COST_OF_DEALING_IN);
  const likeliest = maxBy(moves, ({ worth }) => worth) ?? at(moves, 0);
  const toReach = withRisk(likeliest, ifSafe(likeliest));
  return maxBy(moves, (option) => {
    const expected = ifSafe(option);
    // Risk only takes away, so that of a move which is behind already need not be read.
    return expected < toReach ? expected : withRisk(option, expected);
  });
}
