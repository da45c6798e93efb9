import { at, range } from "../../../shared/base/lists.ts";
import { FLOWERS, KIND_COUNT, type Tile } from "../../../shared/tiles/tile.ts";
import { faceUrl } from "../../tiles/faces.ts";
import { newCanvas } from "./canvas.ts";

const FACE_COUNT = KIND_COUNT + FLOWERS.length;

/** The tiles' pictures: as drawings, which are sharp at any size, and as bitmaps, which are quick. */
export class Faces {
  readonly #drawings: readonly HTMLImageElement[];
  readonly #bitmaps = new Map<string, HTMLCanvasElement>();

  static async load(): Promise<Faces> {
    const drawings = range(2 * FACE_COUNT).map(async (index) => {
      const image = new Image();
      image.src = faceUrl(index % FACE_COUNT, index >= FACE_COUNT);
      await image.decode();
      return image;
    });
    return new Faces(await Promise.all(drawings));
  }

  constructor(drawings: readonly HTMLImageElement[]) {
    this.#drawings = drawings;
  }

  drawing(tile: Tile, labelled: boolean): HTMLImageElement {
    return at(this.#drawings, tile + (labelled ? FACE_COUNT : 0));
  }

  /** At least `width` pixels wide, and less than twice that. */
  bitmap(tile: Tile, labelled: boolean, width: number): HTMLCanvasElement {
    const size = 2 ** Math.ceil(Math.log2(Math.max(16, width)));
    const key = `${tile} ${labelled} ${size}`;
    const known = this.#bitmaps.get(key);
    if (known) return known;
    const context = newCanvas(size, (size * 4) / 3);
    context.drawImage(this.drawing(tile, labelled), 0, 0, size, context.canvas.height);
    this.#bitmaps.set(key, context.canvas);
    return context.canvas;
  }

  forgetBitmaps(): void {
    this.#bitmaps.clear();
  }
}
