// One wall, in any of the notations that people have walls in.

import { XipaiError } from "../base/errors.ts";
import { countWhere, range } from "../base/lists.ts";
import { formatTile, parseTiles } from "../tiles/notation.ts";
import { COPIES, FLOWERS, isFlower, KIND_COUNT, KINDS, type Tile } from "../tiles/tile.ts";
import {
  CHINESE_OTHERS,
  CHINESE_RANKS,
  CHINESE_SUITS,
  TILES_BY_CODE,
  TILES_BY_SYMBOL,
} from "../tiles/tile-names.ts";
import { DEAL_ORDER } from "../wall/deal.ts";
import { FLOWERED_WALL_SIZE, WALL_SIZE } from "../wall/piles.ts";
import { refusal } from "./reasons.ts";

export const WALL_SIZES = [WALL_SIZE, FLOWERED_WALL_SIZE];
const MAX_WALL_LENGTH = 10_000;

/** What tiles look like, loosely enough to take in a slip such as 8z. For text from `normalize`. */
export const NOTATIONS = {
  mpsz: "\\d{1,40}[mpszf]",
  botzone: "[wbtfjh]\\d(?!\\d)",
  unicode: "[\\u{1f000}-\\u{1f02b}]",
  chinese: `[红紅赤]?[${CHINESE_RANKS.join("")}]{1,40}[${CHINESE_SUITS.join("")}]子?|[红紅绿綠青]?[${CHINESE_OTHERS.join("")}][风風板财財]?`,
};
export const ANY_TILE = Object.values(NOTATIONS).join("|");
/** Punctuation, arrows and the like. A question mark stands for a tile that is not known. */
export const SEPARATOR = "(?![?#])[\\s\\p{P}\\p{Sm}`]";

const TOKEN = new RegExp(`${ANY_TILE}|(?:(?!${SEPARATOR}).){1,20}`, "gu");
const INVISIBLE = /\p{Cf}|\p{Variation_Selector}/gu;
/** A spreadsheet may write id 39 as 39.0. */
const POINT_ZERO = /(?<![.\d])(\d+)\.0+(?![.\d\p{L}])/gu;

const indexByCharacter = (groups: readonly string[]): Map<string, number> =>
  new Map(groups.flatMap((group, index) => [...group].map((character) => [character, index] as const)));
const [RANKS, SUITS] = [indexByCharacter(CHINESE_RANKS), indexByCharacter(CHINESE_SUITS)];

const TILES = new Map<string, Tile>([
  ...[...KINDS, ...FLOWERS].map((tile) => [formatTile(tile), tile] as const),
  ...[...TILES_BY_CODE].map(([code, tile]) => [code.toLowerCase(), tile] as const),
  ...TILES_BY_SYMBOL,
  ...[...SUITS].flatMap(([name, suit]) =>
    [...RANKS].map(([digit, rank]) => [digit + name, suit * 9 + rank] as const),
  ),
  ...[...indexByCharacter(CHINESE_OTHERS)].map(([name, index]) => [name, 27 + index] as const),
]);

export function normalize(text: string): string {
  const plain = text.normalize("NFKC").replace(INVISIBLE, "").toLowerCase();
  return plain.includes(".0") ? plain.replace(POINT_ZERO, "$1") : plain;
}

/** mpsz, Botzone codes, Unicode tiles and Chinese names, or else tile ids. */
export function parseAnyTiles(text: string): Tile[] {
  if (text.length > MAX_WALL_LENGTH) throw refusal("bad-input", "wall-too-long", { limit: MAX_WALL_LENGTH });
  const tokens: string[] = normalize(text).match(TOKEN) ?? [];
  if (isNumber(tokens[0] ?? "") && countWhere(tokens, isNumber) > tokens.length / 2)
    return tilesOfIds(tokens);
  const tiles: Tile[] = [];
  for (const token of tokens) {
    const tile = TILES.get(token);
    if (tile === undefined) tiles.push(...tilesOfToken(token));
    else tiles.push(tile);
  }
  return tiles;
}

const isNumber = (token: string): boolean => /^\d+$/.test(token);

/** A red five, a longer name such as 红中, or ranks that share a suit. */
function tilesOfToken(token: string): Tile[] {
  if (/^\d+[a-z]?$/.test(token)) return parseTiles(/[mps]$/.test(token) ? token.replaceAll("0", "5") : token);
  const name = token.replace(/^[红紅赤绿綠青]|[子风風板财財]$/g, "");
  const names = SUITS.has(name.slice(-1)) ? [...name.slice(0, -1)].map((rank) => rank + name.slice(-1)) : [];
  return (names.length > 0 ? names : [name]).map((single) => {
    const tile = TILES.get(single);
    if (tile === undefined) throw refusal("bad-notation", "not-a-tile", { text: token.toUpperCase() });
    return tile;
  });
}

/** Four ids to a kind in sorted order, then one to a flower. */
function tilesOfIds(tokens: readonly string[]): Tile[] {
  const size = tokens.length === WALL_SIZE ? WALL_SIZE : FLOWERED_WALL_SIZE;
  const seen = new Uint8Array(size);
  return tokens.map((token) => {
    const id = Number(token);
    if (isNumber(token) && seen[id]) throw refusal("bad-notation", "id-twice", { id, count: tokens.length });
    if (!isNumber(token) || seen[id] !== 0)
      throw refusal("bad-notation", "not-an-id", { text: token, count: tokens.length });
    seen[id] = 1;
    return id < WALL_SIZE ? Math.floor(id / COPIES) : KIND_COUNT + id - WALL_SIZE;
  });
}

/** Refuses anything but the 136 tiles, with all eight flowers or none. */
export function parseWall(text: string): Tile[] {
  const tiles = parseAnyTiles(text);
  const counts = range(KINDS.length + FLOWERS.length).fill(0);
  for (const tile of tiles) counts[tile] = (counts[tile] ?? 0) + 1;
  const flowered = tiles.length > WALL_SIZE + FLOWERS.length / 2;
  const surplus = (tile: Tile): number => (counts[tile] ?? 0) - (isFlower(tile) ? Number(flowered) : COPIES);
  const wrong = [...KINDS, ...FLOWERS]
    .filter((tile) => surplus(tile) !== 0)
    .sort((a, b) => surplus(b) - surplus(a));
  if (wrong.length === 0) return tiles;

  if (tiles.length === WALL_SIZE - DEAL_ORDER.length) throw refusal("bad-input", "wall-after-deal");
  const listed = wrong.length > 8 ? wrong.slice(0, 6) : wrong;
  throw refusal("bad-input", "wrong-tiles", {
    size: WALL_SIZES.includes(tiles.length) ? undefined : tiles.length,
    wrong: listed.map((tile) => ({ tile, count: counts[tile] ?? 0 })),
    more: wrong.length - listed.length,
  });
}

export function tryWall(text: string): Tile[] | undefined {
  try {
    return text.length < WALL_SIZE ? undefined : parseWall(text);
  } catch (error) {
    if (error instanceof XipaiError) return undefined;
    throw error;
  }
}

export interface GivenDice {
  /** Four numbers from 1 to 6. */
  readonly dice?: readonly number[];
  /** Something else stood in their place. */
  readonly badDice?: true;
}

/** From a list, or from text such as "3 4 1 6" or "3416". */
export function parseDice(value: unknown): GivenDice {
  const words = typeof value === "string" ? (value.match(/[\p{L}\d.]+/gu) ?? []) : (value ?? []);
  if (!Array.isArray(words)) return { badDice: true };
  if (words.length === 0) return {};
  const dice = (words.length === 1 ? [...String(words[0])] : words).map((word) =>
    typeof word === "string" ? Number(word) : word,
  );
  return dice.length === 4 && dice.every((die) => Number.isInteger(die) && die >= 1 && die <= 6)
    ? { dice }
    : { badDice: true };
}
