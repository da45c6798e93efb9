import type { Tile } from "../tiles/tile.ts";
import type { Shuffler } from "./random.ts";

/** One way of shuffling. `Options` is a setting of it, as rooms, records and the wire hold that: numbers and strings. */
export interface ShuffleMode<Options> {
  /** Names a setting, version included. Commitments hash this text, so it never changes. */
  text(options: Options): string;
  /** Mixes the 136 tiles of `start` in place, and calls `afterPass` for each round of its work. */
  shuffle(options: Options, random: Shuffler, start: Uint8Array, afterPass?: () => void): void;
  /** The kinds that it never moves from the end of each pile. */
  frozen(options: Options): Tile[];
}
