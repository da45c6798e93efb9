import { at } from "../../shared/base/lists.ts";
import { isFlower, isHonor, KIND_COUNT, rankOf, suitOf, type Tile, WHITE } from "../../shared/tiles/tile.ts";
import {
  BLUE,
  bambooShoot,
  bird,
  blossom,
  dot,
  GOLD,
  GREEN,
  glyph,
  greatDot,
  RED,
  SEASON_SIGNS,
  stick,
  stroke,
  whiteDragon,
} from "./face-parts.ts";

type Mark = readonly [x: number, y: number, colour: string, tilt?: number];
const [R, G, B] = [RED, GREEN, BLUE];

/** From two to nine: the size of a mark, and where each goes. */
// biome-ignore format: one rank to a line
const DOTS: readonly (readonly [number, ...Mark[]])[] = [
  [13.5, [30, 23, G], [30, 57, B]],
  [10.5, [16, 18, B], [30, 40, R], [44, 62, G]],
  [10.5, [17.5, 23, B], [42.5, 23, G], [17.5, 57, G], [42.5, 57, B]],
  [9.6, [16, 18.5, B], [44, 18.5, G], [30, 40, R], [16, 61.5, G], [44, 61.5, B]],
  [9, [19, 15.5, G], [41, 15.5, G], [19, 44, R], [41, 44, R], [19, 64, R], [41, 64, R]],
  [7.7, [13.5, 13, G], [30, 20.5, G], [46.5, 28, G], [20, 49, R], [40, 49, R], [20, 66.5, R], [40, 66.5, R]],
  [7.9, [20, 14, B], [40, 14, B], [20, 31.3, B], [40, 31.3, B], [20, 48.7, B], [40, 48.7, B], [20, 66, B], [40, 66, B]],
  [7.8, [13, 18, B], [30, 18, B], [47, 18, B], [13, 40, R], [30, 40, R], [47, 40, R], [13, 62, G], [30, 62, G], [47, 62, G]],
];

// biome-ignore format: one rank to a line
const STICKS: readonly (readonly [number, ...Mark[]])[] = [
  [30, [30, 23, G], [30, 57, G]],
  [30, [30, 23, G], [17, 57, G], [43, 57, G]],
  [30, [18, 23, G], [42, 23, G], [18, 57, G], [42, 57, G]],
  [30, [14, 23, G], [46, 23, G], [30, 40, R], [14, 57, G], [46, 57, G]],
  [30, [14, 23, G], [30, 23, G], [46, 23, G], [14, 57, G], [30, 57, G], [46, 57, G]],
  [21, [30, 16.5, R], [14, 40, G], [30, 40, G], [46, 40, G], [14, 63.5, G], [30, 63.5, G], [46, 63.5, G]],
  [28, [10, 22, G], [23, 23, G, 28], [37, 23, G, -28], [50, 22, G], [10, 58, G], [23, 57, G, -28], [37, 57, G, 28], [50, 58, G]],
  [21, [14, 16.5, G], [30, 16.5, R], [46, 16.5, G], [14, 40, G], [30, 40, R], [46, 40, G], [14, 63.5, G], [30, 63.5, R], [46, 63.5, G]],
];

function drawing(tile: Tile): string {
  if (isFlower(tile)) return flower(tile - KIND_COUNT);
  const rank = rankOf(tile);
  switch (suitOf(tile)) {
    case 0:
      return glyph(at("一二三四伍六七八九", rank - 1), 30, 21, 36, BLUE) + glyph("萬", 30, 56.5, 42, RED);
    case 1:
      return rank === 1 ? greatDot() : marks(at(DOTS, rank - 2), dot);
    case 2:
      return rank === 1 ? bird() : marks(at(STICKS, rank - 2), stick);
    default:
      if (tile === WHITE) return whiteDragon();
      return glyph(
        at("東南西北白發中", rank - 1),
        30,
        40,
        rank === 7 ? 62 : 54,
        at([B, B, B, B, B, G, R], rank - 1),
      );
  }
}

function marks([size, ...places]: readonly [number, ...Mark[]], draw: typeof stick): string {
  return places.map(([x, y, colour, tilt]) => draw(x, y, size, colour, tilt)).join("");
}

function flower(index: number): string {
  const pictures = [
    blossom(5, "#d6457a"),
    blossom(3, "#7a4bb0"),
    bambooShoot(),
    blossom(12, GOLD),
    ...SEASON_SIGNS,
  ];
  return glyph(at("梅蘭竹菊春夏秋冬", index), 34, 21, 31, index < 4 ? BLUE : RED) + at(pictures, index);
}

const HONOR_LABELS = ["E", "S", "W", "N", "Wh", "G", "R"];

/** Suits differ in their pictures, so a number is enough. */
function cornerLabel(tile: Tile): string {
  if (isFlower(tile)) return `F${tile - KIND_COUNT + 1}`;
  return isHonor(tile) ? at(HONOR_LABELS, rankOf(tile) - 1) : String(rankOf(tile));
}

function labelled(tile: Tile): string {
  const characters = [...cornerLabel(tile)].map((character, index) =>
    glyph(character, 12 + 18 * index, 11, 25, "#111", 70),
  );
  // Across the table, tiles are upside down.
  const underline = /^[69]$/.test(cornerLabel(tile)) ? stroke("M6 23.5h12", "#111", 2) : "";
  return `<g transform="translate(12 19) scale(.78)">${drawing(tile)}</g>${characters.join("")}${underline}`;
}

const urls = new Map<string, string>();

/** The face alone, with no tile under it, as an SVG image. */
export function faceUrl(tile: Tile, withLabel = false): string {
  const svg = (): string =>
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 80" width="60" height="80">${withLabel ? labelled(tile) : drawing(tile)}</svg>`;
  const key = `${tile} ${withLabel}`;
  const url = urls.get(key) ?? `data:image/svg+xml,${encodeURIComponent(svg())}`;
  urls.set(key, url);
  return url;
}
