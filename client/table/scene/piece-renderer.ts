import Phaser from "phaser";
import { type Box, type Camera, overlaps, paintingOrder, sightOf } from "../layout/camera.ts";
import type { Geometry } from "../layout/geometry.ts";
import { type Piece, samePose } from "../layout/piece.ts";
import { paintBackdrop } from "./backdrop.ts";
import { addTexture } from "./canvas.ts";
import type { Faces } from "./faces.ts";
import { coarseness, SHADOW_STRENGTH, type Shadow, ShadowLayer, shadowOf } from "./shadows.ts";
import { type Likeness, type Sprite, SpriteStore, sizeOf } from "./sprite-store.ts";

interface Drawn {
  readonly image: Phaser.GameObjects.Image;
  readonly piece: Piece;
  readonly sprite: Sprite;
  readonly exact: boolean;
  readonly bounds: Box;
  readonly shadow?: Shadow;
}

/** A frame paints no more than these, so that it is never late. Other pieces keep their last look a little longer. */
const PAINTINGS_A_FRAME = 7;
/** With more than these on the move, nobody can see that their looks are rough. */
const CROWD = 20;
const UNDER_ALL = -10_000;

/** Keeps one of Phaser's images for each piece, at one size of window, and knows what part of the canvas has changed. */
export class PieceRenderer {
  readonly #scene: Phaser.Scene;
  readonly #camera: Camera;
  readonly #store: SpriteStore;
  readonly #shadows: ShadowLayer;
  readonly #ground: Phaser.GameObjects.Image[];
  readonly #drawn = new Map<string, Drawn>();
  /** The keys of pieces whose look is out of date. */
  readonly #waiting = new Set<string>();
  #changed: Box | undefined;

  constructor(scene: Phaser.Scene, faces: Faces, geometry: Geometry, density: number, labelled: boolean) {
    const { zoom, centre } = geometry.camera;
    const [width, height] = [Math.round(geometry.width * density), Math.round(geometry.height * density)];
    this.#scene = scene;
    this.#camera = {
      ...geometry.camera,
      zoom: zoom * density,
      centre: { x: centre.x * density, y: centre.y * density },
    };
    this.#changed = { x: 0, y: 0, width, height };
    this.#store = new SpriteStore(scene.textures, faces, labelled);
    this.#shadows = new ShadowLayer(width, height, this.#camera);
    scene.scale.resize(width, height);
    addTexture(scene.textures, "backdrop", paintBackdrop(geometry, density));
    addTexture(scene.textures, "shadows", this.#shadows.context);
    this.#ground = [
      this.#add("backdrop").setDepth(UNDER_ALL),
      this.#add("shadows")
        .setDepth(UNDER_ALL + 1)
        .setScale(coarseness(this.#camera))
        .setAlpha(SHADOW_STRENGTH),
    ];
  }

  /** Whether every piece has its exact look. */
  get isSettled(): boolean {
    return [...this.#drawn.values()].every(({ exact }) => exact);
  }

  /** Returns the part of the canvas to draw again, if any. After a `cut`, all is painted at once. */
  update(pieces: readonly Piece[], cut: boolean): Box | undefined {
    const keys = new Set(pieces.map(({ key }) => key));
    for (const [key, drawn] of this.#drawn) {
      if (keys.has(key)) continue;
      this.#mark(drawn);
      drawn.image.destroy();
      this.#drawn.delete(key);
      this.#waiting.delete(key);
    }
    const isMoving = ({ key, pose }: Piece): boolean => {
      const old = this.#drawn.get(key);
      return !cut && !(old && samePose(old.piece.pose, pose));
    };
    const [moving, still] = [pieces.filter(isMoving), pieces.filter((piece) => !isMoving(piece))];
    this.#store.allowance = cut ? Infinity : PAINTINGS_A_FRAME;
    // Those that have waited longest for a new look are served first.
    moving.sort((a, b) => Number(this.#waiting.has(b.key)) - Number(this.#waiting.has(a.key)));
    for (const piece of moving) this.#place(piece, moving.length > CROWD ? "rough" : "close");
    for (const piece of still) this.#place(piece, "exact");
    this.#store.trim(() => new Set([...this.#drawn.values()].map(({ sprite }) => sprite.key)));

    const area = this.#changed;
    this.#changed = undefined;
    for (const image of this.#ground) image.setVisible(area !== undefined);
    for (const { image, bounds } of this.#drawn.values())
      image.setVisible(area !== undefined && overlaps(bounds, area));
    if (area)
      this.#shadows.repaint(
        area,
        [...this.#drawn.values()].flatMap(({ shadow }) => shadow ?? []),
      );
    return area;
  }

  destroy(): void {
    for (const image of [...this.#ground, ...[...this.#drawn.values()].map(({ image }) => image)])
      image.destroy();
    for (const key of ["backdrop", "shadows"]) this.#scene.textures.remove(key);
    this.#store.trim(() => new Set(), 0);
  }

  #place(piece: Piece, likeness: Likeness): void {
    const old = this.#drawn.get(piece.key);
    const inPlace = old && samePose(old.piece.pose, piece.pose) && old.piece.layer === piece.layer;
    if (inPlace && old.exact && old.piece.tone === piece.tone && old.piece.face === piece.face) return;
    const sight = sightOf(this.#camera, piece);
    const painted = this.#store.get(piece, sight, likeness, old !== undefined);
    if (painted) this.#waiting.delete(piece.key);
    else this.#waiting.add(piece.key);
    const sprite = painted ?? old?.sprite;
    if (!sprite) return;
    if (inPlace && !painted) {
      this.#drawn.set(piece.key, { ...old, exact: false });
      return;
    }

    const image = old?.image.setTexture(sprite.key) ?? this.#add(sprite.key);
    const exact = painted !== undefined && likeness === "exact";
    const ratio = sizeOf(sight) / sprite.size;
    // A plain copy to whole pixels is several times quicker than one that is scaled.
    const scale = exact || Math.abs(ratio - 1) < 0.015 ? 1 : ratio;
    const [x, y] = [
      Math.round(sight.centre.x - sprite.anchor.x * scale),
      Math.round(sight.centre.y - sprite.anchor.y * scale),
    ];
    image.setPosition(x, y).setScale(scale).setDepth(paintingOrder(piece));
    const bounds = { x, y, width: image.displayWidth + 1, height: image.displayHeight + 1 };
    const drawn = {
      image,
      piece,
      sprite,
      exact,
      bounds,
      shadow: inPlace ? old.shadow : shadowOf(this.#camera, piece),
    };
    this.#drawn.set(piece.key, drawn);
    if (old) this.#mark(old);
    this.#mark(drawn);
  }

  #add(texture: string): Phaser.GameObjects.Image {
    return this.#scene.add.existing(new Phaser.GameObjects.Image(this.#scene, 0, 0, texture).setOrigin(0));
  }

  #mark({ bounds, shadow }: Drawn): void {
    const boxes = [this.#changed ?? bounds, bounds, shadow?.bounds ?? bounds];
    const [x, y] = [
      Math.floor(Math.min(...boxes.map((box) => box.x))),
      Math.floor(Math.min(...boxes.map((box) => box.y))),
    ];
    const right = Math.ceil(Math.max(...boxes.map((box) => box.x + box.width)));
    const bottom = Math.ceil(Math.max(...boxes.map((box) => box.y + box.height)));
    this.#changed = { x, y, width: right - x, height: bottom - y };
  }
}
