import { at } from "../base/lists.ts";
import { parseTiles } from "../tiles/notation.ts";
import type { Tile } from "../tiles/tile.ts";

const SUITS = { W: "123456789m", B: "123456789p", T: "123456789s", F: "1234z", J: "765z", H: "12345678f" };

/** Botzone's names for tiles, such as `W1`, flowers included. */
export const TILES_BY_CODE: ReadonlyMap<string, Tile> = new Map(
  Object.entries(SUITS).flatMap(([letter, tiles]) =>
    parseTiles(tiles).map((tile, index): [string, Tile] => [`${letter}${index + 1}`, tile]),
  ),
);

const CODES: string[] = [];
for (const [code, tile] of TILES_BY_CODE) CODES[tile] = code;

export const codeOf = (tile: Tile): string => at(CODES, tile);
export const codesOf = (tiles: readonly Tile[]): string => tiles.map(codeOf).join(" ");

/** Duplicate play has no flowers. */
export function tileFor(code: string | undefined): Tile | undefined {
  return code?.startsWith("H") ? undefined : TILES_BY_CODE.get(code ?? "");
}
