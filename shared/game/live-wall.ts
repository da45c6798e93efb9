import { at } from "../base/lists.ts";
import type { Tile } from "../tiles/tile.ts";
import type { Wall } from "../wall/wall.ts";

/** How far a broken wall has been used. All of it is public. */
export interface WallProgress {
  readonly size: number;
  /** The place, in the wall as built, of the first tile dealt. */
  readonly start: number;
  readonly takenFromFront: number;
  readonly takenFromBack: number;
}

export type WallEnd = "front" | "back";

/** The first throw picks a side; both throws together count stacks from its right end. */
export function breakWall({ tiles, dice }: Wall): WallProgress {
  const first = at(dice, 0) + at(dice, 1);
  const second = at(dice, 2) + at(dice, 3);
  const side = (4 - ((first - 1) % 4)) % 4;
  const size = tiles.length;
  return {
    size,
    start: ((size / 4) * side + 2 * (first + second)) % size,
    takenFromFront: 0,
    takenFromBack: 0,
  };
}

export function tilesLeft({ size, takenFromFront, takenFromBack }: WallProgress): number {
  return size - takenFromFront - takenFromBack;
}

/** The place, in the wall as built, of the next tile at one end. The upper tile of a stack goes first. */
export function nextPlace(progress: WallProgress, end: WallEnd): number {
  const { size, start, takenFromFront, takenFromBack } = progress;
  const fromBreak = end === "front" ? takenFromFront : (size - 1 - takenFromBack) ^ 1;
  // Where the two ends meet in one stack, its upper tile is already gone.
  return (start + (tilesLeft(progress) === 1 ? fromBreak | 1 : fromBreak)) % size;
}

export function advance(progress: WallProgress, end: WallEnd): WallProgress {
  return end === "front"
    ? { ...progress, takenFromFront: progress.takenFromFront + 1 }
    : { ...progress, takenFromBack: progress.takenFromBack + 1 };
}

export function take(wall: Wall, progress: WallProgress, end: WallEnd): [Tile, WallProgress] {
  return [at(wall.tiles, nextPlace(progress, end)), advance(progress, end)];
}

/** The places, in the wall as built, that still hold a tile, in the order of ordinary draws. */
export function placesLeft(progress: WallProgress): number[] {
  const places: number[] = [];
  for (let rest = progress; tilesLeft(rest) > 0; rest = advance(rest, "front")) {
    places.push(nextPlace(rest, "front"));
  }
  return places;
}
