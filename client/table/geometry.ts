// Where the parts of the table go on a screen of a given size. Lengths are CSS pixels unless they say "units".
import { at } from "../../shared/base/lists.ts";

/** A tile's length, in widths. */
export const TILE_LENGTH = 1.34;
/** How much of a tile's side shows below its face, in widths. */
export const TILE_DEPTH = 0.14;
export const WALL_TILE = 0.6;
export const FLOWER_ROW = 8;

/** Seen from the viewer: 0 bottom, 1 right, 2 top, 3 left. Play goes round in this order. */
export type Side = number;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** One side of the board, in units out from the centre. A unit is the width of a discard. */
export interface SideLanes {
  readonly river: number;
  readonly riverRows: number;
  readonly wall: number;
  readonly hand: number;
  readonly handLength: number;
}

export interface Geometry {
  readonly width: number;
  readonly height: number;
  readonly portrait: boolean;
  readonly unit: number;
  readonly centre: Point;
  readonly centreBox: Box;
  readonly lanes: readonly SideLanes[];
  /** By side. A row of flowers lies under each. */
  readonly plates: readonly Box[];
  /** The viewer's own large tiles. */
  readonly rack: Box & { readonly tileWidth: number };
}

function lanes(river: number, riverRows: number, handLength: number): SideLanes {
  const wall = river + riverRows * TILE_LENGTH + 0.34;
  return { river, riverRows, wall, hand: wall + WALL_TILE * TILE_LENGTH + 0.3, handLength };
}

// The board is oblong, so that the screen's short way holds three rows of discards and its long way four.
const SHORT_WAY = lanes(2.15, 3, 18);
const LONG_WAY = lanes(3.4, 4, 14.2);
const SHORT_REACH = SHORT_WAY.hand + 1.35;
const LONG_REACH = LONG_WAY.hand + 1.35;
const PLATE_HEIGHT = 30;
const TOOLBAR_HEIGHT = 44;
const ACTIONS_HEIGHT = 52;

export function geometryFor(width: number, height: number): Geometry {
  const [wide, tall] = [landscape(width, height), portrait(width, height)];
  return wide.unit >= tall.unit ? wide : tall;
}

/** A point given along a side (to its player's right) and out from the centre, both in units. */
export function onSide({ centre, unit }: Geometry, side: Side, along: number, out: number): Point {
  const [x, y] = at<readonly [number, number]>(
    [
      [along, out],
      [out, -along],
      [-along, -out],
      [-out, along],
    ],
    side,
  );
  return { x: centre.x + x * unit, y: centre.y + y * unit };
}

function landscape(width: number, height: number): Geometry {
  const tileWidth = Math.min(width / 19.5, height * (height < 500 ? 0.11 : 0.092));
  const rackHeight = tileWidth * 1.68;
  const boardHeight = height - rackHeight;
  const unit = Math.min(boardHeight / (SHORT_REACH + SHORT_WAY.hand), width / (2 * LONG_REACH + 10));
  const centre = { x: width / 2, y: boardHeight / 2 + ((SHORT_REACH - SHORT_WAY.hand) * unit) / 2 };
  const plateWidth = Math.min(width / 2 - LONG_REACH * unit - 14, Math.max(150, 5 * unit));
  const left = centre.x - LONG_REACH * unit - 6 - plateWidth;
  const right = centre.x + LONG_REACH * unit + 6;
  const plate = (x: number, out: number): Box => ({
    x,
    y: centre.y + out * unit,
    width: plateWidth,
    height: PLATE_HEIGHT,
  });
  return {
    width,
    height,
    portrait: false,
    unit,
    centre,
    centreBox: boxAround(centre, (LONG_WAY.river - 0.2) * unit, (SHORT_WAY.river - 0.25) * unit),
    lanes: [SHORT_WAY, LONG_WAY, SHORT_WAY, LONG_WAY],
    plates: [plate(left, 4.4), plate(right, -1.6), plate(right, 0.3 - SHORT_REACH), plate(left, -1.6)],
    rack: { x: 0, y: boardHeight, width, height: rackHeight, tileWidth },
  };
}

function portrait(width: number, height: number): Geometry {
  const tileWidth = Math.min(width / 7.7, height * 0.056);
  const rackHeight = tileWidth * 3.4;
  const plateWidth = Math.min(170, (width - 24) / 3);
  const plateRow = PLATE_HEIGHT + (plateWidth / FLOWER_ROW) * 1.5 + 4;
  const top = TOOLBAR_HEIGHT + plateRow;
  const boardHeight = height - rackHeight - Math.max(plateRow, ACTIONS_HEIGHT) - top;
  const unit = Math.min(width / (2 * SHORT_REACH), boardHeight / (2 * LONG_REACH));
  const centre = { x: width / 2, y: top + boardHeight / 2 };
  const plate = (x: number, y: number): Box => ({ x, y, width: plateWidth, height: PLATE_HEIGHT });
  const above = centre.y - LONG_REACH * unit - plateRow;
  return {
    width,
    height,
    portrait: true,
    unit,
    centre,
    centreBox: boxAround(centre, (SHORT_WAY.river - 0.2) * unit, (LONG_WAY.river - 0.25) * unit),
    lanes: [LONG_WAY, SHORT_WAY, LONG_WAY, SHORT_WAY],
    plates: [
      plate(6, centre.y + LONG_REACH * unit + 2),
      plate(width - 6 - plateWidth, above),
      plate((width - plateWidth) / 2, above),
      plate(6, above),
    ],
    rack: { x: 0, y: height - rackHeight, width, height: rackHeight, tileWidth },
  };
}

function boxAround({ x, y }: Point, halfWidth: number, halfHeight: number): Box {
  return { x: x - halfWidth, y: y - halfHeight, width: 2 * halfWidth, height: 2 * halfHeight };
}
