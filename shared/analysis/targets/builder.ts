// The target that a search is putting together. Searches add and take back millions of groups, so each step is a few
// lookups with no branch, in arrays that last: V8 compiles their addresses in. So there is one builder, and a search
// runs to its end before the next one starts.
import { ascending } from "../../base/lists.ts";
import { missingForProfiles, suitProfile } from "../../shape/set-distance.ts";
import type { Meld } from "../../tiles/meld.ts";
import { COPIES, copiesOf, KIND_COUNT, KINDS, type Suit, type Tile } from "../../tiles/tile.ts";
import { keyOf, type Position } from "../position.ts";
import { GROUPS, type Group } from "./groups.ts";
import { OUT_OF_REACH, type Target } from "./target.ts";

/** A copy is numbered by its kind, and by how many of that kind the target has before it. Held copies come first. */
export const copyOf = (tile: Tile, before: number): number => 8 * tile + before;
export const kindOf = (copy: number): Tile => copy >> 3;
const COPY_COUNT = copyOf(KIND_COUNT, 0);
/** A winning hand with four kongs, if none of them is declared. */
const MOST_HELD = 18;
export const NO_KINDS: readonly Tile[] = [];
/** The bits of `taken` that are below this one stand for the held tiles. Those from it on count the missing ones. */
const FIRST_MISSING_BIT = 20;

/** By kind: the copy that a group would take next. */
const nextCopies = new Int32Array(KIND_COUNT);
/** By copy: what it adds to `taken`. */
const steps = new Int32Array(COPY_COUNT);
/** By a number of copies of one kind, and by the first: how many of them would be missing. */
const costs = new Uint8Array((COPIES + 1) * COPY_COUNT);
/** Three numbers for each suit: its first bit in `taken`, a mask of its bits, and its first place in `profiles`. */
const suits = new Int32Array(32);
/** By suit, and by which of its held tiles are taken: the profile of the rest. 0 until it is known. */
const profiles = new Uint16Array((1 << MOST_HELD) + 3);
/** By kind: the copies held and unseen that its costs are for. */
const tabulated = new Int32Array(KIND_COUNT).fill(-1);
const spareCounts = new Uint8Array(KIND_COUNT);

class TargetBuilder {
  /** The first `size` of these are the ids of its groups. */
  readonly groupIds = new Int32Array(32);
  size = 0;
  /** The first `distance` of these are its missing copies, and the place of the group that each is for. */
  readonly missing = new Int32Array(32);
  readonly missingFrom = new Int32Array(32);
  /** The held kinds, and for each the place of its bit in `spareKinds`. */
  kinds: readonly Tile[] = [];
  kindPlaces: readonly number[] = [];
  #position!: Position;
  /** Of that position. */
  key = "";
  #taken = 0;
  #kindBits = 0;
  #barred = NO_KINDS;
  #isLent = false;

  /** Begins with no group. What it has worked out is kept, if the position is the same as last time. */
  start(position: Position): void {
    if (this.#isLent) throw new Error("A search was started inside another.");
    const key = keyOf(position);
    [this.#position, this.size, this.#taken, this.#barred] = [position, 0, 0, NO_KINDS];
    for (let tile = 0; tile < KIND_COUNT; tile++) nextCopies[tile] = copyOf(tile, 0);
    if (key === this.key) return;
    this.key = "";
    this.#numberHeldTiles();
    for (const tile of KINDS)
      tabulateCosts(tile, copiesOf(position.held, tile), copiesOf(position.unseen, tile));
    this.key = key;
  }

  /** For a search that calls other code, which must not start a search of its own. */
  lendTo(search: () => void): void {
    this.#isLent = true;
    try {
      search();
    } finally {
      this.#isLent = false;
    }
  }

  get distance(): number {
    return this.#taken >> FIRST_MISSING_BIT;
  }

  /** A bit for each held kind that has a copy left over. */
  get spareKinds(): number {
    return this.#kindBits & ~this.#taken;
  }

  get groups(): Group[] {
    const groups: Group[] = [];
    for (let place = 0; place < this.size; place++)
      groups.push(GROUPS[this.groupIds[place] as number] as Group);
    return groups;
  }

  get missingTiles(): Tile[] {
    const tiles: Tile[] = [];
    for (let index = 0; index < this.distance; index++) tiles.push(kindOf(this.missing[index] as number));
    return tiles;
  }

  /** How many copies of a kind its groups have. */
  copiesOf(tile: Tile): number {
    return (nextCopies[tile] as number) & 7;
  }

  /** The tiles that so many more copies of a kind would leave missing. */
  costOfCopies(tile: Tile, copies: number): number {
    return costs[copies * COPY_COUNT + (nextCopies[tile] as number)] as number;
  }

  /** The tiles that adding a group would leave missing. */
  costOf({ tile, step, size }: Group): number {
    // A chow or a knit has an odd step, and one copy each of three kinds. Any other group has all its copies of one.
    const run = step & 1;
    return (
      this.costOfCopies(tile, size - 2 * run) +
      this.costOfCopies(tile + step, run) +
      this.costOfCopies(tile + 2 * step, run)
    );
  }

  /** The fewest tiles that so many more sets and pairs would leave missing, if every tile could still be had. */
  leastFor(sets: number, pairs: number): number {
    return missingForProfiles(
      this.#profile(0),
      this.#profile(1),
      this.#profile(2),
      this.#profile(3),
      sets,
      pairs,
    );
  }

  /** Only a group that is within reach. */
  add({ id, tile: lowest, step, size }: Group): void {
    const place = this.size++;
    let taken = this.#taken;
    for (let index = 0, tile = lowest; index < size; index++, tile += step) {
      const copy = (nextCopies[tile] as number)++;
      // For a held copy, these are written over by the next.
      this.missing[taken >> FIRST_MISSING_BIT] = copy;
      this.missingFrom[taken >> FIRST_MISSING_BIT] = place;
      taken += steps[copy] as number;
    }
    this.groupIds[place] = id;
    this.#taken = taken;
  }

  /** The last group that was added. */
  takeBack({ tile: lowest, step, size }: Group): void {
    let taken = this.#taken;
    for (let index = 0, tile = lowest; index < size; index++, tile += step)
      taken -= steps[--(nextCopies[tile] as number)] as number;
    this.size--;
    this.#taken = taken;
  }

  keepFirst(count: number): void {
    while (this.size > count) this.takeBack(GROUPS[this.groupIds[this.size - 1] as number] as Group);
  }

  /** Takes back every group, and treats the held copies of these kinds as used up until it is next called. */
  restart(barred = NO_KINDS): void {
    this.keepFirst(0);
    if (barred === this.#barred) return;
    this.#barred = barred;
    this.#taken = 0;
    for (const tile of this.kinds) {
      nextCopies[tile] = copyOf(tile, 0);
      if (!barred.includes(tile)) continue;
      for (let held = copiesOf(this.#position.held, tile); held > 0; held--)
        this.#taken += steps[(nextCopies[tile] as number)++] as number;
    }
  }

  build(): Target {
    const melds = this.#position.melds.map(({ kind, tile }): Meld => ({ kind, tile }));
    const groups: (readonly Tile[])[] = [];
    const singles: Tile[] = [];
    for (const { kind, tile, tiles } of this.groups) {
      if (kind === "single") singles.push(tile);
      else if (kind === "kong" || kind === "concealed-kong") melds.push({ kind, tile });
      else if (kind !== "added-kong") groups.push(tiles);
      else
        melds[melds.findIndex((meld) => meld.kind === "pung" && meld.tile === tile)] = { kind: "kong", tile };
    }
    if (singles.length > 0) groups.push(singles.sort(ascending));
    return { melds, groups: groups.sort(setsFirst), missing: this.missingTiles.sort(ascending) };
  }

  /** Gives each held tile a bit, in order. A kind's lowest bit is taken last, and so tells whether any is left. */
  #numberHeldTiles(): void {
    const kinds: Tile[] = [];
    const kindPlaces: number[] = [];
    let place = 0;
    let profileCount = 0;
    for (let suit = 0; suit < 4; suit++) {
      const first = place;
      for (let tile = 9 * suit; tile < Math.min(KIND_COUNT, 9 * suit + 9); tile++) {
        const held = copiesOf(this.#position.held, tile);
        for (let before = 0; before < COPIES; before++)
          steps[copyOf(tile, before)] = 1 << (before < held ? place + held - 1 - before : FIRST_MISSING_BIT);
        if (held > COPIES || place + held > MOST_HELD)
          throw new RangeError(`No hand has over ${COPIES} copies of a tile, or over ${MOST_HELD} tiles.`);
        if (held > 0) kinds.push(tile);
        if (held > 0) kindPlaces.push(place);
        place += held;
      }
      suits[3 * suit] = first;
      suits[3 * suit + 1] = (1 << (place - first)) - 1;
      suits[3 * suit + 2] = profileCount;
      profileCount += 1 << (place - first);
    }
    profiles.fill(0, 0, profileCount);
    this.kinds = kinds;
    this.kindPlaces = kindPlaces;
    this.#kindBits = kindPlaces.reduce((bits, kindPlace) => bits | (1 << kindPlace), 0);
  }

  #profile(suit: Suit): number {
    const taken = (this.#taken >> (suits[3 * suit] as number)) & (suits[3 * suit + 1] as number);
    const place = (suits[3 * suit + 2] as number) + taken;
    return profiles[place] || this.#learnProfile(suit, place);
  }

  #learnProfile(suit: Suit, place: number): number {
    const { held } = this.#position;
    for (let tile = 9 * suit; tile < Math.min(KIND_COUNT, 9 * suit + 9); tile++)
      spareCounts[tile] = Math.max(0, (held[tile] as number) - this.copiesOf(tile));
    profiles[place] = suitProfile(spareCounts, suit);
    return profiles[place] as number;
  }
}

export const BUILDER = new TargetBuilder();

function tabulateCosts(tile: Tile, held: number, unseen: number): void {
  // From one position to the next, few kinds change.
  if (tabulated[tile] === 256 * held + unseen) return;
  tabulated[tile] = 256 * held + unseen;
  for (let before = 0; before <= COPIES; before++) {
    for (let copies = 1; copies <= COPIES; copies++) {
      const missing = Math.min(copies, Math.max(0, before + copies - held));
      costs[copies * COPY_COUNT + copyOf(tile, before)] =
        before + copies > Math.min(COPIES, held + unseen) ? OUT_OF_REACH : missing;
    }
  }
}

function setsFirst(a: readonly Tile[], b: readonly Tile[]): number {
  return b.length - a.length || (a[0] as Tile) - (b[0] as Tile);
}
