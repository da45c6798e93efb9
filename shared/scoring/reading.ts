import { type Shape, waitingKinds } from "../shape/decompose.ts";
import { Tally } from "../shape/tally.ts";
import { countBits, hasKind, type KindSet, numberBit } from "../tiles/kind-set.ts";
import type { Meld } from "../tiles/meld.ts";
import type { Tile, Wind } from "../tiles/tile.ts";
import { type FactValues, FORM_VALUES, WAIT_VALUES } from "./facts.ts";
import { SetTally } from "./set-tally.ts";
import { withMelds } from "./with-melds.ts";

/** Those that a room can choose. `green-book` follows the WMO in the cases that docs/rules.md lists. */
export const SCORINGS = ["standard", "green-book"] as const;
/**
 * `competition` is the IJCAI judge's, which differs in one rare wait. `green-book-1` is the green book of rules
 * version 1, without the differences in All Green, All Terminals and Nine Gates.
 */
export type Scoring = (typeof SCORINGS)[number] | "competition" | "green-book-1";

export const isGreenBook = (scoring?: Scoring): boolean =>
  scoring === "green-book" || scoring === "green-book-1";

/** All that the score of a hand depends on. */
export interface WinningHand {
  /** Unmelded tiles, without the winning tile. */
  readonly concealed: readonly Tile[];
  /** Declared sets, including concealed kongs. */
  readonly melds: readonly Meld[];
  readonly win: Tile;
  readonly selfDrawn: boolean;
  readonly seat: Wind;
  readonly prevalent: Wind;
  readonly flowers: number;
  /** The other three copies of the winning tile are visible to all. Where the hand's own melds hold them, that goes without saying. */
  readonly lastOfKind: boolean;
  /** The last draw, or the discard after it. */
  readonly lastOfWall: boolean;
  /** A kong's replacement tile if self-drawn, otherwise a robbed kong. */
  readonly kongWin: boolean;
  /** Standard if absent. */
  readonly scoring?: Scoring;
}

/** One way to read a winning hand, in the terms that the fan are defined in. As a set of kinds, it is all its tiles. */
export interface Reading extends KindSet, FactValues {
  readonly hand: WinningHand;
  readonly shape: Shape;
  /** Declared and concealed. */
  readonly sets: SetTally;
  readonly pair: Tile | undefined;
  /** Kinds of which it has all four, other than as a kong. */
  readonly hoggedKinds: number;
}

const ONES = 1 | (1 << 9) | (1 << 18);
const SEVENS = ONES << 6;
const NINES = ONES << 8;
const WIND_BITS = 0b0001111;
const DRAGON_BITS = 0b1110000;

/** 1 if any bit is set, and otherwise 0. */
const anyOf = (bits: number): number => (0 - bits) >>> 31;

export const countSuits = (numbers: number): number =>
  anyOf(numbers & 0x1ff) + anyOf(numbers & 0x3fe00) + anyOf(numbers >> 18);

/** `tiles` are the concealed ones and the winning one. */
export function readHand(hand: WinningHand, tiles: Tally, shape: Shape): Reading {
  const { melds, selfDrawn, lastOfWall, lastOfKind, kongWin } = hand;
  const { numbers, honors, hogged, meldedKongs, concealedKongs } = withMelds(tiles, melds);
  // The concealed pungs and the wait are read before the melds join the other sets.
  const sets = new SetTally().add(shape.sets);
  const concealedPungs = countConcealedPungs(hand, shape, sets);
  const wait = waitOf(hand, shape, sets.chows);
  sets.add(melds);
  const pungs = countBits(sets.numbers) + countBits(sets.honors);
  return {
    hand,
    shape,
    sets,
    numbers,
    honors,
    pair: shape.pair,
    hoggedKinds: countBits(hogged.numbers) + countBits(hogged.honors),
    form: shape.form === "sets" ? FORM_VALUES.sets : FORM_VALUES[shape.form],
    suits: countSuits(numbers),
    hasHonors: anyOf(honors),
    hasWinds: anyOf(honors & WIND_BITS),
    hasDragons: anyOf(honors & DRAGON_BITS),
    hasKnittedStraight: hasKnittedStraight(shape, numbers) ? 1 : 0,
    hasHog: anyOf(hogged.numbers | hogged.honors),
    hasOutsidePung: anyOf((sets.numbers & (ONES | NINES)) | (sets.honors & WIND_BITS)),
    chows: shape.sets.length + melds.length - pungs + (shape.knitted ? 3 : 0),
    pungs,
    windPungs: countBits(sets.honors & WIND_BITS),
    dragonPungs: countBits(sets.honors & DRAGON_BITS),
    seatWindPung: (sets.honors >> hand.seat) & 1,
    prevalentWindPung: (sets.honors >> hand.prevalent) & 1,
    concealedPungs: concealedPungs + concealedKongs,
    kongs: meldedKongs + concealedKongs,
    meldedKongs,
    concealedKongs,
    claimedSets: melds.length - concealedKongs,
    wait,
    selfDrawn: +selfDrawn,
    lastOfWall: +lastOfWall,
    lastOfKind: +lastOfKind | +meldsShowTheRest(hand, hogged),
    kongWin: +kongWin,
  };
}

function hasKnittedStraight({ form, knitted }: Shape, numbers: number): boolean {
  return knitted !== undefined || (form === "honors-and-knitted" && countBits(numbers) === 9);
}

/** The hand has all four of its winning tile and conceals no other, so three lie in its own claimed sets. */
function meldsShowTheRest({ concealed, win }: WinningHand, hogged: KindSet): boolean {
  return hasKind(hogged, win) && !concealed.includes(win);
}

/** A pung that a discard completes is not concealed, unless the discard can be placed elsewhere. */
function countConcealedPungs(
  { win, selfDrawn }: WinningHand,
  { knitted }: Shape,
  concealed: SetTally,
): number {
  const { numbers, honors, chows } = concealed;
  const pungs = countBits(numbers) + countBits(honors);
  if (!hasKind(concealed, win) || selfDrawn) return pungs;
  const fitsElsewhere = (chows | (chows << 1) | (chows << 2)) & numberBit(win) || knitted?.includes(win);
  return fitsElsewhere ? pungs : pungs - 1;
}

function waitOf({ concealed, win, scoring }: WinningHand, shape: Shape, chows: number): number {
  const wait = waitPosition(chows, shape.pair, win);
  if (wait === WAIT_VALUES.other || (scoring === "competition" && shape.knitted?.includes(win)))
    return WAIT_VALUES.other;
  const { numbers, honors } = waitingKinds(Tally.of(concealed));
  return countBits(numbers) + countBits(honors) === 1 ? wait : WAIT_VALUES.other;
}

function waitPosition(chows: number, pair: Tile | undefined, win: Tile): number {
  const bit = numberBit(win);
  if ((((chows & ONES) << 2) | (chows & SEVENS)) & bit) return WAIT_VALUES.edge;
  if ((chows << 1) & bit) return WAIT_VALUES.closed;
  return pair === win ? WAIT_VALUES.single : WAIT_VALUES.other;
}
