// The points that a seat can expect from the hand after each of its moves, if everyone plays on as `lookahead` does.

import { evaluateMoves } from "../../analysis/move-evaluation.ts";
import { at, maxBy } from "../../base/lists.ts";
import { chanceBy } from "../../base/logistic.ts";
import { winFeatures } from "../../bots/lookahead.ts";
import type { Move } from "../../game/move.ts";
import type { PlayerView } from "../../game/view.ts";
import type { Tile } from "../../tiles/tile.ts";
import { POINTS_MODEL } from "./fitted.ts";
import { type MoveFacts, moveFactsIn } from "./move-facts.ts";
import { pointsOfWinning } from "./winning-points.ts";

export interface PricedMove {
  readonly move: Move;
  /** The move's own discard, or the best one after its chow or pung. */
  readonly discard?: Tile;
  /** Expected for the whole hand. */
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
  const priced = evaluateMoves(view, others).map((option) => {
    const claims = option.move.type === "chow" || option.move.type === "pung";
    const ways = (claims ? option.evaluation.kinds : [option.discard]).map((discard) =>
      priceOf(view, factsOf(option, discard)),
    );
    return maxBy(ways, ({ points }) => points) ?? at(ways, 0);
  });
  const win = options.find(({ type }) => type === "win");
  if (win) priced.unshift({ move: win, points: pointsOfWinning(view), winChance: 1, danger: 0 });
  return priced.sort((a, b) => b.points - a.points);
}

function priceOf(view: PlayerView, { move, discard, danger, worth }: MoveFacts): PricedMove {
  const win = chanceBy(POINTS_MODEL.win, winFeatures(view, worth));
  const points = (1 - danger) * (win * 42 - (1 - win) * 14) - danger * POINTS_MODEL.dealIn;
  return { move, discard, points, winChance: (1 - danger) * win, danger };
}
