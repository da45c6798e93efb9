// How likely a discard is to give another seat its win, from what that seat has shown.
import { at, countWhere } from "../base/lists.ts";
import { chanceBy, type Features } from "../base/logistic.ts";
import type { MeldView, PlayerView, SeatView } from "../game/view.ts";
import { FAN } from "../scoring/fan.ts";
import {
  type Counts,
  copiesOf,
  countTiles,
  isHonor,
  isSuited,
  KIND_COUNT,
  rankOf,
  startsChow,
  suitOf,
  type Tile,
  WINDS,
  type Wind,
} from "../tiles/tile.ts";
import { DEAL_IN_MODEL } from "./fitted.ts";

/** The groups of three chows that most wins are built on. */
const CHOW_TRIPLES = (
  [
    "mixed-shifted-chows",
    "mixed-triple-chow",
    "mixed-straight",
    "pure-straight",
    "pure-shifted-chows",
  ] as const
).flatMap((id) => FAN[id].joins?.groups ?? []);
const RECENT_DISCARDS = 3;

type DealInFeatures = Features<keyof typeof DEAL_IN_MODEL>;

/** For each tile, the chance that somebody wins on it. */
export function dangerIn(view: PlayerView, unseen: Counts): (tile: Tile) => number {
  const readers = WINDS.filter((seat) => seat !== view.own.seat).map((seat) =>
    dealInFeatures(view, seat, unseen),
  );
  return (tile) => readers.reduce((total, read) => total + chanceBy(DEAL_IN_MODEL, read(tile)), 0);
}

export function dealInFeatures(
  { seats }: PlayerView,
  seat: Wind,
  unseen: Counts,
): (tile: Tile) => DealInFeatures {
  const { melds, discards } = at(seats, seat);
  const tilesOf = (some: readonly MeldView[]): Tile[] =>
    some.map(({ tile }) => tile).filter((tile) => tile !== undefined);
  const [melded, chows] = [tilesOf(melds), tilesOf(melds.filter(({ kind }) => kind === "chow"))];
  const suits = new Set(melded.filter(isSuited).map(suitOf));
  const [finishing, continuing] = chowsWanted(chows, at(seats, seat));
  const oneChowShort = finishing.includes(1);
  const thrown = countTiles(discards);
  const bySuit = [0, 0, 0, 0];
  for (const tile of discards) bySuit[suitOf(tile)] = (bySuit[suitOf(tile)] ?? 0) + 1;
  const passed = ([] as Tile[]).concat(...seats.map((other) => other.discards.slice(-2)));
  const middleDiscards = countWhere(
    discards.slice(-RECENT_DISCARDS),
    (tile) => isSuited(tile) && Math.abs(rankOf(tile) - 5) < 3,
  );
  const near = (tile: Tile, gap: number): number => {
    const below = rankOf(tile) > gap && copiesOf(thrown, tile - gap) > 0;
    return Number(isSuited(tile) && (below || (rankOf(tile) + gap <= 9 && copiesOf(thrown, tile + gap) > 0)));
  };
  return (tile) => {
    const copies = copiesOf(unseen, tile);
    const sameSuit = isSuited(tile) && suits.has(suitOf(tile));
    return {
      bias: 1,
      turns: Math.log(1 + discards.length),
      melds: Math.min(3, melds.length),
      noMelds: Number(melds.length === 0),
      middleDiscards,
      oneChowShort: Number(oneChowShort),
      chowWays: Math.log(1 + waysInChows(tile, unseen)),
      finishesTriple: Math.log(1 + waysInChows(tile, unseen, finishing)),
      continuesTriple: Math.log(1 + waysInChows(tile, unseen, continuing)),
      copies: Math.log(0.3 + copies),
      honor: Number(isHonor(tile)),
      honorCopies: Number(isHonor(tile)) * Math.log(0.3 + copies),
      pungCopies: chows.length === 0 ? melds.length * Math.min(2, copies) : 0,
      flush: Number(melded.length > 1 && suits.size === 1 && sameSuit),
      meldedSuit: Number(sameSuit),
      suitDiscards: (bySuit[suitOf(tile)] ?? 0) - discards.length / 4,
      discarded: Number(copiesOf(thrown, tile) > 0),
      justPassed: Number(passed.includes(tile)),
      nextToDiscard: near(tile, 1),
      twoFromDiscard: near(tile, 2),
      threeFromDiscard: near(tile, 3),
    };
  };
}

/** The pairs of unseen tiles that make a chow with this one, each times its chow's weight. */
function waysInChows(tile: Tile, unseen: Counts, weights?: Uint8Array): number {
  let ways = 0;
  for (let first = Math.max(0, tile - 2); first <= tile; first++) {
    if (!startsChow(first)) continue;
    const [low, high] = [first === tile ? first + 1 : first, first + 2 === tile ? first + 1 : first + 2];
    ways += copiesOf(unseen, low) * copiesOf(unseen, high) * (weights?.[first] ?? 1);
  }
  return ways;
}

/** By lowest tile: the chows that would finish a triple with the melded ones, and how many triples each would be a second chow of. */
function chowsWanted(chows: readonly Tile[], { melds, discards }: SeatView): [Uint8Array, Uint8Array] {
  const [finishing, continuing] = [new Uint8Array(KIND_COUNT), new Uint8Array(KIND_COUNT)];
  for (const triple of chows.length > 0 ? CHOW_TRIPLES : []) {
    if (!triple.some((tile) => chows.includes(tile))) continue;
    const rest = triple.filter((tile) => !chows.includes(tile));
    if (rest.length + melds.length > 4) continue;
    // Nobody throws away much of what they are collecting.
    const thrown = countWhere(discards, (tile) => rest.some((first) => tile >= first && tile <= first + 2));
    for (const tile of rest) {
      if (rest.length === 1) finishing[tile] = 1;
      else if (thrown < 2) continuing[tile] = copiesOf(continuing, tile) + 2 - thrown;
    }
  }
  return [finishing, continuing];
}
