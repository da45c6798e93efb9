import { at, range, replaced, sum } from "../base/lists.ts";
import { type Tile, WINDS, type Wind } from "../tiles/tile.ts";
import { firstPlaceDealt } from "../wall/deal.ts";
import { PILE_SIZE, WALL_SIZE } from "../wall/piles.ts";
import type { Wall } from "../wall/wall.ts";
import { refusal } from "./reasons.ts";

/** How far a broken wall has been used. All of it is public. */
export interface WallProgress {
  readonly size: number;
  /** The place, in the wall as built, of the first tile dealt. */
  readonly start: number;
  readonly takenFromFront: number;
  readonly takenFromBack: number;
  /** Under duplicate rules: the tiles left in each seat's own part of the wall. All count as taken from the front. */
  readonly subWalls?: readonly number[];
}

/** Stands in a wall for a tile that a log never showed. */
export const UNKNOWN: Tile = -1;

export type WallEnd = "front" | "back";

export function breakWall(wall: Wall): WallProgress {
  return { size: wall.tiles.length, start: firstPlaceDealt(wall), takenFromFront: 0, takenFromBack: 0 };
}

/** Under duplicate rules each seat owns one of the four piles, and takes it from the far end. */
export function shareWall(subWalls: readonly number[] = WINDS.map(() => PILE_SIZE)): WallProgress {
  const left = sum(subWalls);
  return { size: WALL_SIZE, start: 0, takenFromFront: WALL_SIZE - left, takenFromBack: 0, subWalls };
}

export function canDraw(progress: WallProgress, seat: Wind): boolean {
  return (progress.subWalls ? at(progress.subWalls, seat) : tilesLeft(progress)) > 0;
}

/** Whether the next seat has nothing to draw, which makes this seat's tile the last of the hand. */
export function isLastTurn(progress: WallProgress, seat: Wind): boolean {
  return !canDraw(progress, ((seat + 1) % 4) as Wind);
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

export function advance(progress: WallProgress, seat: Wind, end: WallEnd): WallProgress {
  const { size, start, takenFromFront, takenFromBack, subWalls } = progress;
  if (subWalls) return shareWall(replaced(subWalls, seat, at(subWalls, seat) - 1));
  return end === "front"
    ? { size, start, takenFromFront: takenFromFront + 1, takenFromBack }
    : { size, start, takenFromFront, takenFromBack: takenFromBack + 1 };
}

/** The place, in the wall as built, of the tile that a seat would take next. */
export function placeTaken(progress: WallProgress, seat: Wind, end: WallEnd): number {
  const { subWalls } = progress;
  return subWalls ? PILE_SIZE * seat + at(subWalls, seat) - 1 : nextPlace(progress, end);
}

export function nextTile({ tiles }: Wall, progress: WallProgress, seat: Wind, end: WallEnd): Tile {
  const tile = at(tiles, placeTaken(progress, seat, end));
  if (tile === UNKNOWN) throw refusal("bad-record", "draw-not-logged", { seat });
  return tile;
}

/** The places, in the wall as built, that still hold a tile, in the order of ordinary draws. */
export function placesLeft(progress: WallProgress): number[] {
  if (progress.subWalls)
    return progress.subWalls.flatMap((left, seat) => range(left, PILE_SIZE * seat).reverse());
  const places: number[] = [];
  for (let rest = progress; tilesLeft(rest) > 0; rest = advance(rest, 0, "front")) {
    places.push(nextPlace(rest, "front"));
  }
  return places;
}
