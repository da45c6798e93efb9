import type { Meld } from "../../tiles/meld.ts";
import type { Tile } from "../../tiles/tile.ts";
import type { Group } from "./groups.ts";

/** The cost of a group for which too few copies are left. */
export const OUT_OF_REACH = 50;
/** Four kongs and a pair, from nothing. */
export const MAX_DISTANCE = 18;

/** A complete hand that a position could become. */
export interface Target {
  /** Those declared already, and any kongs still to be declared. */
  readonly melds: readonly Meld[];
  /** The other tiles, in their sets and pairs. */
  readonly groups: readonly (readonly Tile[])[];
  /** What is still to be drawn or claimed. Its length is the distance. */
  readonly missing: readonly Tile[];
}

/** Groups that are within reach, cheapest first. Costs only rise as a target grows, so each is a lower bound. */
export interface ByCost {
  readonly groups: readonly Group[];
  readonly costs: readonly number[];
}

export function byCost(groups: readonly Group[], costOf: (group: Group) => number): ByCost {
  const sorted: Group[] = [];
  const costs: number[] = [];
  for (const group of groups) {
    const cost = costOf(group);
    if (cost >= OUT_OF_REACH) continue;
    let place = sorted.length;
    for (; place > 0 && (costs[place - 1] as number) > cost; place--) {
      sorted[place] = sorted[place - 1] as Group;
      costs[place] = costs[place - 1] as number;
    }
    sorted[place] = group;
    costs[place] = cost;
  }
  return { groups: sorted, costs };
}
