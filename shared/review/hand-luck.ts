// One hand's luck. Each figure is exact under a fair wall, however the seats play, as long as none knows what is to come.

import { lawOf, type Moments } from "../audit/evidence.ts";
import { at, sum } from "../base/lists.ts";
import type { Moment } from "../game/moments.ts";
import { ownView } from "../game/view.ts";
import { shanten, usefulTiles } from "../shape/shanten.ts";
import {
  addCopies,
  COPIES,
  copiesOf,
  countTiles,
  FLOWERS,
  isFlower,
  KIND_COUNT,
  type Tile,
  WINDS,
  type Wind,
} from "../tiles/tile.ts";
import { WALL_SIZE } from "../wall/piles.ts";
import { FAIR_SHANTEN_COUNTS } from "./fair-deals.ts";

/** `deals`: shanten, where less is luckier. `draws`: those that lowered it. */
export const LUCK_KINDS = ["deals", "draws", "flowers"] as const;
export type LuckKind = (typeof LUCK_KINDS)[number];

/** One throw of chance: what came of it, and what was to be expected just before. */
export interface Chance extends Moments {
  readonly seat: Wind;
  readonly kind: LuckKind;
  readonly seen: number;
}

export const FAIR_DEAL = lawOf(FAIR_SHANTEN_COUNTS);

/** The flowers that turn up while `wanted` other tiles are taken: a negative hypergeometric count. */
function flowersBefore(wanted: number, flowers: number, others: number): Moments {
  const gaps = others + 1;
  const mean = (wanted * flowers) / gaps;
  return { mean, variance: (mean * (gaps + flowers) * (gaps - wanted)) / (gaps * (gaps + 1)) };
}

/** Each seat's first thirteen tiles. East's fourteenth counts as a draw. */
export function dealsOf({ state }: Moment): (readonly Tile[])[] {
  return WINDS.map((seat) => ownView(state, seat).concealed);
}

/** `moments` are a hand's, from its deal. With `dealOnly`, East's fourteenth tile is not known. */
export function* chancesOf(moments: readonly Moment[], dealOnly: boolean): Generator<Chance> {
  const first = at(moments, 0);
  const untaken = new Uint8Array(KIND_COUNT).fill(COPIES);
  const hasFlowers = first.state.progress.size > WALL_SIZE;
  let flowersLeft = FLOWERS.length;

  function draw(seat: Wind, held: readonly Tile[], tile: Tile): Chance {
    const useful = held.some(isFlower) ? [] : usefulTiles(countTiles(held));
    const mean = sum(useful.map((kind) => copiesOf(untaken, kind))) / sum(untaken);
    addCopies(untaken, tile, -1);
    return { seat, kind: "draws", seen: Number(useful.includes(tile)), mean, variance: mean * (1 - mean) };
  }

  const deals = dealsOf(first);
  for (const seat of WINDS) {
    const [deal, { concealed, flowers }] = [at(deals, seat), at(first.state.seats, seat)];
    const { mean, variance } = FAIR_DEAL;
    // Twelve tiles and a kept flower have no shanten to compare.
    if (!deal.some(isFlower)) yield { seat, kind: "deals", seen: shanten(countTiles(deal)), mean, variance };
    if (hasFlowers)
      yield {
        seat,
        kind: "flowers",
        seen: flowers.length,
        ...flowersBefore(concealed.length, FLOWERS.length, WALL_SIZE),
      };
    for (const tile of deal) addCopies(untaken, tile, -1);
    flowersLeft -= flowers.length;
  }
  const { drawn } = ownView(first.state, 0);
  if (drawn !== undefined && !isFlower(drawn) && !dealOnly) yield draw(0, at(deals, 0), drawn);

  for (const { state, events } of moments) {
    const drew = events.find((event) => event.type === "drew");
    if (drew?.tile === undefined) continue;
    const { seat, tile } = drew;
    // The wall's last tile, or one on another platform, can be a flower that nothing replaces.
    const flowers = events.filter(({ type }) => type === "flower").length + Number(isFlower(tile));
    if (hasFlowers)
      yield { seat, kind: "flowers", seen: flowers, ...flowersBefore(1, flowersLeft, sum(untaken)) };
    flowersLeft -= flowers;
    if (!isFlower(tile)) yield draw(seat, ownView(state, seat).concealed, tile);
  }
}
