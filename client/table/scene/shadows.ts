import {
  type Box,
  boundsOf,
  type Camera,
  outlineOf,
  overlaps,
  type Point,
  project,
  sightOf,
} from "../layout/camera.ts";
import { LAYERS, type Piece } from "../layout/piece.ts";
import { newCanvas } from "./canvas.ts";
import { LAMP } from "./tile-painter.ts";

export interface Shadow {
  readonly outline: readonly Point[];
  /** With its blur. */
  readonly bounds: Box;
}

/** How many of the canvas's pixels go to one of the shadows'. Enlarging them again is all the blur that they get. */
export const coarseness = ({ zoom }: Camera): number => Math.max(2, Math.round(zoom / 8));
export const SHADOW_STRENGTH = 0.42;
const HIGHEST = 4;

export function shadowOf(camera: Camera, piece: Piece): Shadow | undefined {
  if (piece.layer === LAYERS.rack || piece.pose.y > HIGHEST || piece.shape === "palm") return undefined;
  // A little larger than life, so that each piece has a dark line where it meets the felt.
  const pose = { ...piece.pose, scale: piece.pose.scale * 1.08 };
  const sight = sightOf(camera, { pose, shape: piece.shape }, ({ x, y, z }) =>
    project(camera, { x: x - (y * LAMP.x) / LAMP.y, y: 0, z: z - (y * LAMP.z) / LAMP.y }),
  );
  const [{ x, y, width, height }, blur] = [boundsOf(sight), 2 * coarseness(camera)];
  return {
    outline: outlineOf(sight),
    bounds: { x: x - blur, y: y - blur, width: width + 2 * blur, height: height + 2 * blur },
  };
}

/** All shadows in one layer, so that two of them together are no darker than one. */
export class ShadowLayer {
  readonly context: CanvasRenderingContext2D;
  readonly #coarseness: number;

  constructor(width: number, height: number, camera: Camera) {
    this.#coarseness = coarseness(camera);
    this.context = newCanvas(width / this.#coarseness, height / this.#coarseness);
  }

  repaint(area: Box, shadows: readonly Shadow[]): void {
    const [context, step] = [this.context, this.#coarseness];
    const [x, y] = [Math.floor(area.x / step), Math.floor(area.y / step)];
    const [width, height] = [Math.ceil(area.width / step) + 1, Math.ceil(area.height / step) + 1];
    const repainted = { x: x * step, y: y * step, width: width * step, height: height * step };
    context.save();
    context.beginPath();
    context.rect(x, y, width, height);
    context.clip();
    context.clearRect(x, y, width, height);
    context.fillStyle = "#01140c";
    for (const { outline, bounds } of shadows) {
      if (!overlaps(bounds, repainted)) continue;
      context.beginPath();
      for (const corner of outline) context.lineTo(corner.x / step, corner.y / step);
      context.fill();
    }
    context.restore();
  }
}
