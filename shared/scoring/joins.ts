// The fan that join sets. Sets make a pattern, such as three chows two ranks apart, just when every two of them
// could be part of it. So six look-ups, one for each two of a hand's four sets, find every pattern in it.
import { range } from "../base/lists.ts";
import { countBits } from "../tiles/kind-set.ts";
import { FAN, FAN_IDS } from "./fan.ts";
import { CODE_BITS, SET_CODES, type SetTally, setCode } from "./set-tally.ts";

/** Each pattern has one bit of an integer, from the largest fan down. By that bit: the fan's place in FAN_IDS. */
const PLACES: number[] = [];
/** By a number of sets: the patterns that have so many. */
const OF_SIZE = new Int32Array(5);
/** By the codes of two sets: the patterns that they could both be part of. */
const SHARED = new Int32Array(SET_CODES * SET_CODES);

FAN_IDS.forEach((id, place) => {
  const { of, groupsByStep = [] } = FAN[id].joins ?? {};
  for (const groups of groupsByStep) {
    const bit = 1 << (PLACES.push(place) - 1);
    for (const group of groups) {
      const codes = group.map((tile) => setCode(tile, of === "pung"));
      mark(OF_SIZE, codes.length, bit);
      codes.forEach((code, index) => {
        for (const other of codes.toSpliced(index, 1)) mark(SHARED, code * SET_CODES + other, bit);
      });
    }
  }
});

if (PLACES.length > 32) throw new Error("The fan table has more patterns than an integer has bits");

function mark(table: Int32Array, index: number, bit: number): void {
  table[index] = (table[index] ?? 0) | bit;
}

const [, , OF_TWO = 0, OF_THREE = 0, OF_FOUR = 0] = OF_SIZE;
const LAST_CODE = (1 << CODE_BITS) - 1;

/** Links among the sets a, b, c and d have a bit each, in the order ab, ac, ad, bc, bd, cd. */
const TRIANGLES = [0b001011, 0b010101, 0b100110, 0b111000];
/** By some links: how many of them can score, since none may close a ring. */
const SCORING_LINKS = Uint8Array.from(range(64), (links) =>
  TRIANGLES.includes(links) ? 2 : Math.min(3, countBits(links)),
);

const shared = (one: number, other: number): number => SHARED[one * SET_CODES + other] as number;
const largest = (patterns: number): number => patterns & -patterns;
const placeOf = (pattern: number): number => PLACES[31 - Math.clz32(pattern)] as number;

/**
 * Calls `found` with the place in FAN_IDS of each fan that joins these sets, and the times that it scores.
 * The account-once principle: a fan may join sets only if no two of them are joined already.
 * With four sets at most, taking the largest fan first always gives the best total.
 */
export function findJoins({ codes }: SetTally, found: (place: number, times: number) => void): void {
  const a = codes & LAST_CODE;
  const b = (codes >> CODE_BITS) & LAST_CODE;
  const c = (codes >> (2 * CODE_BITS)) & LAST_CODE;
  const d = (codes >> (3 * CODE_BITS)) & LAST_CODE;
  const ab = shared(a, b);
  const ac = shared(a, c);
  const ad = shared(a, d);
  const bc = shared(b, c);
  const bd = shared(b, d);
  const cd = shared(c, d);

  const four = ab & ac & ad & bc & bd & cd & OF_FOUR;
  if (four) {
    found(placeOf(four), 1);
    return;
  }

  const abc = ab & ac & bc;
  const abd = ab & ad & bd;
  const acd = ac & ad & cd;
  const bcd = bc & bd & cd;
  const three = largest((abc | abd | acd | bcd) & OF_THREE);
  if (three) {
    found(placeOf(three), 1);
    // The set that is left over may join one of the three.
    const leftOver =
      abc & three ? ad | bd | cd : abd & three ? ac | bc | cd : acd & three ? ab | bc | bd : ab | ac | ad;
    if (leftOver & OF_TWO) found(placeOf(largest(leftOver & OF_TWO)), 1);
    return;
  }

  // Each fan of two sets adds its links, and scores once for each that joins what was apart.
  let links = 0;
  for (let twos = (ab | ac | ad | bc | bd | cd) & OF_TWO; twos !== 0; twos &= twos - 1) {
    const bit = 31 - Math.clz32(largest(twos));
    const before = SCORING_LINKS[links] as number;
    links |= ((ab >> bit) & 1) | (((ac >> bit) & 1) << 1) | (((ad >> bit) & 1) << 2);
    links |= (((bc >> bit) & 1) << 3) | (((bd >> bit) & 1) << 4) | (((cd >> bit) & 1) << 5);
    const times = (SCORING_LINKS[links] as number) - before;
    if (times > 0) found(PLACES[bit] as number, times);
  }
}
