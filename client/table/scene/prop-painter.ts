// The dice, and the palms of a wash.
import { at, range } from "../../../shared/base/lists.ts";
import { outlineOf, type Point, type Sight } from "../layout/camera.ts";
import type { Piece } from "../layout/piece.ts";
import { brightness, cross, facingsOf, shade } from "./tile-painter.ts";

/** From one to six: the cells of a three-by-three grid that hold a pip. */
const PIPS = [[4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const IVORY = [255, 253, 246] as const;

export function paintDie(context: CanvasRenderingContext2D, piece: Piece, sight: Sight): void {
  const { centre, edges } = sight;
  const top = piece.face ?? 1;
  const values = [...[1, 2, 3].filter((value) => value !== top && value !== 7 - top), top];
  for (const { x, y } of outlineOf(sight))
    context.lineTo(centre.x + 0.93 * (x - centre.x), centre.y + 0.93 * (y - centre.y));
  context.fillStyle = shade(IVORY, 0.72);
  context.fill();
  for (const axis of range(3)) {
    const edge = (offset: number): Point => at(edges, (axis + offset) % 3);
    const [out, across, up] = [edge(0), edge(1), edge(2)];
    const way = cross(across, up) < 0 ? 1 : -1;
    const value = way > 0 ? at(values, axis) : 7 - at(values, axis);
    context.setTransform(
      across.x,
      across.y,
      up.x,
      up.y,
      centre.x + (way * out.x) / 2,
      centre.y + (way * out.y) / 2,
    );
    context.beginPath();
    context.roundRect(-0.49, -0.49, 0.98, 0.98, 0.2);
    context.fillStyle = shade(IVORY, brightness(way * at(facingsOf(piece), axis)));
    context.fill();
    // Chinese dice have their one and their four in red.
    context.fillStyle = value === 1 || value === 4 ? "#c0232c" : "#173a7c";
    for (const cell of at(PIPS, value - 1)) {
      context.beginPath();
      context.arc(
        0.25 * ((cell % 3) - 1),
        0.25 * (Math.floor(cell / 3) - 1),
        value === 1 ? 0.2 : 0.1,
        0,
        2 * Math.PI,
      );
      context.fill();
    }
  }
}

/** A hand seen from above, in a square of 100 with its fingers up. */
const PALM =
  "M30 98C24 86 12 72 3 56C0 49 8 44 13 50L24 62L22 18C22 10 34 10 35 18L38 42L41 7C42-1 54 0 54 8L54 41L61 11C63 4 74 6 73 14L68 45L80 26C84 20 93 24 90 32L78 66C76 80 72 88 69 98Z";

export function paintPalm(context: CanvasRenderingContext2D, { centre, edges: [across, up] }: Sight): void {
  context.setTransform(across.x / 100, across.y / 100, -up.x / 100, -up.y / 100, centre.x, centre.y);
  context.translate(-50, -50);
  const fade = context.createLinearGradient(0, 60, 0, 98);
  fade.addColorStop(0, "#fffaf0d8");
  fade.addColorStop(1, "#fffaf000");
  context.fillStyle = fade;
  context.fill(new Path2D(PALM));
}
