import type Phaser from "phaser";
import { boundsOf, type Point, type Sight } from "../layout/camera.ts";
import type { Piece } from "../layout/piece.ts";
import { addTexture, newCanvas } from "./canvas.ts";
import type { Faces } from "./faces.ts";
import { paintDie, paintPalm } from "./prop-painter.ts";
import { paintTile, showsFace } from "./tile-painter.ts";

/** One painting of a piece. */
export interface Sprite {
  readonly key: string;
  /** Where in it the piece's centre is. */
  readonly anchor: Point;
  /** The piece's size when it was painted, by `sizeOf`. */
  readonly size: number;
}

/** `exact` is for a piece at rest. The others may be a painting of a pose that is only like it. */
export type Likeness = "exact" | "close" | "rough";

/** How far each edge may be from true, as a share of the piece's size. */
const TOLERANCES = { close: 0.04, rough: 0.14 };
const KEPT = 900;

export const sizeOf = ({ edges }: Sight): number => Math.hypot(...edges.flatMap(({ x, y }) => [x, y])) / 1.5;

/** Paints each look of a piece once. Sights are in the canvas's own pixels. */
export class SpriteStore {
  readonly #textures: Phaser.Textures.TextureManager;
  readonly #faces: Faces;
  /** The least recently asked for come first. */
  readonly #sprites = new Map<string, Sprite>();
  readonly #labelled: boolean;
  /** How many more may be painted for this frame. */
  allowance = 0;

  constructor(textures: Phaser.Textures.TextureManager, faces: Faces, labelled: boolean) {
    this.#labelled = labelled;
    this.#textures = textures;
    this.#faces = faces;
  }

  /** Undefined if it would have to be painted, there is no allowance left, and it can wait. */
  get(piece: Piece, sight: Sight, likeness: Likeness, canWait: boolean): Sprite | undefined {
    const key = keyOf(piece, sight, likeness);
    const known = this.#sprites.get(key);
    if (!known && this.allowance-- <= 0 && canWait) return undefined;
    const sprite = known ?? this.#paint(key, piece, sight, likeness === "exact");
    this.#sprites.delete(key);
    this.#sprites.set(key, sprite);
    return sprite;
  }

  /** Lets the oldest go, other than those in use. */
  trim(inUse: () => Set<string>, kept = KEPT): void {
    if (this.#sprites.size <= kept) return;
    const used = inUse();
    for (const key of this.#sprites.keys()) {
      if (this.#sprites.size <= 0.9 * kept) return;
      if (used.has(key)) continue;
      this.#sprites.delete(key);
      this.#textures.remove(key);
    }
  }

  #paint(key: string, piece: Piece, sight: Sight, exact: boolean): Sprite {
    const { x, y, width, height } = boundsOf(sight);
    const anchor = { x: sight.centre.x - Math.floor(x) + 1, y: sight.centre.y - Math.floor(y) + 1 };
    const [context, local, size] = [
      newCanvas(width + 3, height + 3),
      { ...sight, centre: anchor },
      sizeOf(sight),
    ];
    const { shape, face } = piece;
    if (shape === "die") paintDie(context, piece, local);
    else if (shape === "palm") paintPalm(context, local);
    else if (face === undefined || !showsFace(sight)) paintTile(context, piece, local);
    else
      paintTile(
        context,
        piece,
        local,
        exact ? this.#faces.drawing(face, this.#labelled) : this.#faces.bitmap(face, this.#labelled, size),
      );
    addTexture(this.#textures, key, context);
    return { key, anchor, size };
  }
}

function keyOf({ shape, face, tone }: Piece, sight: Sight, likeness: Likeness): string {
  const isBack = shape === "tile" && !showsFace(sight);
  const look = `${shape} ${isBack ? "back" : face} ${tone} ${likeness}`;
  const { centre, edges } = sight;
  if (likeness === "exact")
    return `${look} ${[centre, ...edges].map(({ x, y }) => `${x.toFixed(2)} ${y.toFixed(2)}`)}`;
  const size = sizeOf(sight);
  const step = size * TOLERANCES[likeness];
  // A back looks the same from both ends.
  const way = isBack && edges[0].x < 0 ? -1 : 1;
  const steps = edges.flatMap(({ x, y }, axis) =>
    [x, y].map((part) => Math.round(((axis < 2 ? way : 1) * part) / step)),
  );
  return `${look} ${Math.round(2 * Math.log2(size))} ${steps}`;
}
