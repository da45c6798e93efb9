// The vocabulary that the fan table is written in.
import { ascending, at, countWhere } from "../base/lists.ts";
import { parseTiles } from "../tiles/notation.ts";
import {
  copiesIn,
  countTiles,
  isDragon,
  isHonor,
  isSuited,
  isTerminalOrHonor,
  isWind,
  rankOf,
  suitOf,
  type Tile,
  windTile,
} from "../tiles/tile.ts";
import type { Reading } from "./reading.ts";

/** Whether a fan applies, or how many times. */
export type HandTest = (reading: Reading) => boolean | number;

/** A relation among some of a hand's chows or pungs, given by their lowest tiles in ascending order. */
export interface SetRelation {
  readonly of: "chows" | "pungs";
  readonly size: 2 | 3 | 4;
  readonly holds: (tiles: readonly Tile[]) => boolean;
}

/** Suited sets, all in one suit or each in its own, whose ranks rise evenly by one of `steps`. */
function related(
  of: SetRelation["of"],
  size: SetRelation["size"],
  suits: number,
  steps: number[],
): SetRelation {
  const holds = (tiles: readonly Tile[]): boolean => {
    if (!tiles.every(isSuited) || countSuits(tiles) !== suits) return false;
    const ranks = tiles.map(rankOf).sort(ascending);
    return steps.some((step) => ranks.every((rank, index) => rank === at(ranks, 0) + index * step));
  };
  return { of, size, holds };
}

type Relate = (size: SetRelation["size"], of: SetRelation["of"], ...steps: number[]) => SetRelation;
export const oneSuit: Relate = (size, of, ...steps) => related(of, size, 1, steps);
export const eachSuit: Relate = (size, of, ...steps) => related(of, size, size, steps);

/** The number of suits among the tiles; honours are not a suit. */
export function countSuits(tiles: readonly Tile[]): number {
  let seen = 0;
  for (const tile of tiles) seen |= 1 << suitOf(tile);
  return (seen & 1) + ((seen >> 1) & 1) + ((seen >> 2) & 1);
}

export function onlyTiles(notation: string): HandTest {
  const allowed = new Set(parseTiles(notation));
  return ({ tiles }) => tiles.every((tile) => allowed.has(tile));
}

export function onlyRanks(ranks: string): HandTest {
  return onlyTiles(`${ranks}m${ranks}p${ranks}s`);
}

export const windPungs = (reading: Reading): number => countWhere(reading.pungs, isWind);
export const dragonPungs = (reading: Reading): number => countWhere(reading.pungs, isDragon);
export const kongs = (reading: Reading): number => reading.meldedKongs + reading.concealedKongs;
export const hasHonors = (reading: Reading): boolean => reading.tiles.some(isHonor);

export function pairIs({ pair }: Reading, test: (tile: Tile) => boolean): boolean {
  return pair !== undefined && test(pair);
}

/** Four sets and a pair, each of which holds such a tile. */
export function inEverySet(test: (tile: Tile) => boolean): HandTest {
  return (reading) =>
    reading.form === "sets" &&
    pairIs(reading, test) &&
    reading.pungs.every(test) &&
    reading.chows.every((tile) => test(tile) || test(tile + 1) || test(tile + 2));
}

/** 123 and 789 twice, around a pair of fives: all in one suit, or each part in its own. */
export function terminalChows(suits: 1 | 3): HandTest {
  return ({ chows, pair, tiles }) => {
    if (chows.length !== 4 || pair === undefined || !isSuited(pair) || rankOf(pair) !== 5) return false;
    const low = chows.filter((tile) => rankOf(tile) === 1);
    const matched =
      low.length === 2 && low.every((tile) => copiesIn(chows, tile + 6) === copiesIn(low, tile));
    return matched && countSuits(tiles) === suits && countSuits(low) === (suits === 1 ? 1 : 2);
  };
}

/** The thirteen tiles before the winning one must be the gates themselves. */
export const nineGates: HandTest = ({ hand, tiles }) =>
  hand.melds.length === 0 &&
  tiles.every(isSuited) &&
  countSuits(tiles) === 1 &&
  hand.concealed.map(rankOf).sort(ascending).join("") === "1112345678999";

export const sevenShiftedPairs: HandTest = ({ form, tiles }) =>
  form === "seven-pairs" &&
  tiles.every(isSuited) &&
  countSuits(tiles) === 1 &&
  new Set(tiles).size === 7 &&
  Math.max(...tiles) - Math.min(...tiles) === 6;

export const knittedStraight: HandTest = ({ form, tiles }) =>
  form === "knitted-straight" || (form === "honors-and-knitted" && countWhere(tiles, isSuited) === 9);

/** A knitted straight stands for three chows. */
export const allChows: HandTest = (reading) =>
  reading.chows.length === (reading.form === "knitted-straight" ? 1 : 4) && pairIs(reading, isSuited);

export const tileHogs: HandTest = (reading) =>
  countWhere(countTiles(reading.tiles), (copies) => copies === 4) - kongs(reading);

/** Terminal and wind pungs that no larger fan has counted. Nine Gates implies one of its own. */
export const plainOutsidePungs: HandTest = (reading) => {
  const { seat, prevalent } = reading.hand;
  const countedElsewhere = (tile: Tile): boolean =>
    isDragon(tile) ||
    (isWind(tile) && (windPungs(reading) >= 3 || tile === windTile(seat) || tile === windTile(prevalent)));
  const pungs = countWhere(reading.pungs, (tile) => isTerminalOrHonor(tile) && !countedElsewhere(tile));
  return pungs > 0 && nineGates(reading) ? pungs - 1 : pungs;
};
