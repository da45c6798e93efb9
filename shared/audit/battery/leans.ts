// Does a class of tiles lean to a layer, an end, a pile or a seat?
import { at, countWhere, range } from "../../base/lists.ts";
import { COPIES, FLOWERS, isFlower, KINDS, type Tile, WINDS } from "../../tiles/tile.ts";
import { DEAL_ORDER } from "../../wall/deal.ts";
import { FLOWERED_WALL_SIZE, PILE_COUNT, WALL_SIZE } from "../../wall/piles.ts";
import { byLaw, hypergeometric, standsOut } from "../evidence.ts";
import { add, type Check, withShares, zeros } from "./check.ts";
import type { Region, TileClass } from "./subject.ts";
import { ALL_KINDS, BROAD_CLASSES, kindsIn, ranks } from "./tile-classes.ts";

export interface LeanTotals {
  walls: number;
  /** Tiles by region, and within that by kind. */
  counts: number[];
}

const REGIONS = withShares<{ region: Region }>(
  (
    [
      { part: "upper-layer" },
      { part: "middle-half" },
      ...range(4, 1).flatMap((number): Region[] => [
        { part: "pile", number },
        { part: "every-fourth", number },
      ]),
      ...[8, 16, 24, 53, 68].map((tiles) => ({ part: "front", tiles }) as const),
      ...[8, 16, 24, 53].map((tiles) => ({ part: "back", tiles }) as const),
      ...[24, 48].map((tiles) => ({ part: "first-draws", tiles }) as const),
      ...[4, 10, 17].map((tiles) => ({ part: "pile-fronts", tiles }) as const),
      ...[4, 13].map((tiles) => ({ part: "pile-backs", tiles }) as const),
      ...WINDS.map((seat) => ({ part: "dealt-hand", seat }) as const),
    ] satisfies Region[]
  ).map((region) => ({ region })),
  ({ region }) => (region.part === "upper-layer" ? 6 : 1),
);

function holds(region: Region, place: number, size: number): boolean {
  const pile = size / PILE_COUNT;
  switch (region.part) {
    case "upper-layer":
      return place % 2 === 0;
    case "middle-half":
      return place >= pile && place < size - pile;
    case "pile":
      return Math.floor(place / pile) + 1 === region.number;
    case "every-fourth":
      return (place % 4) + 1 === region.number;
    case "front":
      return place < region.tiles;
    case "first-draws":
      return place >= DEAL_ORDER.length && place < DEAL_ORDER.length + region.tiles;
    case "back":
      return place >= size - region.tiles;
    case "pile-fronts":
      return place % pile < region.tiles;
    case "pile-backs":
      return place % pile >= pile - region.tiles;
    case "dealt-hand":
      return DEAL_ORDER[place] === region.seat;
  }
}

const placesFor = (size: number): Uint8Array[] =>
  REGIONS.map(({ region }) => Uint8Array.from(range(size).filter((place) => holds(region, place, size))));
const PLAIN_PLACES = placesFor(WALL_SIZE);
const FLOWERED_PLACES = placesFor(FLOWERED_WALL_SIZE);

interface CountedClass {
  readonly tiles: TileClass;
  readonly kinds: readonly Tile[];
  /** Its tiles in a wall. */
  readonly size: number;
  readonly share: number;
}

function classesOf(list: readonly TileClass[], weightOf: (tiles: TileClass) => number): CountedClass[] {
  const sized = list.map((tiles) => {
    const kinds = kindsIn(tiles);
    return { tiles, kinds, size: kinds.length + (COPIES - 1) * countWhere(kinds, (kind) => !isFlower(kind)) };
  });
  return withShares(sized, ({ tiles }) => weightOf(tiles));
}

const PLAYING_CLASSES = classesOf(
  [...BROAD_CLASSES, ...[..."123456789"].map(ranks), ...KINDS.map((tile) => ({ tile }))],
  (tiles) => (BROAD_CLASSES.includes(tiles) ? 10 : "tile" in tiles ? 1 : 4),
);
const FLOWER_CLASSES = classesOf([{ name: "flowers" }, ...FLOWERS.map((tile) => ({ tile }))], (tiles) =>
  "tile" in tiles ? 1 : 24,
);

/** Of the classes' test and of the flowers', for each way of reading a wall: four ways, and two. */
const PLAYING_SHARE = 0.6 / 4;
const FLOWER_SHARE = 0.5 / 2;

export const emptyLeans = (): LeanTotals => ({ walls: 0, counts: zeros(REGIONS.length * ALL_KINDS.length) });

export function addLeans(totals: LeanTotals, tiles: Uint8Array): void {
  totals.walls++;
  let row = 0;
  for (const places of tiles.length === WALL_SIZE ? PLAIN_PLACES : FLOWERED_PLACES) {
    for (let index = 0; index < places.length; index++)
      add(totals.counts, row + (tiles[places[index] ?? 0] ?? 0), 1);
    row += ALL_KINDS.length;
  }
}

export function* leanChecks(
  { walls, counts }: LeanTotals,
  flowers: boolean,
  fromBreak: boolean,
): Generator<Check> {
  const wallSize = flowers ? FLOWERED_WALL_SIZE : WALL_SIZE;
  for (const [row, { region, share: part }] of REGIONS.entries()) {
    const places = at(flowers ? FLOWERED_PLACES : PLAIN_PLACES, row).length;
    for (const classes of flowers ? [PLAYING_CLASSES, FLOWER_CLASSES] : [PLAYING_CLASSES]) {
      const playing = classes === PLAYING_CLASSES;
      for (const { tiles, kinds, size, share } of classes) {
        let seen = 0;
        for (const kind of kinds) seen += counts[row * ALL_KINDS.length + kind] ?? 0;
        const law = hypergeometric(wallSize, size, places);
        // There are thousands of these, and a game is judged after every hand.
        if (!standsOut(seen - walls * law.mean, walls * law.variance)) continue;
        yield {
          test: playing ? "classes" : "flowers",
          share: (playing ? PLAYING_SHARE : FLOWER_SHARE) * part * share,
          subject: { about: "lean", tiles, region, fromBreak },
          reading: byLaw(law, walls, seen),
        };
      }
    }
  }
}
