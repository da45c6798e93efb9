// The points that a seat can expect from the hand after each of its moves, if everyone plays on as `lookahead` does.

import { evaluateWithTotals } from "../../analysis/evaluate.ts";
import { at, maxBy } from "../../base/lists.ts";
import { chanceBy, weightedSum } from "../../base/logistic.ts";
import type { Move } from "../../game/move.ts";
import type { PlayerView } from "../../game/view.ts";
import type { Tile } from "../../tiles/tile.ts";
import { COST_OF_DEALING_IN, DEAL_IN_CHANCE, DRAWN_CHANCE, GAIN, LOSS, WIN_CHANCE } from "./fitted.ts";
import { type MoveFacts, moveFactsIn } from "./move-facts.ts";
import { dealInFeatures, drawnFeatures, gainFeatures, lossFeatures, winFeatures } from "./move-features.ts";
import { pointsOfWinning } from "./winning-points.ts";

export interface PricedMove {
  readonly move: Move;
  /** The move's own discard, or the best one after its chow or pung. */
  readonly discard?: Tile;
  /** Expected for the whole hand, to a tenth, so that what is shown adds up. */
  readonly points: number;
  /** That the seat goes on to win the hand. */
  readonly winChance: number;
  /** That this move, or its `discard`, deals in at once. */
  readonly danger: number;
}

/** Best first. The seat must hold no flower. */
export function priceMoves(view: PlayerView, options: readonly Move[]): PricedMove[] {
  const factsOf = moveFactsIn(view);
  const others = options.filter(({ type }) => type !== "win");
  const priced = evaluateWithTotals(view, others).map((option) => {
    const claims = option.move.type === "chow" || option.move.type === "pung";
    const ways = (claims ? option.evaluation.kinds : [option.discard]).map((discard) =>
      priceOf(factsOf(option, discard)),
    );
    return maxBy(ways, ({ points }) => points) ?? at(ways, 0);
  });
  const win = options.find(({ type }) => type === "win");
  if (win) priced.unshift({ move: win, points: pointsOfWinning(view), winChance: 1, danger: 0 });
  return priced.sort((a, b) => b.points - a.points).map((one) => ({ ...one, points: toTenth(one.points) }));
}

/** The expected points that one move gives up against a better one. */
export const costOf = (move: PricedMove, better: PricedMove): number => toTenth(better.points - move.points);

// Adding 0 turns a negative zero, which would be printed with its sign, into a plain one.
const toTenth = (points: number): number => Math.round(10 * points) / 10 + 0;

function priceOf(facts: MoveFacts): PricedMove {
  const danger = facts.danger > 0 ? chanceBy(DEAL_IN_CHANCE, dealInFeatures(facts)) : 0;
  const win = facts.isLastTurn ? 0 : chanceBy(WIN_CHANCE, winFeatures(facts));
  const lose = facts.isLastTurn ? 0 : (1 - win) * (1 - chanceBy(DRAWN_CHANCE, drawnFeatures(facts)));
  const ifSafe = win * weightedSum(GAIN, gainFeatures(facts)) - lose * weightedSum(LOSS, lossFeatures(facts));
  return {
    move: facts.move,
    discard: facts.discard,
    points: (1 - danger) * ifSafe - danger * COST_OF_DEALING_IN,
    winChance: (1 - danger) * win,
    danger,
  };
}
