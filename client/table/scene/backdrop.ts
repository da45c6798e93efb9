// The table itself, painted once for a window: the room, the wooden rim and the felt.
import { QuickRandom } from "../../../shared/audit/quick-random.ts";
import { at, range } from "../../../shared/base/lists.ts";
import { project } from "../layout/camera.ts";
import type { Geometry } from "../layout/geometry.ts";
import { type Place, TILE_LENGTH } from "../layout/piece.ts";
import { newCanvas } from "./canvas.ts";

const RIM_WIDTH = 1.5;
const RIM_HEIGHT = 0.55;
const WEAVE = 96;

export function paintBackdrop(
  { width, height, board, camera }: Geometry,
  density: number,
): CanvasRenderingContext2D {
  const context = newCanvas(width * density, height * density);
  context.scale(density, density);
  const trace = (corners: readonly Place[]): void => {
    context.beginPath();
    for (const { x, y } of corners.map((corner) => project(camera, corner))) context.lineTo(x, y);
    context.closePath();
  };
  const fill = (style: string | CanvasGradient | CanvasPattern): void => {
    context.fillStyle = style;
    context.fill();
  };
  const laneEnd = (side: number): number => at(board.lanes, side).hand + board.handScale * TILE_LENGTH;
  const [side, far, near] = [laneEnd(1) + 1, laneEnd(2) + 0.75, camera.distance * 0.6];
  const frame = (out: number, y: number): Place[] => [
    { x: -side - out, y, z: near },
    { x: -side - out, y, z: -far - out },
    { x: side + out, y, z: -far - out },
    { x: side + out, y, z: near },
  ];
  const { centre, zoom } = camera;
  const lamplight = (radius: number, ...colours: string[]): CanvasGradient => {
    const light = context.createRadialGradient(centre.x, centre.y, 0, centre.x, centre.y, radius * zoom);
    for (const [index, colour] of colours.entries()) light.addColorStop(index / (colours.length - 1), colour);
    return light;
  };

  context.rect(0, 0, width, height);
  fill(lamplight(26, "#1c2a31", "#111c22", "#070d11"));
  trace(frame(RIM_WIDTH, RIM_HEIGHT));
  fill(lamplight(22, "#96603a", "#74452a", "#3d2213"));
  const random = new QuickRandom("grain");
  for (const line of range(26)) {
    trace(frame((RIM_WIDTH * random.below(100)) / 100, RIM_HEIGHT));
    context.lineWidth = (zoom * (1 + random.below(4))) / 60;
    context.strokeStyle = line % 3 ? "#1d0d0522" : "#e6a56a18";
    context.stroke();
  }
  trace(frame(0.04, RIM_HEIGHT));
  context.strokeStyle = "#e9b98655";
  context.stroke();
  trace(frame(0, RIM_HEIGHT));
  fill("#24130a");

  trace(frame(0, 0));
  fill(lamplight(19, "#26835f", "#1e7253", "#135640", "#0b3d2e"));
  context.save();
  context.scale(1 / density, 1 / density);
  fill(weave(context, random) ?? "transparent");
  context.restore();
  // The rim's own shadow on the cloth.
  context.save();
  context.clip();
  context.strokeStyle = "#02140d16";
  for (const step of range(4, 1)) {
    context.lineWidth = 0.22 * step * zoom;
    context.stroke();
  }
  context.restore();
  return context;
}

function weave(context: CanvasRenderingContext2D, random: QuickRandom): CanvasPattern | null {
  const patch = newCanvas(WEAVE, WEAVE);
  const pixels = patch.createImageData(WEAVE, WEAVE);
  for (let at = 0; at < pixels.data.length; at += 4) {
    const grey = 255 * random.below(2);
    pixels.data.set([grey, grey, grey, random.below(grey ? 5 : 11)], at);
  }
  patch.putImageData(pixels, 0, 0);
  return context.createPattern(patch.canvas, "repeat");
}
