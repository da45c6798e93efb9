import { at } from "../base/lists.ts";
import { type Meld, meldTiles } from "./meld.ts";
import { refusal } from "./reasons.ts";
import { isFlower, isHonor, KIND_COUNT, rankOf, suitOf, type Tile } from "./tile.ts";

const SUITS: Readonly<Record<string, { first: Tile; size: number }>> = {
  m: { first: 0, size: 9 },
  p: { first: 9, size: 9 },
  s: { first: 18, size: 9 },
  z: { first: 27, size: 7 },
  f: { first: KIND_COUNT, size: 8 },
};
const SUIT_NAMES = ["Characters", "Dots", "Bamboo"];
const HONOR_NAMES = ["East", "South", "West", "North", "White Dragon", "Green Dragon", "Red Dragon"];
const FLOWER_NAMES = [
  "Plum",
  "Orchid",
  "Bamboo Flower",
  "Chrysanthemum",
  "Spring",
  "Summer",
  "Autumn",
  "Winter",
];

/** Reads mpsz notation, such as `123m 4p4p 77z`, keeping the order. Spaces and case do not matter. */
export function parseTiles(text: string): Tile[] {
  const tiles: Tile[] = [];
  let ranks = "";
  for (const character of text.toLowerCase().replace(/\s/g, "")) {
    if (character >= "0" && character <= "9") {
      ranks += character;
      continue;
    }
    const suit = SUITS[character];
    if (!suit) throw refusal("bad-notation", "not-a-suit", { text: character });
    if (!ranks) throw refusal("bad-notation", "suit-without-ranks", { text: character });
    for (let index = 0; index < ranks.length; index++) {
      const rank = ranks.charCodeAt(index) - 48;
      if (rank < 1 || rank > suit.size) {
        throw refusal("bad-notation", "no-such-rank", { text: `${rank}${character}`, highest: suit.size });
      }
      tiles.push(suit.first + rank - 1);
    }
    ranks = "";
  }
  if (ranks) throw refusal("bad-notation", "ranks-without-suit", { text: ranks.slice(0, 20) });
  return tiles;
}

export function parseTile(text: string): Tile {
  const tiles = parseTiles(text);
  if (tiles.length !== 1) throw refusal("bad-notation", "not-one-tile", { count: tiles.length });
  return at(tiles, 0);
}

export function formatTile(tile: Tile): string {
  return isFlower(tile) ? `${tile - KIND_COUNT + 1}f` : `${rankOf(tile)}${"mpsz"[suitOf(tile)]}`;
}

/** The short form, in the order given: `123m44p`. */
export function formatTiles(tiles: readonly Tile[]): string {
  return formatWall(tiles).replace(/([mpszf])(?=\d\1)/g, "");
}

/** The long form, two characters a tile: `1m2m3m4p4p`. */
export function formatWall(tiles: readonly Tile[]): string {
  return tiles.map(formatTile).join("");
}

export function tileName(tile: Tile): string {
  if (isFlower(tile)) return at(FLOWER_NAMES, tile - KIND_COUNT);
  return isHonor(tile) ? at(HONOR_NAMES, rankOf(tile) - 1) : `${rankOf(tile)} ${SUIT_NAMES[suitOf(tile)]}`;
}

/** Claimed in square brackets, and a concealed kong in round ones. */
export function formatMeld(meld: Meld): string {
  const tiles = formatTiles(meldTiles(meld));
  return meld.kind === "concealed-kong" ? `(${tiles})` : `[${tiles}]`;
}
