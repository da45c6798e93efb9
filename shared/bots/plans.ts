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
  KINDS,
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

/** With `flatMap`, this took most of the bot's time. */
function tilesOfChows(chows: readonly Tile[]): Tile[] {
  const tiles: Tile[] = [];
  for (const tile of chows) tiles.push(tile, tile + 1, tile + 2);
  return tiles;
}

function threeChows(suits: readonly Suit[], first: number, step: number, weight: number): Plan {
  const chows = suits.map((suit, index) => tileOf(suit, first + index * step));
  const allTiles = tilesOfChows(chows);
  const missing: Plan["missing"] = (counts, melds) => {
    if (melds.length === 0) return missingAround(counts, allTiles, 1);
    const needed = chows.filter((tile) => !melds.some((meld) => meld.kind === "chow" && meld.tile === tile));
    const otherSets = 4 - melds.length - needed.length;
    if (otherSets < 0) return NEVER;
    return missingAround(counts, needed.length === 3 ? allTiles : tilesOfChows(needed), otherSets);
  };
  return { missing, weight };
}

function onlyTiles(allowed: (tile: Tile) => boolean, weight: number): Plan {
  const others = KINDS.filter((tile) => !allowed(tile));
  const kept = new Uint8Array(KINDS.length);
  const missing: Plan["missing"] = (counts, melds) => {
    if (!melds.every((meld) => meldTiles(meld).every(allowed))) return NEVER;
    kept.set(counts);
    for (const tile of others) kept[tile] = 0;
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
