// Finds the wall in a line of text or a spreadsheet's row, among whatever else the row holds.

import { maxBy } from "../base/lists.ts";
import type { Tile } from "../tiles/tile.ts";
import { WALL_SIZE } from "../wall/piles.ts";
import { DELIMITERS, parseCsvRow } from "./csv.ts";
import { refusal } from "./reasons.ts";
import { blamingEncoding, isGarbled } from "./refusals.ts";
import { type Header, parseHeader } from "./wall-header.ts";
import { couldBeWall, hasTileRun, isComment, startsWithTiles } from "./wall-like.ts";
import {
  ANY_TILE,
  type GivenDice,
  NOTATIONS,
  normalize,
  parseDice,
  parseWall,
  SEPARATOR,
  tryWall,
  WALL_SIZES,
} from "./wall-text.ts";

export interface WallAndDice extends GivenDice {
  readonly tiles: readonly Tile[];
}

const IDS = /\b\d{1,3}\b/g;
const NAMES = new RegExp(ANY_TILE, "gu");
/** One notation alone comes first, so that a label such as 东 or T1 is not taken for a tile. */
const PATTERNS = [...Object.values(NOTATIONS).map((source) => new RegExp(source, "gu")), NAMES];
const SEPARATORS = new RegExp(SEPARATOR, "gu");

/** The rows of one file, in order. */
export class WallRows {
  #header: Header | undefined;
  /** Whether the last wall had its row to itself. A 137th id is then a slip, and not the row's number. */
  #wasBare = false;

  /** Undefined for a row that cannot be a wall. One that could be, and is not, is refused. */
  read(row: string): WallAndDice | undefined {
    const { delimiter, from, to, dice = [] } = this.#header ?? {};
    const cells = delimiter ? parseCsvRow(row, delimiter) : [];
    const named = cells.slice(from, to).join(" ").trim();
    const tiles = tryWall(named) ?? this.#search(row, this.#meantAsWall(cells, named));
    if (!tiles) return this.#refuseOrSkip(row, this.#meantAsWall(cells, named));
    if (isComment(row) || (row.startsWith("#") && !/^#[,;\t|]/.test(row) && tryWall(row.slice(1))))
      throw refusal("bad-input", "wall-in-comment");
    return { tiles, ...parseDice(dice.map((index) => cells[index]).join(" ")) };
  }

  /** Takes the row as the header if it names the wall's or the dice's columns. */
  takeHeader(row: string): boolean {
    const header = parseHeader(row);
    this.#header = header ?? this.#header;
    return header !== undefined;
  }

  /** The named column's text, unless it is plainly something else, such as the wall's number, or the row is of another shape. */
  #meantAsWall(cells: readonly string[], named: string): string | undefined {
    const { from = 0, to = 0, width } = this.#header ?? {};
    const fits = to > from && cells.length === width;
    return named.length >= WALL_SIZE || (fits && (named === "" || startsWithTiles(named)))
      ? named
      : undefined;
  }

  #search(row: string, named: string | undefined): Tile[] | undefined {
    const bare = named === "" ? undefined : tryWall(row);
    const mayBeNumbered = !this.#wasBare;
    this.#wasBare = bare !== undefined;
    if (bare) return bare;
    // A wall in another column does not stand in for a broken one in the named column.
    for (const cells of splitsOf(row)) {
      const [tiles, another] = cells
        .map((cell) => (named === undefined || named.includes(cell) ? tryWall(cell) : undefined))
        .filter(Boolean);
      if (another) throw refusal("bad-input", "two-walls");
      if (tiles) return tiles;
    }
    for (const text of stretchesOf(named ?? row, mayBeNumbered)) {
      const tiles = tryWall(text);
      if (tiles) return tiles;
    }
    return undefined;
  }

  #refuseOrSkip(row: string, named: string | undefined): undefined {
    if (this.takeHeader(row) || !(couldBeWall(row) || startsWithTiles(named ?? ""))) return undefined;
    if (named === "") throw refusal("bad-input", "empty-wall-cell");
    const text = named ?? likeliestWall(row);
    if (isGarbled(text)) throw blamingEncoding(refusal("bad-input", "unreadable-wall"), true);
    parseWall(text);
    throw refusal("bad-input", "wall-among-others");
  }
}

const splitsOf = (row: string): string[][] =>
  DELIMITERS.filter((mark) => row.includes(mark)).map((mark) => parseCsvRow(row, mark));

/** The row less the words before its first tile and after its last, for each way of telling what is a tile. */
function* stretchesOf(row: string, mayBeNumbered: boolean): Generator<string> {
  const words = normalize(row).split(/[\s,;|:"]+/);
  const hasNames = hasTileRun(row);
  for (const pattern of hasNames ? PATTERNS : [IDS]) {
    const isTiles = (word: string): boolean => tileScore(word, pattern) > 0;
    const stretch = words.slice(Math.max(0, words.findIndex(isTiles)), words.findLastIndex(isTiles) + 1);
    yield stretch.join(" ");
    // Nothing but the count tells a row's number from an id.
    if (!hasNames && mayBeNumbered) for (const size of WALL_SIZES) yield stretch.slice(-size).join(" ");
  }
}

/** The part of a row to blame: the one with the most tiles and the least else. */
function likeliestWall(row: string): string {
  const cells = splitsOf(row).flat();
  const pattern = hasTileRun(row) ? NAMES : IDS;
  const score = (text: string): number => tileScore(normalize(text), pattern);
  const best = maxBy([row, ...cells, ...stretchesOf(row, false)], score) ?? row;
  // In a notation that is not known, nothing scores well.
  return score(best) >= WALL_SIZE / 4 ? best : (maxBy(cells, (cell) => cell.length) ?? row);
}

/** The characters that belong to tiles, less those that do not. */
function tileScore(text: string, pattern: RegExp): number {
  const others = text.replace(pattern, " ").replace(SEPARATORS, "").length;
  return text.replace(SEPARATORS, "").length - 2 * others;
}
