// From a view of the hand to the place of every tile on the screen. Pure, so that tests can check it.
import { at } from "../../shared/base/lists.ts";
import { placesLeft } from "../../shared/game/live-wall.ts";
import { turnsAfter } from "../../shared/game/state.ts";
import type { HandView } from "../../shared/game/view.ts";
import { type Tile, WINDS, type Wind } from "../../shared/tiles/tile.ts";
import {
  type Box,
  FLOWER_ROW,
  type Geometry,
  onSide,
  type Point,
  type Side,
  TILE_DEPTH,
  TILE_LENGTH,
  WALL_TILE,
} from "./geometry.ts";
import { handSlots, meldSlots, rowLength, type Slot, slotLength } from "./rows.ts";

/** A tile at its centre. */
export interface Placed extends Point {
  /** Stays the same while the tile stays what it is. */
  readonly key: string;
  readonly role: "hand" | "meld" | "discard" | "flower" | "wall";
  readonly seat: Wind;
  readonly tile?: Tile;
  readonly width: number;
  /** Quarter turns anticlockwise. */
  readonly turn: number;
  /** Lies on another tile. */
  readonly upper?: boolean;
  readonly latest?: boolean;
}

const OPPONENT_TILE = 0.86;
const RACK_MELD = 0.78;
const RIVER_WIDTH = 6;
const RIVER_CAPACITY = 26;
const PORTRAIT_RACK_WIDTH = 7;

export function layOut(view: HandView, viewer: Wind, geometry: Geometry): Placed[] {
  return [
    ...wall(view, viewer, geometry),
    ...WINDS.flatMap((seat) => {
      const side = turnsAfter(viewer, seat);
      const held =
        side === 0
          ? rack(view, seat, geometry)
          : handLane([...handSlots(view, seat), ...meldSlots(view, seat, 1)], seat, side, geometry);
      return [...held, ...river(view, seat, side, geometry), ...flowers(view, seat, side, geometry)];
    }),
  ];
}

export function boxOf({ x, y, width, turn }: Placed): Box {
  const [across, down] = turn % 2 === 0 ? [width, width * TILE_LENGTH] : [width * TILE_LENGTH, width];
  return { x: x - across / 2, y: y - down / 2, width: across, height: down };
}

export function tileAt(placed: readonly Placed[], { x, y }: Point): Placed | undefined {
  return placed.findLast((tile) => {
    const box = boxOf(tile);
    return x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height * (1 + TILE_DEPTH);
  });
}

/** Lays slots out from 0, in tile widths. `point` turns a distance along and a drop toward the player into a place. */
function line(
  slots: readonly Slot[],
  seat: Wind,
  side: Side,
  width: number,
  point: (along: number, drop: number) => Point,
): Placed[] {
  let start = 0;
  return slots.flatMap((slot) => {
    const { key, role, tile, latest, sideways, scale } = slot;
    const along = start + slot.gapBefore + slotLength(slot) / 2;
    start += slot.gapBefore + slotLength(slot);
    const drop = TILE_LENGTH - (scale * (sideways ? 1 : TILE_LENGTH)) / 2;
    const turn = (side + Number(sideways ?? false)) % 4;
    return slot.empty
      ? []
      : [{ key, role, seat, tile, latest, turn, width: width * scale, ...point(along, drop) }];
  });
}

function handLane(slots: readonly Slot[], seat: Wind, side: Side, geometry: Geometry): Placed[] {
  const { hand, handLength } = at(geometry.lanes, side);
  const length = rowLength(slots);
  const size = Math.min(OPPONENT_TILE, handLength / length);
  return line(slots, seat, side, size * geometry.unit, (along, drop) =>
    onSide(geometry, side, (along - length / 2) * size, hand + drop * size),
  );
}

/** One row with the melds beside it or, on a narrow screen, two rows with the melds on the board. */
function rack(view: HandView, seat: Wind, geometry: Geometry): Placed[] {
  const { y, width, tileWidth } = geometry.rack;
  const hand = handSlots(view, seat);
  const row = (slots: readonly Slot[], length: number, top: number): Placed[] =>
    line(slots, seat, 0, tileWidth, (along, drop) => ({
      x: width / 2 + (along - length / 2) * tileWidth,
      y: y + (top + drop) * tileWidth,
    }));
  if (!geometry.portrait) {
    const slots = [...hand, ...meldSlots(view, seat, RACK_MELD)];
    return row(slots, rowLength(slots), 0.12);
  }
  const length = PORTRAIT_RACK_WIDTH + 0.35;
  return [
    ...row(hand.slice(0, PORTRAIT_RACK_WIDTH), length, 0.18),
    ...row(hand.slice(PORTRAIT_RACK_WIDTH), length, 1.8),
    ...handLane(meldSlots(view, seat, 1), seat, 0, geometry),
  ];
}

function river(view: HandView, seat: Wind, side: Side, geometry: Geometry): Placed[] {
  const { discards } = at(view.seats, seat);
  const { river, riverRows } = at(geometry.lanes, side);
  const size = discards.length > RIVER_CAPACITY ? 2 / 3 : 1;
  return discards.map((tile, index) => {
    const [row, column] = size < 1 ? [Math.floor(index / 9), index % 9] : riverCell(index, riverRows);
    return {
      key: `discard:${seat}:${index}:${tile}`,
      role: "discard",
      seat,
      tile,
      width: size * geometry.unit,
      turn: side,
      latest: view.offer?.seat === seat && !view.offer.fromKong && index === discards.length - 1,
      ...onSide(
        geometry,
        side,
        (column + 0.5) * size - RIVER_WIDTH / 2,
        river + (row + 0.5) * size * TILE_LENGTH,
      ),
    };
  });
}

/** Rows of six. The last row runs on into the corner, and then the one before it. */
function riverCell(index: number, rows: number): [row: number, column: number] {
  const inLastRow = index - (rows - 1) * RIVER_WIDTH;
  if (inLastRow < 0) return [Math.floor(index / RIVER_WIDTH), index % RIVER_WIDTH];
  return inLastRow < 10 ? [rows - 1, inLastRow] : [rows - 2, inLastRow - 4];
}

function flowers(view: HandView, seat: Wind, side: Side, { plates }: Geometry): Placed[] {
  const plate = at(plates, side);
  const width = plate.width / FLOWER_ROW;
  const y = plate.y + plate.height + 3 + (width * TILE_LENGTH) / 2;
  return at(view.seats, seat).flowers.map((tile, index) => {
    return {
      key: `flower:${tile}`,
      role: "flower",
      seat,
      tile,
      width,
      turn: 0,
      x: plate.x + (index + 0.5) * width,
      y,
    };
  });
}

/** The wall runs clockwise from the right end of East's side. Under duplicate rules each seat's part stands before it. */
function wall(view: HandView, viewer: Wind, geometry: Geometry): Placed[] {
  const { size, subWalls } = view.wall;
  const stacks = size / 8;
  const width = WALL_TILE * geometry.unit;
  return placesLeft(view.wall).map((place) => {
    const stack = Math.floor(place / 2);
    const pile = Math.floor(stack / stacks);
    const seat = at(WINDS, subWalls ? pile : (4 - pile) % 4);
    const side = turnsAfter(viewer, seat);
    const along = (stacks / 2 - (stack % stacks) - 0.5) * WALL_TILE;
    const { x, y } = onSide(
      geometry,
      side,
      along,
      at(geometry.lanes, side).wall + (WALL_TILE * TILE_LENGTH) / 2,
    );
    const upper = place % 2 === (subWalls ? 1 : 0);
    return {
      key: `wall:${place}`,
      role: "wall",
      seat,
      width,
      turn: side,
      upper,
      x,
      y: y - (upper ? width * 0.2 : 0),
    };
  });
}
