import { honorBit, type KindSet, numberBit } from "../tiles/kind-set.ts";
import type { Meld } from "../tiles/meld.ts";
import { KIND_COUNT, type Tile } from "../tiles/tile.ts";

/** A chow or a pung as a small number. 0 stands for no set. */
export const setCode = (tile: Tile, isPung: boolean): number => 2 * tile + (isPung ? 2 : 1);
export const SET_CODES = setCode(KIND_COUNT, false);
export const CODE_BITS = 7;

/** Up to four sets in a few integers. As a set of kinds, it is those of its pungs and kongs. */
export class SetTally implements KindSet {
  numbers = 0;
  honors = 0;
  /** A bit for the lowest tile of each chow. */
  chows = 0;
  /** The code of each set, side by side. */
  codes = 0;

  add(sets: readonly Meld[]): this {
    for (let index = 0; index < sets.length; index++) {
      const { kind, tile } = sets[index] as Meld;
      const isPung = kind !== "chow";
      this.codes = (this.codes << CODE_BITS) | setCode(tile, isPung);
      if (isPung) {
        this.numbers |= numberBit(tile);
        this.honors |= honorBit(tile);
      } else this.chows |= 1 << tile;
    }
    return this;
  }
}
