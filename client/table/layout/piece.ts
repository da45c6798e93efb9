// What stands on the table. Lengths are in units, the width of a discard: x to the right, y up, z toward the viewer.
import type { Tile } from "../../../shared/tiles/tile.ts";

export const TILE_LENGTH = 1.34;
export const TILE_THICKNESS = 0.72;

export const QUARTER_TURN = Math.PI / 2;
export const TILT = { faceUp: 0, standing: QUARTER_TURN, faceDown: Math.PI } as const;

export interface Place {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

/** Where a piece's centre is, and how it is turned. */
export interface Pose extends Place {
  /** Anticlockwise from above. At 0 the viewer reads it upright. */
  readonly yaw: number;
  /** From face up, through standing with its face to its reader, to face down. */
  readonly tilt: number;
  readonly scale: number;
}

/** Across, along and through, at a scale of 1. */
export const SIZES = {
  tile: [1, TILE_LENGTH, TILE_THICKNESS],
  die: [1, 1, 1],
  palm: [1.5, 1.9, 0.01],
} as const;
export type Shape = keyof typeof SIZES;

export type Tone = "plain" | "lit" | "latest" | "dim" | "latest-dim" | "frozen";

/** Each is drawn over those before it. */
export const LAYERS = { table: 0, rack: 1, air: 2 } as const;

export interface Piece {
  /** Stays the same while the piece stays what it is. */
  readonly key: string;
  readonly shape: Shape;
  /** A tile's kind, if the viewer knows it, or the number on a die. */
  readonly face?: Tile;
  readonly pose: Pose;
  readonly tone: Tone;
  readonly layer: number;
}

export function samePose(a: Pose, b: Pose): boolean {
  return (
    a.x === b.x && a.y === b.y && a.z === b.z && a.yaw === b.yaw && a.tilt === b.tilt && a.scale === b.scale
  );
}

/** The piece's own directions: to its right, to the top of its face, and out of its face. */
export function axesOf({ yaw, tilt }: Pose): [Place, Place, Place] {
  const [sinYaw, cosYaw, sinTilt, cosTilt] = [Math.sin(yaw), Math.cos(yaw), Math.sin(tilt), Math.cos(tilt)];
  return [
    { x: cosYaw, y: 0, z: -sinYaw },
    { x: -sinYaw * cosTilt, y: sinTilt, z: -cosYaw * cosTilt },
    { x: sinYaw * sinTilt, y: cosTilt, z: cosYaw * sinTilt },
  ];
}

export function moved({ x, y, z }: Place, direction: Place, distance: number): Place {
  return { x: x + direction.x * distance, y: y + direction.y * distance, z: z + direction.z * distance };
}

/** Seen from the viewer: 0 near, 1 right, 2 far, 3 left. Play goes round in this order. */
export type Side = number;

/** A place on the felt, given along a side (to its player's right) and out from the middle. */
export function onSide(side: Side, along: number, out: number): Place {
  const [sin, cos] = [Math.round(Math.sin(side * QUARTER_TURN)), Math.round(Math.cos(side * QUARTER_TURN))];
  return { x: along * cos + out * sin, y: 0, z: out * cos - along * sin };
}

/** A tile that rests on the felt, or on `under` others. */
export function resting(place: Place, yaw: number, tilt: number, scale: number, under = 0): Pose {
  const height = (tilt === TILT.standing ? TILE_LENGTH : TILE_THICKNESS) * scale;
  return { x: place.x, y: height * (under + 0.5), z: place.z, yaw, tilt, scale };
}
