// Paints one piece as the camera sees it: its body in slabs from far to near, then its top and its face.
import { at, range } from "../../../shared/base/lists.ts";
import type { Point, Sight } from "../layout/camera.ts";
import { axesOf, type Piece, TILE_LENGTH, type Tone } from "../layout/piece.ts";

type Colour = readonly [red: number, green: number, blue: number];

const BODIES: Record<Tone, Colour> = {
  plain: [255, 252, 240],
  frozen: [128, 133, 146],
  lit: [186, 228, 255],
  latest: [255, 226, 118],
  dim: [217, 218, 209],
  "latest-dim": [224, 197, 104],
};
const BACK: Colour = [38, 124, 190];
const BACKS: Partial<Record<Tone, Colour>> = { frozen: [52, 67, 94], latest: [244, 188, 58] };

/** The share of a tile's thickness that is its coloured back. */
const BACK_SHARE = 0.375;
const CORNER = 0.12;
/** Toward the lamp, which hangs high, to the viewer's left and a little behind the far side. */
export const LAMP = { x: -0.36, y: 0.91, z: -0.2 } as const;
/** Sides are shaded as if lit from nearer the viewer, or all that can be seen would be dark. */
const FILL_LIGHT = { x: -0.42, y: 0.78, z: 0.46 } as const;

/** The rim of a tile, anticlockwise, in shares of its width and length. */
const RIM: readonly Point[] = range(16).map((index) => {
  const [corner, angle] = [index >> 2, ((index >> 2) + (index % 4) / 3) * (Math.PI / 2)];
  const [right, up] = [corner % 3 === 0 ? 1 : -1, corner < 2 ? 1 : -1];
  return {
    x: right * (0.495 - CORNER) + CORNER * Math.cos(angle),
    y: (up * (TILE_LENGTH / 2 - 0.005 - CORNER) + CORNER * Math.sin(angle)) / TILE_LENGTH,
  };
});

export const shade = (colour: Colour, light: number): string =>
  `rgb(${colour.map((part) => Math.round(part * light)).join()})`;
export const brightness = (facing: number): number => 0.7 + 0.3 * Math.min(1, facing / FILL_LIGHT.y);

/** Negative if the side that these two edges span, in this order, is turned to the camera. */
export const cross = (a: Point, b: Point): number => a.x * b.y - a.y * b.x;

export const showsFace = ({ edges: [across, up] }: Sight): boolean => cross(across, up) < 0;

/** How squarely each of a piece's own directions faces the light. */
export const facingsOf = ({ pose }: Piece): number[] =>
  axesOf(pose).map(({ x, y, z }) => x * FILL_LIGHT.x + y * FILL_LIGHT.y + z * FILL_LIGHT.z);

export function paintTile(
  context: CanvasRenderingContext2D,
  piece: Piece,
  sight: Sight,
  face?: CanvasImageSource,
): void {
  const {
    centre,
    edges: [across, up, through],
  } = sight;
  const [acrossLight = 0, upLight = 0, faceLight = 0] = facingsOf(piece);
  const point = ({ x, y }: Point, depth: number): [number, number] => [
    centre.x + across.x * x + up.x * y + through.x * depth,
    centre.y + across.y * x + up.y * y + through.y * depth,
  ];
  const trace = (corners: readonly [number, number][]): void => {
    context.beginPath();
    for (const [x, y] of corners) context.lineTo(x, y);
    context.closePath();
  };
  const slab = (from: number, to: number, colour: Colour): void => {
    for (const [index, start] of RIM.entries()) {
      const end = at(RIM, (index + 1) % RIM.length);
      const [x, y] = [end.x - start.x, end.y - start.y];
      if (cross({ x: across.x * x + up.x * y, y: across.y * x + up.y * y }, through) >= 0) continue;
      const facing = (y * TILE_LENGTH * acrossLight - x * upLight) / Math.hypot(x, y * TILE_LENGTH);
      context.fillStyle = shade(colour, brightness(facing) * 0.94);
      // Each facet reaches a little under the next, or the felt would show between them.
      const beyond = index % 4 === 3 ? end : { x: end.x + 0.4 * x, y: end.y + 0.4 * y };
      trace([point(start, from), point(beyond, from), point(beyond, to), point(start, to)]);
      context.fill();
    }
  };
  const cap = (depth: number, fill: string | CanvasGradient): void => {
    trace(RIM.map((corner) => point(corner, depth)));
    context.fillStyle = fill;
    context.fill();
  };

  const faceShows = showsFace(sight);
  const [body, back] = [
    BODIES[piece.tone],
    ((piece.face === undefined || piece.tone === "frozen") && BACKS[piece.tone]) || BACK,
  ];
  const [far, near] = faceShows ? [back, body] : [body, back];
  const [top, seam] = [faceShows ? 0.5 : -0.5, BACK_SHARE - 0.5];
  const hairline = Math.max(0.7, Math.hypot(across.x, across.y) / 55);
  cap(-top, shade(far, 0.6));
  slab(-top, seam, far);
  cap(seam, shade(near, 0.72));
  slab(seam, top, near);

  const light = brightness(faceShows ? faceLight : -faceLight);
  const [x, y] = point({ x: 0, y: 0 }, top);
  const reach = (Math.abs(across.y) + Math.abs(up.y)) / 2;
  const sheen = context.createLinearGradient(x - reach / 3, y - reach, x + reach / 3, y + reach);
  sheen.addColorStop(0, shade(near, light * (faceShows ? 1 : 1.1)));
  sheen.addColorStop(1, shade(near, light * 0.95));
  cap(top, sheen);
  context.lineWidth = hairline;
  context.strokeStyle = shade(near, 0.66);
  context.stroke();

  if (!face || !faceShows) return;
  context.setTransform(across.x, across.y, -up.x, -up.y, x, y);
  context.drawImage(face, -0.465, -0.462, 0.93, 0.924);
}
