// How a window is shared out between the table and all that stands around it, so that nothing covers a tile.
import { at, maxBy } from "../../../shared/base/lists.ts";
import { type Board, LOW_BOARD, TALL_BOARD, WIDE_BOARD } from "./board.ts";
import { type Box, type Camera, type Point, project } from "./camera.ts";
import { onSide, type Side, TILE_LENGTH, TILE_THICKNESS } from "./piece.ts";

export interface Screen {
  readonly width: number;
  readonly height: number;
  /** Whether the viewer holds tiles, which are then shown large. */
  readonly hasRack: boolean;
  /** What the table makes room for. A result takes the place of the strip. */
  readonly panel?: "advice" | "result";
}

export interface Rack extends Box {
  readonly tileWidth: number;
  readonly rows: 1 | 2;
}

export interface Geometry extends Screen {
  readonly board: Board;
  readonly camera: Camera;
  /** A phone's, on which names and buttons are smaller. */
  readonly small: boolean;
  /** From 1: names and buttons grow with a large window. */
  readonly size: number;
  /** Whether the names and the toolbar stand in rows above the table, and not in columns beside it. */
  readonly stacked: boolean;
  /** By side. */
  readonly plates: readonly Box[];
  /** The two halves of the toolbar. */
  readonly corners: readonly [left: Box, right: Box];
  /** Between the table and the viewer's hand, for buttons, the clock and hints. */
  readonly strip: Box;
  readonly rack: Rack;
  /** For the switches of automatic moves. */
  readonly switches: Box;
  readonly panelBox?: Box;
}

/** In tile widths: fourteen tiles and the gap before the drawn one, or half of them. */
export const RACK_LENGTHS = { 1: 14.4, 2: 7.4 } as const;
/** In tile widths, with room above to lift one. */
export const RACK_ROW = 1.64;
/** How far along the right side its name may have to stand. */
const WAIST = 1.5;
const GAP = 6;
const CONTROL = 44;

const box = (x: number, y: number, width: number, height: number): Box => ({ x, y, width, height });

/** The arrangement in which the discards are largest. */
export function geometryFor(screen: Screen): Geometry {
  const [stage, panelBox] = split(screen);
  const small = Math.min(screen.width, screen.height) < 500;
  const frame = {
    ...screen,
    stage,
    panelBox,
    small,
    size: Math.max(1, Math.min(screen.height, screen.width) / 800),
  };
  const wide = small ? LOW_BOARD : WIDE_BOARD;
  const choices = [beside(frame, wide), stacked(frame, wide), stacked(frame, TALL_BOARD)];
  return maxBy(choices, ({ camera }) => camera.zoom) ?? at(choices, 0);
}

/** A hand that has ended lies where the viewer's name may have stood, which then moves down into the empty rack. */
export function platesAt({ plates, rack, stacked, hasRack }: Geometry, ended: boolean): readonly Box[] {
  const own = at(plates, 0);
  const moves = ended && stacked && hasRack && rack.rows === 1;
  return moves ? plates.with(0, { ...own, y: rack.y + rack.height - own.height - GAP }) : plates;
}

interface Frame extends Screen, Pick<Geometry, "panelBox" | "small" | "size"> {
  /** What the panel leaves. */
  readonly stage: Box;
}

function split({ width, height, panel }: Screen): [stage: Box, panel?: Box] {
  if (!panel) return [box(0, 0, width, height)];
  if (width >= height) {
    const taken = Math.round(
      panel === "result" ? Math.max(Math.min(380, width * 0.47), width * 0.32) : Math.max(210, width * 0.23),
    );
    return [box(0, 0, width - taken, height), box(width - taken, 0, taken, height)];
  }
  const taken = Math.round(height * (panel === "result" ? 0.5 : 0.2));
  return panel === "result"
    ? [box(0, 0, width, height - taken), box(0, height - taken, width, taken)]
    : [box(0, taken, width, height - taken), box(0, 0, width, taken)];
}

/** How far the board's tiles can reach on the screen, at a zoom of 1. `waist` is its half-width by the side names. */
function reachOf(board: Board, nearLaneUsed: boolean): Record<"top" | "bottom" | "side" | "waist", number> {
  const camera = { ...board, zoom: 1, centre: { x: 0, y: 0 } };
  const [near, right] = [at(board.lanes, 0), at(board.lanes, 1)];
  const nearEdge = nearLaneUsed
    ? near.hand + board.handScale * TILE_LENGTH
    : near.wall + board.wallScale * TILE_LENGTH;
  return {
    top: -laneEdge(board, camera, 2, 0).y,
    bottom: project(camera, onSide(0, 0, nearEdge)).y,
    side: laneEdge(board, camera, 1, right.from).x,
    waist: laneEdge(board, camera, 1, WAIST).x,
  };
}

/** The upper, outer edge of a tile that lies in a side's lane. */
function laneEdge({ lanes, handScale }: Board, camera: Camera, side: Side, along: number): Point {
  const place = onSide(side, along, at(lanes, side).hand + handScale * TILE_LENGTH);
  return project(camera, { ...place, y: handScale * (TILE_THICKNESS + 0.12) });
}

function rackAndStrip(
  { stage, hasRack, panel, small, size }: Frame,
  tileWidth: number,
  rows: 1 | 2,
): [Rack, Box] {
  const [width, height] = [RACK_LENGTHS[rows] * tileWidth, hasRack ? rows * RACK_ROW * tileWidth + 4 : 0];
  const rack = box(stage.x + (stage.width - width) / 2, stage.y + stage.height - height, width, height);
  const stripHeight = panel === "result" ? 0 : (small ? CONTROL + 1 : 53 * size) + (hasRack ? 0 : GAP);
  return [
    { ...rack, tileWidth, rows },
    box(stage.x + GAP, rack.y - stripHeight, stage.width - 2 * GAP, stripHeight),
  ];
}

function beside(frame: Frame, board: Board): Geometry {
  const { stage, hasRack, small, size } = frame;
  const [plateWidth, plateHeight] = small ? [124, 34] : [156 * size, 50 * size];
  const [rack, strip] = rackAndStrip(
    frame,
    Math.min(stage.width / 20.4, stage.height * (small ? 0.103 : 0.087)),
    1,
  );
  const reach = reachOf(board, !hasRack);
  const room = strip.y - stage.y - GAP;
  const half = stage.width / 2 - GAP;
  const zoom = Math.min(room / (reach.top + reach.bottom), (half - plateWidth - 2) / reach.waist);
  const top = stage.y + 4 + (room - zoom * (reach.top + reach.bottom)) / 2;
  const camera = { ...board, zoom, centre: { x: stage.x + stage.width / 2, y: top + zoom * reach.top } };
  const [left, right, bottom] = [stage.x + GAP, stage.x + stage.width - GAP, stage.y + stage.height - GAP];

  // The table widens toward the viewer. The side names go as far down it as they can, to leave the corners more room.
  const edges = [small ? -2 : 0, WAIST].map((along) => laneEdge(board, camera, 1, along));
  const sideEdge = edges.find(({ x }) => x + plateWidth <= right) ?? at(edges, 1);
  const [sideX, sideY] = [Math.min(right - plateWidth, sideEdge.x + 3 * GAP), sideEdge.y - plateHeight];
  const farX = laneEdge(board, camera, 2, at(board.lanes, 2).from - 0.4).x + GAP;
  const margin = Math.min(rack.x - left - GAP, plateWidth);
  const cornerWidth = Math.min(right - farX - plateWidth - GAP, half - zoom * reach.waist);
  const corner = (x: number): Box => box(x, stage.y + GAP, cornerWidth, sideY - stage.y - 2 * GAP);
  const switchesHeight = hasRack ? Math.min(3 * 38 * size, bottom - strip.y) : 0;
  const stripLeft = hasRack ? (small ? left : rack.x) : left + plateWidth + GAP;
  return {
    ...frame,
    board,
    camera,
    stacked: false,
    rack,
    plates: [
      hasRack
        ? box(rack.x - GAP - margin, bottom - plateHeight, margin, plateHeight)
        : box(left, bottom - plateHeight, plateWidth, plateHeight),
      box(sideX, sideY, plateWidth, plateHeight),
      box(farX, Math.max(stage.y + 2, top - plateHeight + 1.1 * zoom), plateWidth, plateHeight),
      box(2 * camera.centre.x - sideX - plateWidth, sideY, plateWidth, plateHeight),
    ],
    corners: [corner(left), corner(right - cornerWidth)],
    strip: { ...strip, x: stripLeft, width: rack.x + rack.width - stripLeft },
    switches: box(rack.x + rack.width + GAP, bottom - switchesHeight, margin, switchesHeight),
  };
}

function stacked(frame: Frame, board: Board): Geometry {
  const { stage, hasRack, small, size } = frame;
  const rows = stage.width < stage.height ? 2 : 1;
  const tileWidth = Math.min(
    (stage.width - GAP) / RACK_LENGTHS[rows],
    stage.height * (rows === 2 ? 0.056 : 0.087),
  );
  const [rack, strip] = rackAndStrip(frame, tileWidth, rows);
  const inner = stage.width - 2 * GAP;
  const [plateWidth, plateHeight] = [Math.min(170 * size, (inner - 2 * GAP) / 3), small ? 34 : 46 * size];
  const ownRow = hasRack ? Math.max(CONTROL, plateHeight) : plateHeight + GAP;
  const toolbar = CONTROL * size;

  const reach = reachOf(board, !hasRack || rows === 2);
  const room = strip.y - stage.y - toolbar - plateHeight - ownRow - GAP;
  const zoom = Math.min(room / (reach.top + reach.bottom), (stage.width / 2 - 1) / reach.side);
  const platesY = stage.y + toolbar + (room - zoom * (reach.top + reach.bottom)) / 2;
  const centre = { x: stage.x + stage.width / 2, y: platesY + plateHeight + 4 + zoom * reach.top };
  const left = stage.x + GAP;
  const plate = (share: number, y: number): Box =>
    box(left + share * (inner - plateWidth), y, plateWidth, plateHeight);
  const switchesWidth = Math.min(inner - plateWidth - GAP, 420);
  return {
    ...frame,
    board,
    camera: { ...board, zoom, centre },
    stacked: true,
    rack,
    plates: [
      plate(0, strip.y - (ownRow + plateHeight) / 2),
      plate(1, platesY),
      plate(0.5, platesY),
      plate(0, platesY),
    ],
    corners: [box(left, stage.y, inner, toolbar), box(left + inner, stage.y, 0, toolbar)],
    strip,
    switches: box(left + inner - switchesWidth, strip.y - ownRow, switchesWidth, hasRack ? ownRow : 0),
  };
}
