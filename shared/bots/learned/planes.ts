import { KIND_COUNT, type Tile } from "../../tiles/tile.ts";

/** A plane has a number for each kind of tile, kept in a byte in which this much means 1. */
export const PLANE_UNIT = 24;

/** Fills a run of planes in turn. */
export class Planes {
  readonly #cells: Int8Array;
  #start = -KIND_COUNT;

  constructor(cells: Int8Array) {
    this.#cells = cells;
  }

  /** Begins the next plane, with 1 for each copy among these tiles. */
  next(tiles: readonly (Tile | undefined)[] = [], weight = 1): this {
    this.#start += KIND_COUNT;
    for (const tile of tiles) if (tile !== undefined) this.add(tile, weight);
    return this;
  }

  /** A flower has no cell. */
  add(tile: Tile, value: number): void {
    if (tile < KIND_COUNT) (this.#cells[this.#start + tile] as number) += Math.round(value * PLANE_UNIT);
  }
}

/** One group of features. Each is a function of a seat's view and its legal moves alone. */
export interface FeatureGroup<Input> {
  readonly planes: number;
  readonly scalars: number;
  /** Fills its planes, and returns its scalars. */
  fill(planes: Planes, input: Input): number[];
}
