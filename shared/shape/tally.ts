import { honorBit, type KindSet, numberBit } from "../tiles/kind-set.ts";
import { KINDS, rankOf, suitOf, type Tile } from "../tiles/tile.ts";

/** What one tile adds to the pattern of its suit, which is its copies of each rank as the digits of a number in base 5. */
const patternOf = (tile: Tile): number => 5 ** (rankOf(tile) - 1);

const STRIDE = 6;
const ADDS = Int32Array.from(
  KINDS.flatMap((tile) => [
    ...[0, 1, 2, 3].map((suit) => (suitOf(tile) === suit ? patternOf(tile) : 0)),
    numberBit(tile),
    honorBit(tile),
  ]),
);

/** Some tiles in a few integers, so that questions about them take a look-up and no loop. Flowers are passed over. */
export class Tally implements KindSet {
  size = 0;
  /** The pattern of each suit. */
  m = 0;
  p = 0;
  s = 0;
  z = 0;
  numbers = 0;
  honors = 0;
  /** The copies of each kind in binary: a bit for each kind in each of three digits. */
  oddNumbers = 0;
  oddHonors = 0;
  twoNumbers = 0;
  twoHonors = 0;
  fourNumbers = 0;
  fourHonors = 0;

  /** As `add` for each, with the sums kept in registers: this is a fifth of the time of scoring a hand. */
  static of(tiles: readonly Tile[]): Tally {
    let size = 0,
      m = 0,
      p = 0,
      s = 0,
      z = 0,
      odd = 0,
      two = 0,
      four = 0,
      oddHonors = 0,
      twoHonors = 0,
      fourHonors = 0;
    for (let index = 0; index < tiles.length; index++) {
      const row = (tiles[index] as Tile) * STRIDE;
      if (row >= ADDS.length) continue;
      const number = ADDS[row + 4] as number;
      const honor = ADDS[row + 5] as number;
      size++;
      m = (m + (ADDS[row] as number)) | 0;
      p = (p + (ADDS[row + 1] as number)) | 0;
      s = (s + (ADDS[row + 2] as number)) | 0;
      z = (z + (ADDS[row + 3] as number)) | 0;
      four |= two & odd & number;
      two ^= odd & number;
      odd ^= number;
      fourHonors |= twoHonors & oddHonors & honor;
      twoHonors ^= oddHonors & honor;
      oddHonors ^= honor;
    }
    const tally = new Tally();
    tally.size = size;
    tally.m = m;
    tally.p = p;
    tally.s = s;
    tally.z = z;
    tally.numbers = odd | two | four;
    tally.honors = oddHonors | twoHonors | fourHonors;
    tally.oddNumbers = odd;
    tally.twoNumbers = two;
    tally.fourNumbers = four;
    tally.oddHonors = oddHonors;
    tally.twoHonors = twoHonors;
    tally.fourHonors = fourHonors;
    return tally;
  }

  add(tile: Tile): this {
    const row = tile * STRIDE;
    if (row >= ADDS.length) return this;
    const number = ADDS[row + 4] as number;
    const honor = ADDS[row + 5] as number;
    this.size++;
    this.m += ADDS[row] as number;
    this.p += ADDS[row + 1] as number;
    this.s += ADDS[row + 2] as number;
    this.z += ADDS[row + 3] as number;
    this.numbers |= number;
    this.honors |= honor;
    this.fourNumbers |= this.twoNumbers & this.oddNumbers & number;
    this.fourHonors |= this.twoHonors & this.oddHonors & honor;
    this.twoNumbers ^= this.oddNumbers & number;
    this.twoHonors ^= this.oddHonors & honor;
    this.oddNumbers ^= number;
    this.oddHonors ^= honor;
    return this;
  }
}
