// The points of four sets and a pair in a few operations, for a search that meets thousands of hands a move.
// Up to the 8-point minimum they are the scorer's, which a test checks; above it they are near enough to rank by.
import { at, range, sum } from "../../base/lists.ts";
import { FAN, FAN_IDS, type FanId, fanPoints } from "../../scoring/fan.ts";
import { findJoins } from "../../scoring/joins.ts";
import { SetTally } from "../../scoring/set-tally.ts";
import { countBits, isWithin, type KindSet, kindSetOf } from "../../tiles/kind-set.ts";
import { CHOWS, type Meld, PUNGS } from "../../tiles/meld.ts";
import {
  isDragon,
  isSuited,
  isTerminal,
  isTerminalOrHonor,
  isWind,
  rankOf,
  suitOf,
  type Tile,
  tileOf,
  WHITE,
  windTile,
} from "../../tiles/tile.ts";
import type { Position } from "../position.ts";
import { countKind, type Group, PAIRS, SETS } from "./groups.ts";

const pointsOf = (...ids: FanId[]): number[] => ids.map((id) => FAN[id].points);

/** Fan that a hand has if each of its five groups passes. A group's traits are a bit for each. */
const TRAITS: readonly [FanId, ((group: Group) => boolean)?][] = [
  ["all-green"],
  ["middle-tiles"],
  ["upper-four"],
  ["lower-four"],
  ["reversible-tiles"],
  ["all-simples"],
  ["no-honors"],
  ["all-fives", ({ tiles }) => tiles.some((tile) => isSuited(tile) && rankOf(tile) === 5)],
  ["outside-hand", ({ tiles }) => tiles.some(isTerminalOrHonor)],
  ["all-chows", ({ kind, tile }) => kind !== "pung" && isSuited(tile)],
];

/** With no test, its tiles must be among the only ones that the table allows. */
const passes = (group: Group, [id, test]: (typeof TRAITS)[number]): boolean =>
  test ? test(group) : isWithin(kindSetOf(group.tiles), FAN[id].only as KindSet);

const TRAIT_POINTS = Uint8Array.from(range(1 << TRAITS.length), (traits) => {
  const held = TRAITS.map(([id]) => id).filter((_, bit) => (traits >> bit) & 1);
  return sum(pointsOf(...held.filter((id) => !held.some((other) => FAN[other].excludes?.includes(id)))));
});

/** By a bit for each suit, one for winds and one for dragons. */
const TYPE_POINTS = Uint8Array.from(range(32), (types) => {
  if (types === 31) return FAN["all-types"].points;
  const suits = countBits(types & 7);
  if (suits <= 1) return FAN[types > 7 && suits === 1 ? "half-flush" : "full-flush"].points;
  return suits === 2 ? FAN["one-voided-suit"].points : 0;
});

const traitsOf = (group: Group): number =>
  sum(TRAITS.map((trait, bit) => Number(passes(group, trait)) << bit));
const TRAITS_BY_GROUP = Uint16Array.from([...SETS, ...PAIRS], traitsOf);
const TYPE_BY_GROUP = Uint8Array.from(
  [...SETS, ...PAIRS],
  ({ tile }) => 1 << (suitOf(tile) + Number(isDragon(tile))),
);

/** By how many of them there are. */
export const CONCEALED_PUNG_POINTS = [
  0,
  0,
  ...pointsOf("two-concealed-pungs", "three-concealed-pungs", "four-concealed-pungs"),
];
const DRAGON_PUNG_POINTS = [0, ...pointsOf("dragon-pung", "two-dragon-pungs", "big-three-dragons")];
/** Edge, closed and single waits score alike. */
export const WAIT_POINTS = FAN["single-wait"].points;
const HOG_POINTS = FAN["tile-hog"].points;
const TERMINAL_PUNG_POINTS = FAN["pung-of-terminals-or-honors"].points;
/** For the fan that need one pair. Little Three Dragons counts for no more, and version 1 of the features rests on that. */
const PAIR_FAN_POINTS = FAN["three-suited-terminal-chows"].points;

// A summary packs what four sets give a hand into one integer, which is never 0. From the low end:
// 4 bits, the most points with any pair; 1 bit, whether some pair gives none at all; 5 bits, the sets' own points;
// 6 bits, one more than the pair that makes a fan with them; 5 bits of types; and the traits.
export const mostPoints = (summary: number): number => summary & 15;
export const mayBeChicken = (summary: number): boolean => (summary & 16) !== 0;

/** `inSets` is how many copies of the pair's tile the sets hold. Seat, round, kongs and concealment are left out. */
export function pointsWith(summary: number, pair: Group, inSets: number): number {
  return (
    ((summary >> 5) & 31) +
    (((summary >> 10) & 63) === pair.tile + 1 ? PAIR_FAN_POINTS : 0) +
    (TYPE_POINTS[((summary >> 16) & 31) | (TYPE_BY_GROUP[pair.id] as number)] as number) +
    (TRAIT_POINTS[(summary >> 21) & (TRAITS_BY_GROUP[pair.id] as number)] as number) +
    (inSets === 2 ? HOG_POINTS : 0)
  );
}

/** Where the summaries of three sets, given by id, with each fourth set begin. */
export function rowOf(a: number, b: number, c: number): number {
  const [low, high] = [Math.min(a, b, c), Math.max(a, b, c)];
  const middle = a + b + c - low - high;
  return SETS.length * ((high * (high + 1) * (high + 2)) / 6 + (middle * (middle + 1)) / 2 + low);
}

/** Filled in as the sets are met. */
const summaries = new Int32Array(rowOf(SETS.length, 0, 0));

/** `sets` starts with the three of the row. */
export function summaryOf(row: number, sets: readonly Group[], fourth: Group): number {
  const place = row + fourth.id;
  if (summaries[place] === 0) summaries[place] = summarise([sets[0], sets[1], sets[2], fourth] as Group[]);
  return summaries[place] as number;
}

const copies = new Uint8Array(PAIRS.length);

function summarise(sets: readonly Group[]): number {
  let [traits, types, points, pungs, dragons, winds] = [-1, 0, 0, 0, 0, 0];
  copies.fill(0);
  for (const { id, kind, tile, tiles } of sets) {
    traits &= TRAITS_BY_GROUP[id] as number;
    types |= TYPE_BY_GROUP[id] as number;
    for (const part of tiles) if (++(copies[part] as number) === 4) points += HOG_POINTS;
    if (kind === "chow") continue;
    pungs++;
    if (isDragon(tile)) dragons++;
    else if (isWind(tile)) winds++;
    else if (isTerminal(tile)) points += TERMINAL_PUNG_POINTS;
  }
  const melds = sets.map(({ kind, tile }) => (kind === "chow" ? CHOWS : PUNGS)[tile] as Meld);
  findJoins(new SetTally().add(melds), (place, times) => {
    points += times * FAN[FAN_IDS[place] as FanId].points;
  });
  points +=
    (DRAGON_PUNG_POINTS[dragons] ?? 0) +
    (winds > 2 ? FAN["big-three-winds"].points : winds * TERMINAL_PUNG_POINTS);
  if (pungs === 4) points += FAN["all-pungs"].points;
  const fanPair = dragons === 2 ? copies.indexOf(0, WHITE) : terminalChowsPair(types);
  const summary = (Math.min(31, points) << 5) | ((fanPair + 1) << 10) | (types << 16) | (traits << 21);
  let [most, chicken] = [1, 0];
  for (const pair of PAIRS) {
    const inSets = copies[pair.tile] as number;
    const total = inSets > 2 ? 1 : pointsWith(summary, pair, inSets);
    if (total > most) most = total;
    if (total === 0) chicken = 16;
  }
  return summary | chicken | Math.min(15, most);
}

/** For 123 and 789 in two suits, the five of the third. Otherwise -1. */
function terminalChowsPair(types: number): Tile {
  if (types > 7 || countBits(types) !== 2) return -1;
  for (let suit = 0; suit < 3; suit++) {
    if ((types >> suit) & 1 && (copies[tileOf(suit, 1)] !== 1 || copies[tileOf(suit, 9)] !== 1)) return -1;
  }
  return tileOf(31 - Math.clz32(7 & ~types), 5);
}

/** By set: what a pung of the seat's or the round's wind adds to that of any wind. */
export function windBonuses({ seat, prevalent }: Position): number[] {
  return SETS.map(({ tile }) => {
    const points =
      (tile === windTile(seat) ? FAN["seat-wind"].points : 0) +
      (tile === windTile(prevalent) ? FAN["prevalent-wind"].points : 0);
    return points && points - TERMINAL_PUNG_POINTS;
  });
}

/** By the melded kongs, and then by the concealed ones. */
const KONG_FAN: readonly (readonly (FanId | undefined)[])[] = [
  [undefined, "concealed-kong", "two-concealed-kongs"],
  ["melded-kong", "concealed-kong-and-melded-kong"],
  ["two-melded-kongs"],
];

export function kongPoints({ melds, scoring }: Position): number {
  const [melded, concealed] = [countKind(melds, "kong"), countKind(melds, "concealed-kong")];
  const id = melded + concealed > 2 ? "three-kongs" : KONG_FAN[melded]?.[concealed];
  // Two Concealed Pungs, which is counted elsewhere, does not score beside Two Concealed Kongs.
  return id ? fanPoints(id, scoring) - (id === "two-concealed-kongs" ? at(CONCEALED_PUNG_POINTS, 2) : 0) : 0;
}
