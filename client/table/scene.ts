import Phaser from "phaser";
import type { Tile } from "../../shared/tiles/tile.ts";
import { Centre, type CentreModel } from "./centre.ts";
import type { Geometry } from "./geometry.ts";
import type { Placed } from "./layout.ts";
import { origins } from "./motion.ts";
import { paintTile, type TileLook } from "./tile-painter.ts";

export interface Picture {
  readonly geometry: Geometry;
  /** Device pixels to a CSS pixel. */
  readonly density: number;
  readonly tiles: readonly Placed[];
  readonly centre: CentreModel;
  /** The key of the tile that is lifted out of the hand. */
  readonly raised?: string;
  /** The kind whose visible copies are lit. */
  readonly lit?: Tile;
  readonly labelled: boolean;
  readonly animate: boolean;
}

const MOVE_MS = 190;
const RAISE = 0.2;
const UPPER_LAYER = 100_000;

/** Draws the latest picture. Animation is only the way there, and the next picture may cut it short. */
export class TableScene extends Phaser.Scene {
  readonly #faces: readonly HTMLImageElement[];
  readonly #sprites = new Map<string, Phaser.GameObjects.Image>();
  readonly #painted = new Set<string>();
  #centre: Centre | undefined;
  #wanted: Picture | undefined;
  #shown: Picture | undefined;

  constructor(faces: readonly HTMLImageElement[]) {
    super("table");
    this.#faces = faces;
  }

  create(): void {
    this.#centre = new Centre(this);
  }

  show(picture: Picture): void {
    this.#wanted = picture;
    if (this.#centre && !this.game.loop.running) this.game.loop.wake();
  }

  override update(): void {
    if (this.#wanted && this.#wanted !== this.#shown) this.#draw(this.#wanted);
    // This frame is still rendered; after it, a table at rest costs nothing.
    else if (this.tweens.getTweens().length === 0) this.game.loop.sleep();
  }

  #draw(picture: Picture): void {
    const { geometry, density, tiles } = picture;
    const before = this.#shown;
    const resized = before?.geometry !== geometry || before.density !== density;
    if (resized) this.#resize(picture);
    this.#shown = picture;
    this.#centre?.draw(picture.centre, geometry, density);

    const keys = new Set(tiles.map(({ key }) => key));
    for (const [key, sprite] of this.#sprites) if (!keys.has(key)) this.#remove(key, sprite);
    const animate = picture.animate && !resized;
    const from = origins(animate ? (before?.tiles ?? []) : tiles, tiles);
    for (const tile of tiles) this.#place(tile, picture, animate, from.get(tile.key));
  }

  #resize({ geometry, density }: Picture): void {
    for (const [key, sprite] of this.#sprites) this.#remove(key, sprite);
    for (const texture of this.#painted) this.textures.remove(texture);
    this.#painted.clear();
    this.scale.resize(Math.round(geometry.width * density), Math.round(geometry.height * density));
  }

  #remove(key: string, sprite: Phaser.GameObjects.Image): void {
    this.tweens.killTweensOf(sprite);
    sprite.destroy();
    this.#sprites.delete(key);
  }

  #place(tile: Placed, { density, raised, lit, labelled }: Picture, animate: boolean, origin?: Placed): void {
    const x = Math.round(tile.x * density);
    const y = Math.round((tile.y - (tile.key === raised ? RAISE * tile.width : 0)) * density);
    const texture = this.#texture({
      tile: tile.tile,
      turn: tile.turn,
      labelled,
      width: Math.round(tile.width * density),
      tone: toneOf(tile, lit),
    });
    const depth = 1 + Math.round(tile.y * density) + (tile.upper ? UPPER_LAYER : 0);

    const sprite = this.#sprites.get(tile.key) ?? this.add.image(x, y, texture);
    if (!this.#sprites.has(tile.key) && origin) {
      sprite.setPosition(origin.x * density, origin.y * density).setScale(origin.width / tile.width);
    }
    this.#sprites.set(tile.key, sprite.setTexture(texture));
    if (sprite.getData("goal") === `${x},${y}`) return;
    sprite.setData("goal", `${x},${y}`);
    this.tweens.killTweensOf(sprite);
    if (!animate || (sprite.x === x && sprite.y === y)) {
      sprite.setPosition(x, y).setScale(1).setDepth(depth);
      return;
    }
    sprite.setDepth(origin ? depth + 2 * UPPER_LAYER : depth);
    const onComplete = (): void => void sprite.setDepth(depth);
    this.tweens.add({
      targets: sprite,
      x,
      y,
      scale: 1,
      duration: MOVE_MS,
      ease: "Cubic.easeOut",
      onComplete,
    });
  }

  #texture(look: TileLook): string {
    const key = Object.values(look).join();
    if (!this.#painted.has(key)) this.textures.addCanvas(key, paintTile(look, this.#faces));
    this.#painted.add(key);
    return key;
  }
}

function toneOf({ role, tile, latest }: Placed, lit: Tile | undefined): TileLook["tone"] {
  if (role === "wall") return "wall";
  if (tile !== undefined && tile === lit) return "lit";
  return latest ? "latest" : "plain";
}
