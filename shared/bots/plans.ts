// The common 8-point hands that `greedy` plays for, each as a way to measure how far a holding is from it.

import { at, range } from "../base/lists.ts";
import type { Holding } from "../game/waits.ts";
import { missingForSets } from "../shape/set-distance.ts";
import { missingAround } from "../shape/shanten.ts";
import { missingForHonorsAndKnitted, missingForSevenPairs } from "../shape/special-forms.ts";
import { kindsIn } from "../tiles/kind-set.ts";
import { meldTiles } from "../tiles/meld.ts";
import {
  type Counts,
  isHonor,
  isSuited,
  NUMBER_SUITS,
  rankOf,
  SUIT_ORDERS,
  type Suit,
  suitOf,
  type Tile,
  tileOf,
} from "../tiles/tile.ts";

export interface Plan {
  /** Tiles still to be drawn or claimed; infinite once the melds rule the plan out. */
  readonly missing: (counts: Counts, melds: Holding["melds"]) => number;
  /** Below 1 for a plan that cannot claim, or that needs a little more to reach 8 points. */
  readonly weight: number;
}

const NEVER = Number.POSITIVE_INFINITY;

function threeChows(suits: readonly Suit[], first: number, step: number, weight: number): Plan {
  const chows = suits.map((suit, index) => tileOf(suit, first + index * step));
  const missing: Plan["missing"] = (counts, melds) => {
    const needed = chows.filter((tile) => !melds.some((meld) => meld.kind === "chow" && meld.tile === tile));
    const otherSets = 4 - melds.length - needed.length;
    const core = needed.flatMap((tile) => meldTiles({ kind: "chow", tile }));
    return otherSets < 0 ? NEVER : missingAround(counts, core, otherSets);
  };
  return { missing, weight };
}

function onlyTiles(allowed: (tile: Tile) => boolean, weight: number): Plan {
  const missing: Plan["missing"] = (counts, melds) => {
    if (!melds.flatMap(meldTiles).every(allowed)) return NEVER;
    const kept = counts.map((copies, tile) => (allowed(tile) ? copies : 0));
    return missingForSets(kept, 4 - melds.length);
  };
  return { missing, weight };
}

function unmelded(distance: (counts: Counts) => number, weight: number): Plan {
  return { missing: (counts, melds) => (melds.length > 0 ? NEVER : distance(counts)), weight };
}

const allPungs: Plan = {
  weight: 0.3,
  missing: (counts, melds) => {
    if (melds.some((meld) => meld.kind === "chow")) return NEVER;
    const most = counts.toSorted().reverse();
    const sizes = [...range(4 - melds.length).map(() => 3), 2];
    return sizes.reduce((total, size, index) => total + Math.max(0, size - at(most, index)), 0);
  },
};

export const PLANS: readonly Plan[] = [
  ...range(7, 1).map((rank) => threeChows(NUMBER_SUITS, rank, 0, 1)),
  ...SUIT_ORDERS.flatMap((suits) => [
    threeChows(suits, 1, 3, 1),
    ...range(5, 1).map((rank) => threeChows(suits, rank, 1, 0.7)),
  ]),
  ...NUMBER_SUITS.flatMap((suit) => [
    threeChows([suit, suit, suit], 1, 3, 1),
    ...range(5, 1).map((rank) => threeChows([suit, suit, suit], rank, 1, 1)),
    ...range(3, 1).map((rank) => threeChows([suit, suit, suit], rank, 2, 1)),
    onlyTiles((tile) => suitOf(tile) === suit || isHonor(tile), 1.5),
  ]),
  onlyTiles((tile) => isSuited(tile) && rankOf(tile) > 5, 1.5),
  onlyTiles((tile) => isSuited(tile) && rankOf(tile) < 5, 1.5),
  allPungs,
  unmelded(missingForSevenPairs, 0.4),
  unmelded((counts) => missingForHonorsAndKnitted(kindsIn(counts)), 1),
];
