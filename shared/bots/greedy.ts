import { at, maxBy, sum } from "../base/lists.ts";
import type { Move } from "../game/move.ts";
import { heldTiles, ownMelds, type PlayerView } from "../game/view.ts";
import { type Holding, valueWaits } from "../game/waits.ts";
import { MINIMUM_POINTS } from "../scoring/score.ts";
import { shanten } from "../shape/shanten.ts";
import { type Meld, meldTiles } from "../tiles/meld.ts";
import { countTiles, isFlower, without } from "../tiles/tile.ts";
import { PLANS, type Plan } from "./plans.ts";
import type { Policy } from "./policy.ts";

/** Each missing tile makes a plan this many times less attractive. */
const COST_OF_A_TILE = 5;
/** A claim gives up a draw and a concealed hand, so it must gain at least this much. */
const GAIN_FOR_A_CLAIM = 1.5;

/**
 * Makes the move that leaves it nearest to the common 8-point hands. It looks one move ahead,
 * counts unseen tiles only once it is waiting, and never defends.
 */
export const greedy: Policy = (view, options) => {
  const win = options.find((move) => move.type === "win");
  if (win) return win;
  const holding: Holding = { concealed: heldTiles(view.own), melds: ownMelds(view) };
  const plans = nearestPlans(holding);
  const worth = (after: Holding): number => prospects(view, after, plans);
  return maxBy(options, (move) => moveWorth(view, holding, move, worth)) ?? at(options, 0);
};

function moveWorth(
  view: PlayerView,
  holding: Holding,
  move: Move,
  worth: (after: Holding) => number,
): number {
  const { concealed, melds } = holding;
  const tile = move.tile ?? view.offer?.tile;
  if (move.type === "pass" || move.type === "win" || tile === undefined) return worth(holding);
  if (move.type === "discard" || move.type === "added-kong") {
    // A kong that costs nothing comes before the same tile's discard, and so wins the tie.
    return isFlower(tile)
      ? Number.POSITIVE_INFINITY
      : worth({ concealed: without(concealed, [tile]), melds });
  }
  const meld: Meld = { kind: move.type, tile };
  const rest = without(view.offer ? [...concealed, view.offer.tile] : concealed, meldTiles(meld));
  const after = { concealed: rest, melds: [...melds, meld] };
  if (move.type === "concealed-kong" || move.type === "kong") return worth(after);
  const discards = [...new Set(rest)].map((discard) =>
    worth({ ...after, concealed: without(rest, [discard]) }),
  );
  return Math.max(...discards) / GAIN_FOR_A_CLAIM;
}

function nearestPlans({ concealed, melds }: Holding): Plan[] {
  const counts = countTiles(concealed);
  const distances = PLANS.map((plan) => plan.missing(counts, melds));
  const nearest = Math.min(...distances);
  return PLANS.filter((_, index) => at(distances, index) <= nearest + 1);
}

/** A wait that is worth 8 points outweighs any plan. Failing both, the nearest shape of any kind. */
function prospects(view: PlayerView, holding: Holding, plans: readonly Plan[]): number {
  const counts = countTiles(holding.concealed);
  const away = shanten(counts);
  const outs = (away === 0 ? valueWaits(view, holding) : []).map(({ unseen, byDiscard, bySelfDraw }) => {
    if (byDiscard >= MINIMUM_POINTS) return unseen;
    return bySelfDraw >= MINIMUM_POINTS ? unseen / 4 : 0;
  });
  // A plan one tile away is a wait, and has just been valued exactly.
  const planned = plans.map(
    (plan) => plan.weight / COST_OF_A_TILE ** Math.max(2, plan.missing(counts, holding.melds)),
  );
  return sum(outs) + sum(planned) + 1 / COST_OF_A_TILE ** (away + 5);
}
