// One wall, in any of the notations that people have walls in.

import { XipaiError } from "../base/errors.ts";
import { range } from "../base/lists.ts";
import { TILES_BY_CODE } from "../botzone/codes.ts";
import { formatTile, parseTiles } from "../tiles/notation.ts";
import { COPIES, FLOWERS, isFlower, KINDS, type Tile } from "../tiles/tile.ts";
import { WALL_SIZE } from "../wall/piles.ts";

const BOTZONE = new Map([...TILES_BY_CODE].map(([code, tile]) => [code.toLowerCase(), tile]));
const UNICODE = new Map(
  parseTiles("1234765z123456789m123456789s123456789p12345678f").map((tile, index) => [
    String.fromCodePoint(0x1f000 + index),
    tile,
  ]),
);

const SEPARATORS = /[\s,;|、"'[\]]+/u;
const INVISIBLE = /\p{Cf}|\p{Variation_Selector}/gu;
const NUMBER_WORDS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight"];

/** mpsz, Botzone codes or Unicode tiles; the first character says which. */
export function parseAnyTiles(text: string): Tile[] {
  const words = text.normalize("NFKC").replace(INVISIBLE, "").toLowerCase().split(SEPARATORS).filter(Boolean);
  if (/^\d/.test(words[0] ?? ""))
    return words.length === 1 ? parseTiles(words.join()) : words.flatMap(parseTiles);
  const [codes, pattern] = /^[a-z]/.test(words[0] ?? "") ? [BOTZONE, /.\d*/gu] : [UNICODE, /./gu];
  return (words.join("").match(pattern) ?? []).map((code) => {
    const tile = codes.get(code);
    if (tile === undefined)
      throw new XipaiError(
        "bad-notation",
        `${JSON.stringify(code.slice(0, 20).toUpperCase())} is not a tile.`,
      );
    return tile;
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

  const listed = wrong.map(
    (tile) => `${NUMBER_WORDS[counts[tile] ?? 0] ?? counts[tile]} ${formatTile(tile)}`,
  );
  const details =
    listed.length > 8
      ? `${listed.slice(0, 6).join(", ")} and ${listed.length - 6} more kinds wrong`
      : listed.join(", ");
  const size = [WALL_SIZE, WALL_SIZE + FLOWERS.length].includes(tiles.length)
    ? ""
    : `${tiles.length} tiles, not 136 or 144: `;
  throw new XipaiError("bad-input", `the wall has ${size}${details}.`);
}
