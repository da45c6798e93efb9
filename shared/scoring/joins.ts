// The fan that join sets, by one look-up for each choice of two or more of a hand's sets.
import type { Meld } from "../tiles/meld.ts";
import { EAST, type Tile } from "../tiles/tile.ts";
import { FAN, FAN_IDS } from "./fan.ts";

const BASE = EAST + 1;

/** By the key of a group of sets: the place in FAN_IDS of the fan that joins them. The first fan joins nothing. */
const RELATIONS = { chow: new Uint8Array(BASE ** 4), pung: new Uint8Array(BASE ** 4) };
FAN_IDS.forEach((id, place) => {
  const { of = "chow", groups = [] } = FAN[id].joins ?? {};
  for (const group of groups) RELATIONS[of][group.reduce((key, tile) => key * BASE + tile + 1, 0)] = place;
});

const lowestTiles = new Int32Array(4);
const keys = new Int32Array(16);
/** Each is a fan's place, times 16, plus a bit for each set that it would join. */
const candidates = new Int32Array(16);
/** For each set, a bit for each set that it is joined to, itself included. */
const joinedTo = new Int32Array(4);

/**
 * Adds the places in FAN_IDS of the fan that join these sets to `found`, once for each time that they score.
 * The account-once principle: a fan may join sets only if no two of them are joined already.
 * With four sets at most, taking the largest fan first always gives the best total.
 */
export function findJoins(sets: readonly Meld[], of: "chow" | "pung", found: number[]): void {
  let size = 0;
  for (const { kind, tile } of sets) {
    if ((kind === "chow") === (of === "chow") && tile < EAST) insert(lowestTiles, size++, tile);
  }
  const relations = of === "chow" ? RELATIONS.chow : RELATIONS.pung;
  let related = 0;
  for (let choice = 1; choice < 1 << size; choice++) {
    const last = 31 - Math.clz32(choice);
    const key = (keys[choice ^ (1 << last)] ?? 0) * BASE + (lowestTiles[last] as Tile) + 1;
    keys[choice] = key;
    const place = relations[key] ?? 0;
    if (place > 0) insert(candidates, related++, 16 * place + choice);
  }
  for (let set = 0; set < size; set++) joinedTo[set] = 1 << set;
  for (let index = 0; index < related; index++) {
    const candidate = candidates[index] ?? 0;
    if (join(candidate & 15, size)) found.push(candidate >> 4);
  }
}

function join(choice: number, size: number): boolean {
  let all = 0;
  for (let set = 0; set < size; set++) {
    if (!(choice & (1 << set))) continue;
    if (all & (joinedTo[set] ?? 0)) return false;
    all |= joinedTo[set] ?? 0;
  }
  for (let set = 0; set < size; set++) if (all & (1 << set)) joinedTo[set] = all;
  return true;
}

function insert(sorted: Int32Array, length: number, value: number): void {
  let place = length;
  for (; place > 0 && (sorted[place - 1] ?? 0) > value; place--) sorted[place] = sorted[place - 1] ?? 0;
  sorted[place] = value;
}
