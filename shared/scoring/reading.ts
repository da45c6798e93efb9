import { type Shape, waitingKinds } from "../shape/decompose.ts";
import { Tally } from "../shape/tally.ts";
import { countBits, hasKind, honorBit, type KindSet, numberBit } from "../tiles/kind-set.ts";
import type { Meld } from "../tiles/meld.ts";
import { rankOf, type Tile, type Wind, windTile } from "../tiles/tile.ts";
import type { Facts, Wait } from "./facts.ts";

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
export interface Reading extends KindSet, Facts {
  readonly hand: WinningHand;
  /** Declared and concealed. */
  readonly sets: readonly Meld[];
  /** With kongs. */
  readonly punged: KindSet;
  readonly pair: Tile | undefined;
  /** Kinds of which it has all four, other than as a kong. */
  readonly hoggedKinds: number;
}

const WIND_BITS = 0b0001111;
const DRAGON_BITS = 0b1110000;

export const countSuits = (numbers: number): number =>
  (numbers & 0x1ff ? 1 : 0) + (numbers & 0x3fe00 ? 1 : 0) + (numbers >> 18 ? 1 : 0);

/** Adds the melds to a tally of the other tiles. A kong adds three, and so is no Tile Hog. */
export function addMelds(tiles: Tally, melds: readonly Meld[]): Tally {
  for (const { kind, tile } of melds) {
    const step = kind === "chow" ? 1 : 0;
    tiles
      .add(tile)
      .add(tile + step)
      .add(tile + 2 * step);
  }
  return tiles;
}

/** `tiles` are all fourteen, melded or not. */
export function readHand(hand: WinningHand, tiles: Tally, shape: Shape): Reading {
  const { melds, selfDrawn, lastOfWall, lastOfKind, kongWin } = hand;
  const { numbers, honors } = tiles;
  const sets = joinLists(shape.sets, melds);
  const punged = { numbers: 0, honors: 0 };
  let meldedKongs = 0;
  let concealedKongs = 0;
  for (const { kind, tile } of sets) {
    if (kind === "chow") continue;
    punged.numbers |= numberBit(tile);
    punged.honors |= honorBit(tile);
    if (kind === "kong") meldedKongs++;
    else if (kind === "concealed-kong") concealedKongs++;
  }
  const pungs = countBits(punged.numbers) + countBits(punged.honors);
  return {
    hand,
    sets,
    punged,
    numbers,
    honors,
    pair: shape.pair,
    hoggedKinds: countBits(tiles.fourNumbers) + countBits(tiles.fourHonors),
    form: shape.form,
    suits: countSuits(numbers),
    hasHonors: honors > 0,
    hasWinds: (honors & WIND_BITS) > 0,
    hasDragons: (honors & DRAGON_BITS) > 0,
    chows: sets.length - pungs + (shape.knitted ? 3 : 0),
    pungs,
    windPungs: countBits(punged.honors & WIND_BITS),
    dragonPungs: countBits(punged.honors & DRAGON_BITS),
    seatWindPung: hasKind(punged, windTile(hand.seat)),
    prevalentWindPung: hasKind(punged, windTile(hand.prevalent)),
    concealedPungs: pungs > 0 ? concealedKongs + countConcealedPungs(hand, shape) : 0,
    kongs: meldedKongs + concealedKongs,
    meldedKongs,
    concealedKongs,
    claimedSets: melds.length - concealedKongs,
    wait: waitOf(hand, shape),
    selfDrawn,
    lastOfWall,
    lastOfKind: lastOfKind || meldsShowTheRest(hand, tiles),
    kongWin,
  };
}

/** The hand has all four of its winning tile and conceals no other, so three lie in its own claimed sets. */
function meldsShowTheRest({ concealed, win }: WinningHand, { fourNumbers, fourHonors }: Tally): boolean {
  return ((fourNumbers & numberBit(win)) | (fourHonors & honorBit(win))) !== 0 && !concealed.includes(win);
}

function joinLists(concealed: readonly Meld[], melds: readonly Meld[]): readonly Meld[] {
  if (melds.length === 0) return concealed;
  // Several times quicker than a spread or `concat`.
  const sets = new Array<Meld>(concealed.length + melds.length);
  for (let index = 0; index < sets.length; index++)
    sets[index] = (index < melds.length ? melds[index] : concealed[index - melds.length]) as Meld;
  return sets;
}

/** A pung that a discard completes is not concealed, unless the discard can be placed elsewhere. */
function countConcealedPungs({ win, selfDrawn }: WinningHand, { sets, knitted }: Shape): number {
  let pungs = 0;
  let completesOne = false;
  let fitsElsewhere = knitted?.includes(win) ?? false;
  for (const { kind, tile } of sets) {
    if (kind === "pung") pungs++;
    if (kind === "pung") completesOne ||= tile === win;
    else fitsElsewhere ||= tile <= win && win <= tile + 2;
  }
  return pungs - Number(completesOne && !selfDrawn && !fitsElsewhere);
}

function waitOf({ concealed, win, scoring }: WinningHand, shape: Shape): Wait {
  const wait = waitPosition(shape, win);
  if (wait === "other" || (scoring === "competition" && shape.knitted?.includes(win))) return "other";
  const { numbers, honors } = waitingKinds(Tally.of(concealed));
  return countBits(numbers) + countBits(honors) === 1 ? wait : "other";
}

function waitPosition({ sets, pair }: Shape, win: Tile): Wait {
  let wait: Wait = pair === win ? "single" : "other";
  for (const { kind, tile } of sets) {
    if (kind !== "chow") continue;
    if ((rankOf(win) === 3 && tile === win - 2) || (rankOf(win) === 7 && tile === win)) return "edge";
    if (tile === win - 1) wait = "closed";
  }
  return wait;
}
