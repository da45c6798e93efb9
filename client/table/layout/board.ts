// The lanes of the table, in units out from its middle. A board is oblong, to suit the screen.
import { TILE_LENGTH } from "./piece.ts";

export const RIVER_WIDTH = 6;
export const RIVER_ROW = TILE_LENGTH + 0.01;

export interface Lanes {
  readonly river: number;
  readonly riverRows: number;
  readonly wall: number;
  /** Flowers, hand and melds share one lane, which runs `from` its player's left `to` the right. */
  readonly hand: number;
  readonly from: number;
  readonly to: number;
}

export interface Board {
  readonly pitch: number;
  readonly distance: number;
  /** The sizes of these tiles, beside a discard's. */
  readonly wallScale: number;
  readonly handScale: number;
  /** By side. */
  readonly lanes: readonly Lanes[];
}

const degrees = (angle: number): number => (angle * Math.PI) / 180;

function wide(wallScale: number, handScale: number): Board {
  const depth = wallScale * TILE_LENGTH;
  // A wall hides the felt just behind it, the more the higher it is.
  const hidden = wallScale * 1.3;
  const short = { river: 2.2, riverRows: 3 };
  const long = { river: 3.2, riverRows: 4, wall: 9.2, hand: 9.2 + depth + 0.5 };
  const [near, far] = [5.75 + hidden, 6.3];
  return {
    pitch: degrees(53),
    distance: 56,
    wallScale,
    handScale,
    // The side lanes stop short of the far corners, and the far lane of its player's name.
    lanes: [
      { ...short, wall: near, hand: near + depth + 0.5, from: -10, to: 10 },
      { ...long, from: -7.2, to: 6.5 },
      { ...short, wall: far, hand: far + depth + hidden + 0.1, from: -6.9, to: 10.6 },
      { ...long, from: -6.5, to: 7.2 },
    ],
  };
}

export const WIDE_BOARD = wide(0.78, 0.86);
/** For a phone on its side, where the discards need all the height that can be found. */
export const LOW_BOARD = wide(0.56, 0.78);

const TALL_ENDS = { river: 3.2, riverRows: 4, wall: 9.3, hand: 10.75, from: -8, to: 8 };
const TALL_SIDES = { river: 2.1, riverRows: 3, wall: 6.25, hand: 7.22, from: -9.6, to: 9.6 };

/** Seen nearly from above. */
export const TALL_BOARD: Board = {
  pitch: degrees(68),
  distance: 110,
  wallScale: 0.62,
  handScale: 0.8,
  lanes: [TALL_ENDS, TALL_SIDES, TALL_ENDS, TALL_SIDES],
};
