import { range } from "../../shared/base/lists.ts";
import type { Tile } from "../../shared/tiles/tile.ts";
import { faceUrl } from "../tiles/faces.ts";
import { TILE_DEPTH, TILE_LENGTH } from "./geometry.ts";

export interface TileLook {
  /** Absent for a back. */
  readonly tile?: Tile;
  /** In device pixels. */
  readonly width: number;
  readonly turn: number;
  readonly labelled: boolean;
  readonly tone: "plain" | "lit" | "latest" | "wall";
}

type Shades = readonly [top: string, bottom: string, side: string, edge: string];

const FACES: Record<TileLook["tone"], Shades> = {
  plain: ["#fffef8", "#f1ebd8", "#d9962b", "#9d957c"],
  wall: ["#fffef8", "#f1ebd8", "#d9962b", "#9d957c"],
  lit: ["#d6f0ff", "#a9dcfa", "#d9962b", "#3a84b0"],
  latest: ["#fff6c4", "#ffe27a", "#d9962b", "#b07800"],
};
const BACK: Shades = ["#f0b247", "#d9922a", "#efe7d0", "#8a5a12"];
const WALL_BACK: Shades = ["#cf9a43", "#b98230", "#d8d0b8", "#6f4a14"];

const FACE_COUNT = 42;

/** Plain faces, then labelled ones. */
export async function loadFaces(): Promise<HTMLImageElement[]> {
  return Promise.all(
    range(2 * FACE_COUNT).map(async (index) => {
      const image = new Image();
      image.src = faceUrl(index % FACE_COUNT, index >= FACE_COUNT);
      await image.decode();
      return image;
    }),
  );
}

/**
 * Paints a tile at exactly the size at which it is shown, which keeps it sharp, with its face at the centre
 * of the canvas. Whichever way it is turned, its side shows toward the bottom of the screen.
 */
export function paintTile(
  { tile, width, turn, tone, labelled }: TileLook,
  faces: readonly HTMLImageElement[],
): HTMLCanvasElement {
  const [across, down] = turn % 2 === 0 ? [width, width * TILE_LENGTH] : [width * TILE_LENGTH, width];
  const depth = width * TILE_DEPTH;
  const canvas = document.createElement("canvas");
  canvas.width = 2 * Math.ceil(across / 2 + depth);
  canvas.height = 2 * Math.ceil(down / 2 + 2 * depth);
  const context = canvas.getContext("2d");
  if (!context) return canvas;
  context.translate(canvas.width / 2, canvas.height / 2);

  const hairline = Math.max(1, width / 50);
  const slab = (drop: number, fill: string | CanvasGradient): void => {
    context.beginPath();
    context.roundRect(
      (hairline - across) / 2,
      (hairline - down) / 2 + drop,
      across - hairline,
      down - hairline,
      width * 0.11,
    );
    context.fillStyle = fill;
    context.fill();
  };
  const back = tone === "wall" ? WALL_BACK : BACK;
  const [top, bottom, side, edge] = tile === undefined ? back : FACES[tone];
  const surface = context.createLinearGradient(0, -down / 2, 0, down / 2);
  surface.addColorStop(0, top);
  surface.addColorStop(1, bottom);

  context.save();
  context.shadowColor = "rgba(0, 20, 12, 0.5)";
  context.shadowBlur = depth * 0.8;
  context.shadowOffsetY = depth * 0.25;
  slab(depth, side);
  context.restore();
  slab(depth * 0.5, tile === undefined ? edge : "#d8d0b8");
  slab(0, surface);
  context.strokeStyle = edge;
  context.lineWidth = hairline;
  context.stroke();

  const face = tile === undefined ? undefined : faces[tile + (labelled ? FACE_COUNT : 0)];
  context.rotate((-turn * Math.PI) / 2);
  if (face) context.drawImage(face, -width * 0.46, -width * 0.613, width * 0.92, width * 1.226);
  return canvas;
}
