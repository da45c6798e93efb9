import { at } from "../base/lists.ts";
import type { Tile } from "../tiles/tile.ts";
import { TILES_BY_CODE } from "../tiles/tile-names.ts";

const CODES: string[] = [];
for (const [code, tile] of TILES_BY_CODE) CODES[tile] = code;

export const codeOf = (tile: Tile): string => at(CODES, tile);
export const codesOf = (tiles: readonly Tile[]): string => tiles.map(codeOf).join(" ");

/** Duplicate play has no flowers. */
export function tileFor(code: string | undefined): Tile | undefined {
  return code?.startsWith("H") ? undefined : TILES_BY_CODE.get(code ?? "");
}
