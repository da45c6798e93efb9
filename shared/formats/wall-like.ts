// Tells a broken wall, which must be refused, from a title or a totals row, which may be skipped.

import { PILE_SIZE } from "../wall/piles.ts";
import { isGarbled } from "./refusals.ts";
import { ANY_TILE, NOTATIONS, normalize, SEPARATOR } from "./wall-text.ts";

/** No title has twelve tiles in a row, though a seed in hex may seem to have a few. */
const TILE_RUN = new RegExp(`(?:(?:${ANY_TILE})(?:${SEPARATOR}){0,9}){12}`, "u");
const ID_RUN = new RegExp(`(?:\\b\\d{1,3}\\b(?:${SEPARATOR}){0,9}){12}`, "u");
/** Chinese is left out, since a header may well start 东,南. */
const CODE = `(?:(?:${NOTATIONS.mpsz}|${NOTATIONS.botzone}|${NOTATIONS.unicode})(?:${SEPARATOR}){0,9})`;
const FEW_TILES = new RegExp(
  `^"?${CODE}(?:${CODE}|$)|[,;\\t|]"?${CODE}{3}|(?<![\\p{L}\\d])(?:\\d{3,40}[mpsz] ?){2}`,
  "u",
);
const FEW_NAMES = /(?:[一二三四五六七八九\d][万萬筒饼餅条條索]\P{L}{0,2}?){3}/u;
const TOTALS =
  /^[\s,;"|]*(?:(?:grand |sub)?totals?\b|sum\b|count\b|average\b|mean\b|[合总總小共][计計]|平均)/;
/** Most of a wall, in any notation at all. */
const MANY = 100;

export const isComment = (text: string): boolean => /^(?:#|\/\/)(?: |$)/.test(text);

export const hasTileRun = (text: string): boolean => TILE_RUN.test(normalize(text));

const TWO_TILES = new RegExp(`^(?:(?:${ANY_TILE})(?:${SEPARATOR}){0,9}){2}`, "u");
export const startsWithTiles = (cell: string): boolean => TWO_TILES.test(normalize(cell));

export function hasManyTiles(row: string): boolean {
  const text = normalize(row).trim();
  if (TILE_RUN.test(text)) return true;
  return !TOTALS.test(text) && (ID_RUN.test(text) || (!isComment(text) && isUnknownNotation(text)));
}

export function couldBeWall(row: string): boolean {
  const text = normalize(row).trim();
  return (
    hasManyTiles(row) ||
    (!isComment(text) && !TOTALS.test(text) && (FEW_TILES.test(text) || FEW_NAMES.test(text)))
  );
}

/** A seed or a digest. Botzone's codes have letters beyond f, and so has mpsz. */
const isHash = (word: string): boolean => /^[\da-f]+$/.test(word) && /[a-f]/.test(word);

/** Undecoded text, one very long word, or many words that repeat as tiles do and prose does not. */
function isUnknownNotation(text: string): boolean {
  const cells = text.split(/[,;\t]/);
  // A header names each of its columns differently, and briefly.
  if (new Set(cells).size >= MANY && /\p{L}/u.test(text)) return false;
  const hasRoom = cells.length >= MANY || cells.some((cell) => cell.length >= PILE_SIZE);
  if (hasRoom && isGarbled(text) && text.replace(/[ ->@-~]/g, "").length >= MANY) return true;
  const words = text.match(/[\p{L}\p{N}\p{So}?]+/gu) ?? [];
  return (
    words.some((word) => word.length >= MANY && !isHash(word)) ||
    (words.length >= MANY && new Set(words).size < MANY / 2)
  );
}
