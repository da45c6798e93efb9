// Loose tiles, face down in the middle of the table, and how they jostle. None of this is a real shuffle.
import { at, range } from "../../../shared/base/lists.ts";
import type { Shuffler } from "../../../shared/wall/random.ts";
import type { Board } from "../layout/board.ts";
import { type Pose, resting, TILT } from "../layout/piece.ts";

export interface Loose {
  x: number;
  z: number;
  yaw: number;
}

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
/** From middle to middle, in tile widths. */
const ELBOW_ROOM = 1.52;
/** At this size, all the tiles fill the felt between the walls. */
const LOOSE_SCALE = 0.78;

export const chance = (random: Shuffler): number => random.below(1000) / 1000;

export class Heap {
  readonly tiles: Loose[];
  readonly width: number;
  readonly depth: number;

  /** As large as its tiles need, in the board's own proportions. */
  constructor(count: number, { lanes }: Board, random: Shuffler) {
    const [across, down] = [at(lanes, 1).wall, at(lanes, 0).wall];
    const spread = (ELBOW_ROOM * LOOSE_SCALE * Math.sqrt(count / Math.PI)) / Math.sqrt(across * down);
    [this.width, this.depth] = [across * spread, down * spread];
    this.tiles = range(count).map((index) => {
      const out = Math.sqrt((index + 0.5) / count);
      return {
        x: this.width * out * Math.cos(index * GOLDEN_ANGLE),
        z: this.depth * out * Math.sin(index * GOLDEN_ANGLE),
        yaw: Math.PI * chance(random),
      };
    });
    for (const _ of range(4)) this.settle();
  }

  poses(): Pose[] {
    return this.tiles.map(({ x, z, yaw }) => resting({ x, y: 0, z }, yaw, TILT.faceDown, LOOSE_SCALE));
  }

  /** Turns each tile about the middle, by an angle that depends on how far out it is, from 0 to 1. */
  swirl(angleAt: (out: number) => number): void {
    for (const tile of this.tiles) {
      const [x, z] = [tile.x / this.width, tile.z / this.depth];
      const angle = angleAt(Math.hypot(x, z));
      tile.x = this.width * (x * Math.cos(angle) + z * Math.sin(angle));
      tile.z = this.depth * (z * Math.cos(angle) - x * Math.sin(angle));
      tile.yaw += 1.5 * angle;
    }
  }

  /** Pushes apart tiles that have met, and keeps all within the heap. */
  settle(): void {
    const room = ELBOW_ROOM * LOOSE_SCALE;
    for (const [index, tile] of this.tiles.entries()) {
      for (let other = 0; other < index; other++) {
        const neighbour = at(this.tiles, other);
        const [x, z] = [tile.x - neighbour.x, tile.z - neighbour.z];
        if (x * x + z * z >= room * room) continue;
        const push = (room / Math.max(0.1, Math.hypot(x, z)) - 1) / 2;
        [tile.x, tile.z, tile.yaw] = [tile.x + x * push, tile.z + z * push, tile.yaw + x * z * push];
        [neighbour.x, neighbour.z] = [neighbour.x - x * push, neighbour.z - z * push];
      }
      const out = Math.max(1, Math.hypot(tile.x / this.width, tile.z / this.depth));
      [tile.x, tile.z] = [tile.x / out, tile.z / out];
    }
  }
}
