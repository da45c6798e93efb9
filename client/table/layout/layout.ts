// From a view of the hand to the pose of every tile. Pure, so that tests can check it.
import { at } from "../../../shared/base/lists.ts";
import { placesLeft, type WallProgress } from "../../../shared/game/live-wall.ts";
import { seatAfter, turnsAfter } from "../../../shared/game/state.ts";
import type { HandView } from "../../../shared/game/view.ts";
import { WINDS, type Wind } from "../../../shared/tiles/tile.ts";
import { type Board, RIVER_ROW, RIVER_WIDTH } from "./board.ts";
import { type Box, boundsOf, faceOf, heldUp, overlaps, type Point, sightOf } from "./camera.ts";
import { type Geometry, RACK_LENGTHS, RACK_ROW } from "./geometry.ts";
import {
  LAYERS,
  onSide,
  type Piece,
  type Pose,
  QUARTER_TURN,
  resting,
  type Side,
  TILE_LENGTH,
  TILE_THICKNESS,
  TILT,
} from "./piece.ts";
import { flowerRow, handRow, meldRow, type Row, type Slot } from "./rows.ts";

/** A tile in its place. */
export interface Placed extends Piece, Pick<Slot, "apart" | "meld" | "sideways"> {
  readonly role: Slot["role"] | "discard" | "wall";
  readonly seat: Wind;
}

const RIVER_CAPACITY = 24;
const RACK_MELD = 0.7;
/** A little forward, so that the tops of the tiles show. */
const HAND_LEAN = -0.16;
const CORNER_FLOWER = 0.8;
const TILES_IN_A_ROW = 7;

export function layOut(view: HandView, viewer: Wind, geometry: Geometry): Placed[] {
  const { board, hasRack } = geometry;
  return [
    ...placesLeft(view.wall).map((place) => wallTile(view.wall, place, viewer, board)),
    ...WINDS.flatMap((seat) => {
      const side = turnsAfter(viewer, seat);
      const rows = { flowers: flowerRow(view, seat), hand: handRow(view, seat), melds: meldRow(view, seat) };
      const held = side === 0 && hasRack ? own(rows, seat, geometry, view) : lane(rows, seat, side, board);
      return [...held, ...river(view, seat, side, board)];
    }),
  ];
}

/** Where a tile's face is on the screen. */
export function boxOf({ camera }: Geometry, tile: Piece): Box {
  return boundsOf(faceOf(sightOf(camera, tile)));
}

export function tileAt(geometry: Geometry, tiles: readonly Placed[], point: Point): Placed | undefined {
  const dot = { ...point, width: 0.01, height: 0.01 };
  return tiles.find((tile) => tile.face !== undefined && overlaps(boxOf(geometry, tile), dot));
}

type Rows = Record<"flowers" | "hand" | "melds", Row>;
const NO_ROW: Row = { slots: [], length: 0 };

function put(
  { along: _, latest, ...slot }: Slot,
  seat: Wind,
  pose: Pose,
  layer: number = LAYERS.table,
): Placed {
  return { ...slot, shape: "tile", seat, pose, layer, tone: latest ? "latest" : "plain" };
}

/** Flowers at the left end, melds at the right, and the hand as near to the middle as they allow. */
function lane({ flowers, hand, melds }: Rows, seat: Wind, side: Side, board: Board): Placed[] {
  const lanes = at(board.lanes, side);
  const { from, to } = lanes;
  const scale = Math.min(board.handScale, (to - from) / (flowers.length + hand.length + melds.length));
  const meldsStart = to - melds.length * scale;
  const handStart = Math.max(
    from + flowers.length * scale,
    Math.min((-hand.length * scale) / 2, meldsStart - hand.length * scale),
  );
  const line = ({ slots }: Row, start: number): Placed[] =>
    slots.map((slot) => {
      const hidden = slot.role === "hand" ? TILT.standing : TILT.faceDown;
      const tilt = slot.face === undefined ? hidden : TILT.faceUp;
      const inset =
        tilt === TILT.standing
          ? TILE_THICKNESS / 2 + 0.1
          : TILE_LENGTH - (slot.sideways ? 1 : TILE_LENGTH) / 2;
      const place = onSide(side, start + slot.along * scale, lanes.hand + inset * scale);
      // A spectator sees the backs of the near hand too, and not a row of blank faces.
      const turns = side === 0 && tilt === TILT.standing ? 2 : side + Number(slot.sideways ?? false);
      return put(slot, seat, resting(place, turns * QUARTER_TURN, tilt, scale));
    });
  return [...line(flowers, from), ...line(hand, handStart), ...line(melds, meldsStart)];
}

/** At the end of the hand the rack falls open on the table. Flowers stay where they lay. */
function own(rows: Rows, seat: Wind, geometry: Geometry, { result }: HandView): Placed[] {
  const { board } = geometry;
  const inCorner = geometry.rack.rows === 1;
  const rest = inCorner ? { ...rows, flowers: NO_ROW } : rows;
  return [
    ...(result ? lane(rest, seat, 0, board) : rack(rest, seat, geometry)),
    ...(inCorner ? rows.flowers.slots.map((slot, index) => put(slot, seat, cornerFlower(index, board))) : []),
  ];
}

/** The viewer's own tiles, large: in one row with the melds or, on a narrow screen, in two with the melds on the table. */
function rack(rows: Rows, seat: Wind, geometry: Geometry): Placed[] {
  const { board, camera, rack } = geometry;
  const { hand, melds } = rows;
  const held = (slot: Slot, x: number, row: number, width: number): Placed => {
    const lean = slot.role === "meld" ? 1 : HAND_LEAN;
    const foot = rack.y + (row + 1) * RACK_ROW * rack.tileWidth - (slot.role === "meld" ? 0.2 * width : 0);
    const y = foot - (width * (slot.sideways ? 1 : TILE_LENGTH)) / 2;
    const pose = heldUp(camera, { x: rack.x + x, y }, width, lean, slot.sideways);
    const tilt = pose.tilt + (slot.face === undefined ? TILT.faceDown : 0);
    return put(slot, seat, { ...pose, tilt }, LAYERS.rack);
  };
  if (rack.rows === 2) {
    return [
      ...hand.slots.map((slot, index) => {
        const row = Number(index >= TILES_IN_A_ROW);
        return held(slot, (slot.along - row * TILES_IN_A_ROW) * rack.tileWidth, row, rack.tileWidth);
      }),
      ...lane({ ...rows, hand: NO_ROW }, seat, 0, board),
    ];
  }
  const width = rack.tileWidth;
  const meldWidth = width * Math.min(RACK_MELD, (RACK_LENGTHS[1] - hand.length - 0.1) / melds.length);
  return [
    ...hand.slots.map((slot) => held(slot, slot.along * width, 0, width)),
    ...melds.slots.map((slot) =>
      held(slot, rack.width - (melds.length - slot.along) * meldWidth, 0, meldWidth),
    ),
  ];
}

/** In two rows of four, on the free felt to the left of the viewer's discards. */
function cornerFlower(index: number, { lanes }: Board): Pose {
  const [column, row] = [index % 4, Math.floor(index / 4)];
  const out = at(lanes, 0).wall - 0.6 - (row + 0.5) * CORNER_FLOWER * RIVER_ROW;
  return resting(onSide(0, -7.7 + column * CORNER_FLOWER, out), 0, TILT.faceUp, CORNER_FLOWER);
}

/** Rows of six, of which the last runs on into the corner. More than fit there are made smaller. */
function river(view: HandView, seat: Wind, side: Side, { lanes }: Board): Placed[] {
  const { discards, drawnDiscards } = at(view.seats, seat);
  const { river, riverRows } = at(lanes, side);
  const scale = discards.length > RIVER_CAPACITY ? 2 / 3 : 1;
  const [columns, rows] = scale < 1 ? [9, 4] : [RIVER_WIDTH, riverRows];
  const latest = lastToDiscard(view) === seat ? discards.length - 1 : undefined;
  return discards.map((face, index) => {
    const row = Math.min(rows - 1, Math.floor(index / columns));
    const along = (index - row * columns + 0.5) * scale - RIVER_WIDTH / 2;
    const [older, newest] = drawnDiscards?.includes(index)
      ? (["dim", "latest-dim"] as const)
      : (["plain", "latest"] as const);
    const place = onSide(side, along, river + (row + 0.5) * scale * RIVER_ROW);
    return {
      key: `discard:${seat}:${index}:${face}`,
      shape: "tile",
      role: "discard",
      seat,
      face,
      pose: resting(place, side * QUARTER_TURN, TILT.faceUp, scale),
      tone: index === latest ? newest : older,
      layer: LAYERS.table,
    };
  });
}

/** Whose last discard is still the latest thing played: it is on offer, or the next seat has only drawn. */
function lastToDiscard({ offer, turn, seats }: HandView): Wind | undefined {
  if (offer) return offer.fromKong ? undefined : offer.seat;
  if (!turn?.drew || turn.afterKong) return undefined;
  // A claimed kong whose replacement was a flower cannot be told from a draw.
  const { melds, flowers } = at(seats, turn.seat);
  const last = melds.at(-1);
  return last?.kind === "kong" && !last.added && flowers.length > 0 ? undefined : seatAfter(turn.seat, 3);
}

export const wallTileKey = (place: number): string => `wall:${place}`;

/** The wall runs clockwise from the right end of East's side. Under duplicate rules each seat's part stands before it. */
export function wallTile(
  { size, subWalls }: Pick<WallProgress, "size" | "subWalls">,
  place: number,
  viewer: Wind,
  { lanes, wallScale }: Board,
): Placed {
  const stacks = size / 8;
  const stack = Math.floor(place / 2);
  const pile = Math.floor(stack / stacks);
  const seat = at(WINDS, subWalls ? pile : (4 - pile) % 4);
  const side = turnsAfter(viewer, seat);
  const along = (stacks / 2 - (stack % stacks) - 0.5) * wallScale;
  const spot = onSide(side, along, at(lanes, side).wall + (wallScale * TILE_LENGTH) / 2);
  const under = Number(place % 2 === (subWalls ? 1 : 0));
  return {
    key: wallTileKey(place),
    shape: "tile",
    role: "wall",
    seat,
    pose: resting(spot, side * QUARTER_TURN, TILT.faceDown, wallScale, under),
    tone: "plain",
    layer: LAYERS.table,
  };
}
