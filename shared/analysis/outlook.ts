import { range } from "../base/lists.ts";
import { MINIMUM_POINTS } from "../scoring/score.ts";
import { shanten } from "../shape/shanten.ts";
import type { Tile } from "../tiles/tile.ts";
import { Ledger } from "./ledger.ts";
import { isConcealed, type Position } from "./position.ts";
import { Targets } from "./targets.ts";
import { Appraiser } from "./worth.ts";

/** The worth of all the targets that a position has, added up. Only its ratio to another's means much. */
export interface Outlook {
  /** How far the search went. Outlooks are comparable if they reach the same hands. */
  readonly horizon: number;
  readonly worth: number;
  /** For each kind held: the worth of the targets that can spare a copy. */
  readonly without: ReadonlyMap<Tile, number>;
  /** The terms of those sums. */
  readonly ledger: Ledger;
}

const FURTHEST = 7;
/** With fewer than this in sight, the search goes one tile further. */
const FEW_CHANCES = 150;

/** Searches deeper until it is past the nearest hands that are sure of 8 points, or as far as `horizon` if that is given. */
export function outlookOf(position: Position, turnsLeft: number, horizon?: number): Outlook {
  const [targets, appraiser] = [new Targets(position), new Appraiser(position, turnsLeft)];
  let nearestSure = FURTHEST;
  for (let reach = horizon ?? Math.max(2, shanten(position.held) + 1); ; reach++) {
    const ledger = new Ledger(position);
    targets.forEach(floorsFor(position, reach), (draft, points) => {
      const worth = appraiser.worth(draft, points);
      if (worth === 0) return;
      if (points >= MINIMUM_POINTS) nearestSure = Math.min(nearestSure, draft.distance);
      ledger.enter(draft, worth, points);
    });
    const farEnough = reach >= nearestSure + (ledger.size < FEW_CHANCES ? 2 : 1);
    if (horizon !== undefined || farEnough || reach >= FURTHEST)
      return { horizon: reach, ledger, ...ledger.close() };
  }
}

/** A hand that needs luck to reach 8 points counts for as little as one that is a tile further off, so far ones are left out. */
export function floorsFor(position: Position, horizon: number): number[] {
  const [near, far] = isConcealed(position) ? [4, 6] : [5, 7];
  return range(horizon + 1).map((distance) => {
    if (distance <= 2 || position.melds.length > 2) return 0;
    return (distance <= 3 || (distance < horizon && distance <= 4) ? near : far) + (distance > 5 ? 1 : 0);
  });
}
