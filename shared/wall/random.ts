import { chacha20 } from "@noble/ciphers/chacha.js";

/** The chance that a shuffle draws on. */
export interface Shuffler {
  /** Puts items in a uniformly random order. */
  shuffle(items: Uint8Array): void;
  /** A uniform whole number from 0 to `bound` - 1, for a bound of at most 65,536. */
  below(bound: number): number;
}

export const SEED_BYTES = 32;
const BLOCK_BYTES = 64;
const BUFFER_BYTES = 16 * BLOCK_BYTES;
const RANGE = 0x10000;

/**
 * The ChaCha20 key stream (RFC 8439) of a 256-bit key with a zero nonce, read as little-endian 16-bit
 * numbers. Stored walls are rebuilt from this, so it must never change.
 */
export class RandomStream implements Shuffler {
  readonly #key: Uint8Array;
  readonly #bytes = new Uint8Array(BUFFER_BYTES);
  readonly #view = new DataView(this.#bytes.buffer);
  #offset = BUFFER_BYTES;
  #block = 0;

  constructor(key: Uint8Array) {
    this.#key = key;
  }

  /** Fisher-Yates, from the last place down. */
  shuffle(items: Uint8Array | number[]): void {
    for (let place = items.length - 1; place > 0; place--) {
      const other = this.below(place + 1);
      const item = items[place] ?? 0;
      items[place] = items[other] ?? 0;
      items[other] = item;
    }
  }

  below(bound: number): number {
    // Numbers in the incomplete last lap are thrown away, or small results would be favoured.
    const limit = RANGE - (RANGE % bound);
    for (;;) {
      const value = this.#next();
      if (value < limit) return value % bound;
    }
  }

  #next(): number {
    if (this.#offset === BUFFER_BYTES) {
      chacha20(this.#key, new Uint8Array(12), this.#bytes.fill(0), this.#bytes, this.#block);
      this.#block += BUFFER_BYTES / BLOCK_BYTES;
      this.#offset = 0;
    }
    this.#offset += 2;
    return this.#view.getUint16(this.#offset - 2, true);
  }
}
