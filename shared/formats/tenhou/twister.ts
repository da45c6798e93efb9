// MT19937 of Matsumoto and Nishimura, seeded from a list of words as their `init_by_array` does.
import { at } from "../../base/lists.ts";

export const STATE_WORDS = 624;
const MIDDLE = 397;

export class Twister {
  readonly #state = new Uint32Array(STATE_WORDS);
  #place = 0;

  constructor(key: ArrayLike<number>) {
    const state = this.#state;
    const spread = (place: number, factor: number): number => {
      const previous = at(state, place - 1);
      return Math.imul(previous ^ (previous >>> 30), factor);
    };
    state[0] = 19_650_218;
    for (let place = 1; place < STATE_WORDS; place++) state[place] = spread(place, 1_812_433_253) + place;

    let place = 1;
    const mix = (factor: number, added: number): void => {
      state[place] = (at(state, place) ^ spread(place, factor)) + added;
      if (++place < STATE_WORDS) return;
      state[0] = at(state, STATE_WORDS - 1);
      place = 1;
    };
    for (let round = 0; round < Math.max(STATE_WORDS, key.length); round++)
      mix(1_664_525, at(key, round % key.length) + (round % key.length));
    for (let round = 1; round < STATE_WORDS; round++) mix(1_566_083_941, -place);
    state[0] = 0x8000_0000;
  }

  /** 32 bits, unsigned. */
  next(): number {
    const [state, place] = [this.#state, this.#place];
    this.#place = (place + 1) % STATE_WORDS;
    const joined = (at(state, place) & 0x8000_0000) | (at(state, this.#place) & 0x7fff_ffff);
    let word = at(state, (place + MIDDLE) % STATE_WORDS) ^ (joined >>> 1) ^ (joined & 1 ? 0x9908_b0df : 0);
    state[place] = word;
    word ^= word >>> 11;
    word ^= (word << 7) & 0x9d2c_5680;
    word ^= (word << 15) & 0xefc6_0000;
    return (word ^ (word >>> 18)) >>> 0;
  }
}
