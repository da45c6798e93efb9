// What other people call the tiles.
import { parseTiles } from "./notation.ts";
import type { Tile } from "./tile.ts";

const CODED = { W: "123456789m", B: "123456789p", T: "123456789s", F: "1234z", J: "765z", H: "12345678f" };

/** Botzone's names for tiles, such as `W1`, flowers included. */
export const TILES_BY_CODE: ReadonlyMap<string, Tile> = new Map(
  Object.entries(CODED).flatMap(([letter, tiles]) =>
    parseTiles(tiles).map((tile, index): [string, Tile] => [`${letter}${index + 1}`, tile]),
  ),
);

/** Unicode's Mahjong Tiles. */
export const TILES_BY_SYMBOL: ReadonlyMap<string, Tile> = new Map(
  parseTiles("1234765z123456789m123456789s123456789p12345678f").map((tile, index) => [
    String.fromCodePoint(0x1f000 + index),
    tile,
  ]),
);

/** As GB-Mahjong and tziakcha write them, from East to Red. */
export const HONOR_LETTERS = "ESWNPFC";

/** From 1 to 9. */
export const CHINESE_RANKS = "1一壹幺 2二贰貳两兩 3三叁參 4四肆 5五伍0 6六陆陸 7七柒 8八捌 9九玖".split(" ");
export const CHINESE_SUITS = ["万萬", "筒饼餅", "条條索鸡雞"];
/** From East to the last flower, by the character that tells each apart. */
export const CHINESE_OTHERS = "东東 南 西 北 白 发發発 中 梅 兰蘭 竹 菊 春 夏 秋 冬".split(" ");
