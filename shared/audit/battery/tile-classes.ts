import {
  FLOWERS,
  isDragon,
  isFlower,
  isHonor,
  isSuited,
  isTerminalOrHonor,
  isWind,
  KINDS,
  rankOf,
  suitOf,
  type Tile,
} from "../../tiles/tile.ts";
import type { NamedClass, TileClass } from "./subject.ts";

const NAMED: Record<NamedClass, (tile: Tile) => boolean> = {
  characters: (tile) => suitOf(tile) === 0,
  dots: (tile) => suitOf(tile) === 1,
  bamboo: (tile) => suitOf(tile) === 2,
  honors: isHonor,
  winds: isWind,
  dragons: isDragon,
  "terminals-and-honors": isTerminalOrHonor,
  flowers: isFlower,
};

export const ALL_KINDS: readonly Tile[] = [...KINDS, ...FLOWERS];

export const ranks = (digits: string): TileClass => ({ ranks: [...digits].map(Number) });

const named = (...names: NamedClass[]): TileClass[] => names.map((name) => ({ name }));

/** The classes that players speak of most. */
export const MAIN_CLASSES: readonly TileClass[] = [
  ...named("characters", "dots", "bamboo", "honors", "terminals-and-honors"),
  ...["19", "34567", "123", "456", "789"].map(ranks),
];

/** With those that other fan are built from. */
export const BROAD_CLASSES: readonly TileClass[] = [
  ...MAIN_CLASSES,
  ...named("winds", "dragons"),
  ...["1234", "6789", "2468", "13579", "147", "258", "369"].map(ranks),
];

export function kindsIn(tiles: TileClass): Tile[] {
  if ("tile" in tiles) return [tiles.tile];
  return ALL_KINDS.filter(
    "name" in tiles ? NAMED[tiles.name] : (tile) => isSuited(tile) && tiles.ranks.includes(rankOf(tile)),
  );
}
