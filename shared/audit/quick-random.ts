import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import type { Shuffler } from "../wall/random.ts";

/**
 * For experiments only, never for a wall that is played: the sfc32 generator, which is several times
 * faster than a cipher and can be predicted. Its shuffles have no bias.
 */
export class QuickRandom implements Shuffler {
  readonly #state: Int32Array;

  constructor(seed: string) {
    const digest = new DataView(sha256(utf8ToBytes(seed)).buffer);
    this.#state = new Int32Array(4).map((_, word) => digest.getInt32(4 * word, true));
  }

  below(bound: number): number {
    const state = this.#state;
    for (;;) {
      const b = state[1] ?? 0;
      const c = state[2] ?? 0;
      const counter = state[3] ?? 0;
      const word = ((((state[0] ?? 0) + b) | 0) + counter) | 0;
      state[0] = b ^ (b >>> 9);
      state[1] = c + (c << 3);
      state[2] = ((c << 21) | (c >>> 11)) + word;
      state[3] = counter + 1;
      const product = Math.imul(word >>> 16, bound);
      if (!isBiased(product, bound)) return product >>> 16;
    }
  }

  /** Fisher-Yates for up to 256 items, two places for each 32-bit draw. The generator is inlined, for the lab's speed. */
  shuffle(items: Uint8Array): void {
    const state = this.#state;
    let a = state[0] ?? 0;
    let b = state[1] ?? 0;
    let c = state[2] ?? 0;
    let counter = state[3] ?? 0;
    let size = items.length;
    while (size > 1) {
      const word = (((a + b) | 0) + counter) | 0;
      counter = (counter + 1) | 0;
      a = b ^ (b >>> 9);
      b = (c + (c << 3)) | 0;
      c = (((c << 21) | (c >>> 11)) + word) | 0;

      // Lemire's method: the high half of the product is the choice, and the low half says when to draw again.
      const first = Math.imul(word & 0xffff, size);
      const second = Math.imul(word >>> 16, size - 1);
      if (isBiased(first, size) || isBiased(second, size - 1)) continue;
      swap(items, size - 1, first >>> 16);
      swap(items, size - 2, second >>> 16);
      size -= 2;
    }
    state[0] = a;
    state[1] = b;
    state[2] = c;
    state[3] = counter;
  }
}

function isBiased(product: number, bound: number): boolean {
  const low = product & 0xffff;
  return low < bound && low < 0x10000 % bound;
}

function swap(items: Uint8Array, one: number, other: number): void {
  const item = items[one] ?? 0;
  items[one] = items[other] ?? 0;
  items[other] = item;
}
