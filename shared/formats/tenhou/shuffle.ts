// Tenhou's shuffle. One seed gives the walls of a whole game, each from where the last left the generator.
import { fromBase64 } from "@exodus/bytes/base64.js";
import { sha512 } from "@noble/hashes/sha2.js";
import { concatBytes } from "@noble/hashes/utils.js";
import { at, range } from "../../base/lists.ts";
import { WALL_SIZE } from "../../wall/piles.ts";
import { refusal } from "../reasons.ts";
import { STATE_WORDS, Twister } from "./twister.ts";

export const SEED_SCHEME = "mt19937ar-sha512-n288-base64";
const SEED_DATA = new RegExp(`^[A-Za-z0-9+/]{${(STATE_WORDS * 4 * 4) / 3}}$`);
const BLOCKS = 9;
const BLOCK_WORDS = 32;

export interface Shuffled {
  /** As Tenhou keeps them: tiles are dealt from the last. */
  readonly ids: readonly number[];
  /** From 0 to 5, as its logs have them. */
  readonly dice: readonly number[];
}

function wordsOf(bytes: Uint8Array): number[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  return range(bytes.length / 4).map((index) => view.getUint32(4 * index, true));
}

/** Gives the function that shuffles the game's next wall. */
export function shufflerOf(seed: string | undefined): () => Shuffled {
  if (!seed) throw refusal("bad-record", "no-seed");
  const [scheme = "", data = "", extra] = seed.replace(/\s/g, "").split(",", 3);
  if (scheme !== SEED_SCHEME) throw refusal("bad-record", "other-seed", { text: scheme.slice(0, 40) });
  if (!SEED_DATA.test(data) || extra !== undefined) throw refusal("bad-record", "damaged-seed");
  const twister = new Twister(wordsOf(fromBase64(data)));
  const hashedBlock = (): Uint8Array => {
    const block = new DataView(new ArrayBuffer(4 * BLOCK_WORDS));
    for (let word = 0; word < BLOCK_WORDS; word++) block.setUint32(4 * word, twister.next(), true);
    return sha512(new Uint8Array(block.buffer));
  };
  return () => {
    const random = wordsOf(concatBytes(...range(BLOCKS).map(hashedBlock)));
    const ids = range(WALL_SIZE);
    for (let place = 0; place < WALL_SIZE - 1; place++) {
      const other = place + (at(random, place) % (WALL_SIZE - place));
      [ids[place], ids[other]] = [at(ids, other), at(ids, place)];
    }
    return { ids, dice: random.slice(WALL_SIZE - 1, WALL_SIZE + 1).map((word) => word % 6) };
  };
}
