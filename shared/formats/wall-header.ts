import { maxBy } from "../base/lists.ts";
import { WALL_SIZE } from "../wall/piles.ts";
import { DELIMITERS, parseCsvRow } from "./csv.ts";
import { refusal } from "./reasons.ts";
import { hasManyTiles } from "./wall-like.ts";

/** What a spreadsheet's header says about its columns. */
export interface Header {
  readonly delimiter: string;
  /** The wall's columns, up to but not including `to`. None if they are equal. */
  readonly from: number;
  readonly to: number;
  readonly dice: readonly number[];
  readonly width: number;
}

/** The first is preferred, as a sheet may also have a column for the tiles of a hand. */
const WALL_NAMES = [/^(wall|牌[墙牆山])$/, /^(wall ?)?tiles$/];
const DICE_NAME = /^(dice|die|骰子)[ _]?[1-4]?$/;

/** Undefined for a row that names no column of use. */
export function parseHeader(row: string): Header | undefined {
  const delimiter = maxBy(DELIMITERS, (mark) => parseCsvRow(row, mark).length) ?? ",";
  const names = parseCsvRow(row, delimiter).map((name) => name.trim().toLowerCase());
  const numbered = numberedColumns(names);
  // No wall has so many different names, though T1 or W1 may look like a tile.
  const places = new Set(names.filter((name) => /^\p{L}+ ?\d+$/u.test(name)));
  const namesPlaces = places.size >= WALL_SIZE / 2;
  if (!numbered && !namesPlaces && hasManyTiles(row)) return undefined;
  if (!numbered && namesPlaces && new Set([...places].map((name) => name.replace(/\d+/, ""))).size === 1)
    throw refusal("bad-input", "header-order");
  const [from, to] = numbered ?? namedColumns(names) ?? [0, 0];
  const dice = names.flatMap((name, index) => (DICE_NAME.test(name) ? [index] : []));
  return namesPlaces || (names.length > 1 && (to > from || dice.length > 0))
    ? { delimiter, from, to, dice, width: names.length }
    : undefined;
}

/** One tile to a cell, under names that count up, such as t1 to t136. */
function numberedColumns(names: readonly string[]): [number, number] | undefined {
  let from = 0;
  for (let to = 1; to <= names.length; to++) {
    const next = names[to - 1]?.replace(/\d+/, (digits) =>
      String(Number(digits) + 1).padStart(digits.length, "0"),
    );
    if (names[to] === next && next !== names[to - 1]) continue;
    if (to - from >= WALL_SIZE) return [from, to];
    from = to;
  }
  return undefined;
}

/** A wall may spill into the unnamed columns after its own. */
function namedColumns(names: readonly string[]): [number, number] | undefined {
  const from = WALL_NAMES.map((wall) => names.findIndex((name) => wall.test(name))).find(
    (index) => index >= 0,
  );
  if (from === undefined) return undefined;
  const to = names.findIndex((name, index) => index > from && name !== "");
  return [from, to < 0 ? Number.POSITIVE_INFINITY : to];
}
