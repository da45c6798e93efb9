// Each fan as the rule book defines it, whether or not a larger fan keeps it from scoring.
import { ascending, at, countWhere } from "../../../shared/base/lists.ts";
import type { FanId } from "../../../shared/scoring/fan.ts";
import { meldTiles } from "../../../shared/tiles/meld.ts";
import { parseTiles } from "../../../shared/tiles/notation.ts";
import {
  copiesIn,
  isDragon,
  isHonor,
  isSuited,
  isTerminal,
  isTerminalOrHonor,
  isWind,
  KINDS,
  rankOf,
  suitOf,
  type Tile,
  windTile,
} from "../../../shared/tiles/tile.ts";
import { holdsAll, KNITTED, type Part, type PlainReading, waitingTiles } from "./plain-readings.ts";

type TileTest = (tile: Tile) => boolean;

const lowest = ({ tiles }: Part): Tile => at(tiles, 0);
const suitsIn = (tiles: readonly Tile[]): number => new Set(tiles.filter(isSuited).map(suitOf)).size;
const ranked =
  (...ranks: number[]): TileTest =>
  (tile) =>
    isSuited(tile) && ranks.includes(rankOf(tile));
const GREEN = parseTiles("23468s6z");
const REVERSIBLE = parseTiles("1234589p245689s5z");

const has = (hand: PlainReading, wanted: Part["kind"]): boolean =>
  hand.parts.some(({ kind }) => kind === wanted);
const pungsOf = (hand: PlainReading, test: TileTest): number => countWhere(hand.pungs.map(lowest), test);
const pairOf = (hand: PlainReading, test: TileTest): boolean => hand.pairs.map(lowest).some(test);
const claimedSets = (hand: PlainReading): number => countWhere(hand.parts, ({ claimed }) => claimed === true);
const meldedKongs = (hand: PlainReading): number => countWhere(hand.kongs, ({ claimed }) => claimed === true);
const concealedKongs = (hand: PlainReading): number => hand.kongs.length - meldedKongs(hand);
const concealedPungs = (hand: PlainReading): number =>
  countWhere(hand.pungs, (pung) => !pung.claimed && (hand.selfDrawn || pung !== hand.completed));
const isFullFlush = (hand: PlainReading): boolean => suitsIn(hand.tiles) === 1 && hand.tiles.every(isSuited);
const inFiveParts = (hand: PlainReading, test: TileTest): boolean =>
  hand.parts.length === 5 && hand.parts.every(({ tiles }) => tiles.some(test));

const isNineGates = (hand: PlainReading): boolean =>
  isFullFlush(hand) && hand.concealed.map(rankOf).sort(ascending).join("") === "1112345678999";

/** Two of 123 and two of 789, in the same suits, and a pair of fives. */
function hasTerminalChows(hand: PlainReading): boolean {
  const suitsOf = (rank: number): number[] =>
    hand.chows.map(lowest).filter(ranked(rank)).map(suitOf).sort(ascending);
  return suitsOf(1).length === 2 && suitsOf(1).join() === suitsOf(7).join() && pairOf(hand, ranked(5));
}

/** Dragons, the two winds that score, and three winds together are larger fan. Nine Gates counts one pung. */
function terminalPungs(hand: PlainReading): number {
  const plainWind: TileTest = (tile) =>
    isWind(tile) && tile !== windTile(hand.seat) && tile !== windTile(hand.prevalent);
  const pungs = pungsOf(hand, isTerminal) + (pungsOf(hand, isWind) >= 3 ? 0 : pungsOf(hand, plainWind));
  if (!isNineGates(hand)) return pungs;
  return hand.scoring === "green-book" ? 0 : Math.max(0, pungs - 1);
}

function isOnlyWait(hand: PlainReading): boolean {
  const knitted = hand.parts.some(
    ({ kind, tiles }) => kind === "knitted-straight" && tiles.includes(hand.win),
  );
  return !(knitted && hand.scoring === "competition") && waitingTiles(hand).length === 1;
}

/** Whether the winning tile is the first, second or third of a chow. */
const endsChowAt = ({ completed, win }: PlainReading, place: number): boolean =>
  completed.kind === "chow" && completed.tiles[place] === win;

/** Whether the whole hand has the fan, or how many times. */
// biome-ignore format: one fan to a line
export const HAND_FAN: Partial<Record<FanId, (hand: PlainReading) => boolean | number>> = {
  "big-four-winds": (hand) => pungsOf(hand, isWind) === 4,
  "big-three-dragons": (hand) => pungsOf(hand, isDragon) === 3,
  "all-green": (hand) => hand.tiles.every((tile) => GREEN.includes(tile)),
  "nine-gates": isNineGates,
  "four-kongs": (hand) => hand.kongs.length === 4,
  "seven-shifted-pairs": (hand) =>
    hand.pairs.length === 7 && isFullFlush(hand) && hand.pairs.map(lowest).every((tile, index, all) => tile === at(all, 0) + index),
  "thirteen-orphans": (hand) => has(hand, "orphans"),
  "all-terminals": (hand) => hand.tiles.every(isTerminal),
  "little-four-winds": (hand) => pungsOf(hand, isWind) === 3 && pairOf(hand, isWind),
  "little-three-dragons": (hand) => pungsOf(hand, isDragon) === 2 && pairOf(hand, isDragon),
  "all-honors": (hand) => hand.tiles.every(isHonor),
  "four-concealed-pungs": (hand) => concealedPungs(hand) === 4,
  "pure-terminal-chows": (hand) => hasTerminalChows(hand) && isFullFlush(hand),
  "three-kongs": (hand) => hand.kongs.length >= 3,
  "all-terminals-and-honors": (hand) => hand.tiles.every(isTerminalOrHonor),
  "seven-pairs": (hand) => hand.pairs.length === 7,
  "greater-honors-and-knitted-tiles": (hand) => has(hand, "honors-and-knitted") && countWhere(hand.tiles, isHonor) === 7,
  "all-even-pungs": (hand) => hand.pungs.length === 4 && hand.tiles.every(ranked(2, 4, 6, 8)),
  "full-flush": isFullFlush,
  "upper-tiles": (hand) => hand.tiles.every(ranked(7, 8, 9)),
  "middle-tiles": (hand) => hand.tiles.every(ranked(4, 5, 6)),
  "lower-tiles": (hand) => hand.tiles.every(ranked(1, 2, 3)),
  "three-suited-terminal-chows": (hand) => hasTerminalChows(hand) && suitsIn(hand.tiles) === 3,
  "all-fives": (hand) => inFiveParts(hand, ranked(5)),
  "three-concealed-pungs": (hand) => concealedPungs(hand) >= 3,
  "lesser-honors-and-knitted-tiles": (hand) => has(hand, "honors-and-knitted"),
  "knitted-straight": (hand) =>
    has(hand, "knitted-straight") || (has(hand, "honors-and-knitted") && KNITTED.some((knitted) => holdsAll(hand.tiles, knitted))),
  "upper-four": (hand) => hand.tiles.every(ranked(6, 7, 8, 9)),
  "lower-four": (hand) => hand.tiles.every(ranked(1, 2, 3, 4)),
  "big-three-winds": (hand) => pungsOf(hand, isWind) >= 3,
  "reversible-tiles": (hand) => hand.tiles.every((tile) => REVERSIBLE.includes(tile)),
  "last-tile-draw": (hand) => hand.lastOfWall && hand.selfDrawn,
  "last-tile-claim": (hand) => hand.lastOfWall && !hand.selfDrawn,
  "out-with-replacement-tile": (hand) => hand.kongWin && hand.selfDrawn,
  "robbing-the-kong": (hand) => hand.kongWin && !hand.selfDrawn,
  "all-pungs": (hand) => hand.pungs.length === 4,
  "half-flush": (hand) => suitsIn(hand.tiles) === 1 && hand.tiles.some(isHonor),
  "all-types": (hand) => suitsIn(hand.tiles) === 3 && hand.tiles.some(isWind) && hand.tiles.some(isDragon),
  "melded-hand": (hand) => claimedSets(hand) === 4 && !hand.selfDrawn,
  "two-concealed-kongs": (hand) => concealedKongs(hand) >= 2,
  "two-dragon-pungs": (hand) => pungsOf(hand, isDragon) >= 2,
  "concealed-kong-and-melded-kong": (hand) => concealedKongs(hand) >= 1 && meldedKongs(hand) >= 1,
  "outside-hand": (hand) => inFiveParts(hand, isTerminalOrHonor),
  "fully-concealed-hand": (hand) => claimedSets(hand) === 0 && hand.selfDrawn,
  "two-melded-kongs": (hand) => meldedKongs(hand) >= 2,
  "last-tile": (hand) => hand.lastOfKind || copiesIn(hand.melds.flatMap(meldTiles), hand.win) === 3,
  "dragon-pung": (hand) => pungsOf(hand, isDragon) >= 1,
  "prevalent-wind": (hand) => pungsOf(hand, (tile) => tile === windTile(hand.prevalent)),
  "seat-wind": (hand) => pungsOf(hand, (tile) => tile === windTile(hand.seat)),
  "concealed-hand": (hand) => claimedSets(hand) === 0 && !hand.selfDrawn,
  "all-chows": (hand) => hand.chows.length === (has(hand, "knitted-straight") ? 1 : 4) && hand.tiles.every(isSuited),
  "tile-hog": (hand) => countWhere(KINDS, (tile) => copiesIn(hand.tiles, tile) === 4) - hand.kongs.length,
  "two-concealed-pungs": (hand) => concealedPungs(hand) >= 2,
  "concealed-kong": (hand) => concealedKongs(hand) >= 1,
  "all-simples": (hand) => !hand.tiles.some(isTerminalOrHonor),
  "pung-of-terminals-or-honors": terminalPungs,
  "melded-kong": (hand) => meldedKongs(hand) >= 1,
  "one-voided-suit": (hand) => suitsIn(hand.tiles) === 2,
  "no-honors": (hand) => hand.tiles.every(isSuited),
  "edge-wait": (hand) => endsChowAt(hand, rankOf(hand.win) === 3 ? 2 : 0) && ranked(3, 7)(hand.win) && isOnlyWait(hand),
  "closed-wait": (hand) => endsChowAt(hand, 1) && isOnlyWait(hand),
  "single-wait": (hand) => hand.completed.kind === "pair" && hand.pairs.length === 1 && isOnlyWait(hand),
  "self-drawn": (hand) => hand.selfDrawn,
};

/** So many chows or pungs, in so many suits, whose ranks rise evenly by one of these steps. */
// biome-ignore format: one fan to a line
const SET_FAN: readonly [id: FanId, kind: "chow" | "pung", sets: number, suits: number, ...steps: number[]][] = [
  ["quadruple-chow", "chow", 4, 1, 0],
  ["four-pure-shifted-pungs", "pung", 4, 1, 1],
  ["four-pure-shifted-chows", "chow", 4, 1, 1, 2],
  ["pure-triple-chow", "chow", 3, 1, 0],
  ["pure-shifted-pungs", "pung", 3, 1, 1],
  ["pure-straight", "chow", 3, 1, 3],
  ["pure-shifted-chows", "chow", 3, 1, 1, 2],
  ["triple-pung", "pung", 3, 3, 0],
  ["mixed-straight", "chow", 3, 3, 3],
  ["mixed-triple-chow", "chow", 3, 3, 0],
  ["mixed-shifted-pungs", "pung", 3, 3, 1],
  ["mixed-shifted-chows", "chow", 3, 3, 1],
  ["double-pung", "pung", 2, 2, 0],
  ["pure-double-chow", "chow", 2, 1, 0],
  ["mixed-double-chow", "chow", 2, 2, 0],
  ["short-straight", "chow", 2, 1, 3],
  ["two-terminal-chows", "chow", 2, 1, 6],
];

export interface Join {
  readonly id: FanId;
  readonly sets: readonly Part[];
}

export function subsetsOf<T>([first, ...rest]: readonly T[]): T[][] {
  return first === undefined ? [[]] : subsetsOf(rest).flatMap((subset) => [subset, [first, ...subset]]);
}

/** Every choice of a hand's sets that fits a fan. They may not all score together. */
export function joinsOf({ chows, pungs }: PlainReading): Join[] {
  return [...subsetsOf(chows), ...subsetsOf(pungs.filter((pung) => isSuited(lowest(pung))))].flatMap(
    (sets) => {
      const ranks = sets.map((set) => rankOf(lowest(set))).sort(ascending);
      return SET_FAN.filter(
        ([, kind, count, suits, ...steps]) =>
          sets.length === count &&
          at(sets, 0).kind === kind &&
          suitsIn(sets.map(lowest)) === suits &&
          steps.some((step) => ranks.every((rank, index) => rank === at(ranks, 0) + index * step)),
      ).map(([id]) => ({ id, sets }));
    },
  );
}

/** With a fan once for each time that the whole hand has it. */
export const handFanOf = (hand: PlainReading): FanId[] =>
  Object.entries(HAND_FAN).flatMap(([id, test]) => Array<FanId>(Number(test(hand))).fill(id as FanId));
