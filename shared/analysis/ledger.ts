import { range } from "../base/lists.ts";
import { MINIMUM_POINTS } from "../scoring/score.ts";
import { copiesOf, KINDS, type Tile } from "../tiles/tile.ts";
import type { Draft } from "./draft.ts";
import type { Position } from "./position.ts";

/** One choice of missing tiles, described by the best target that it completes. */
export interface Chance {
  readonly missing: readonly Tile[];
  /** Of the tiles alone. */
  points: number;
  /** Those that are not declared yet. */
  pungs: number;
  form: "sets" | "pairs" | "knitted";
}

interface Entry extends Chance {
  /** By held kind, and last for no discard at all. */
  readonly worths: number[];
  /** A bit for each of those with which the hand is sure of 8 points. */
  sure: number;
  /** A bit for each with which a sure hand misses only some of these tiles. */
  needless: number;
}

/** Added up, these name a choice of tiles. Two choices that collide only blur one term of a long sum. */
const TILE_KEYS = KINDS.map((tile) => Math.imul((tile + 1) ** 5 + 12345, 0x9e3779b1) >>> 5);

/** Not quite 0, so that a worth has a logarithm, and so that these arrays hold floats from the start. */
const NO_WORTHS = range(15).map(() => 1e-12);

/** Targets that miss the same tiles are one chance, and one that misses more than a sure target does is none. */
export class Ledger {
  readonly #kinds: readonly Tile[];
  readonly #entries = new Map<number, Entry>();

  constructor({ held }: Position) {
    this.#kinds = KINDS.filter((tile) => copiesOf(held, tile) > 0);
  }

  get size(): number {
    return this.#entries.size;
  }

  enter(draft: Draft, worth: number, points: number): void {
    const { missing, distance, spare } = draft;
    const kinds = this.#kinds;
    let key = 0;
    for (let index = 0; index < distance; index++) key += TILE_KEYS[missing[index] as Tile] as number;
    let entry = this.#entries.get(key);
    if (!entry) {
      const tiles: Tile[] = [];
      for (let index = 0; index < distance; index++) tiles.push(missing[index] as Tile);
      entry = {
        missing: tiles,
        points,
        pungs: 0,
        form: "sets",
        worths: NO_WORTHS.slice(),
        sure: 0,
        needless: 0,
      };
      this.#entries.set(key, entry);
    }
    if (worth > (entry.worths[kinds.length] as number)) describe(entry, draft, points);
    for (let column = 0; column <= kinds.length; column++) {
      if (column < kinds.length && spare[kinds[column] as Tile] === 0) continue;
      if (worth > (entry.worths[column] as number)) entry.worths[column] = worth;
      if (points >= MINIMUM_POINTS) entry.sure |= 1 << column;
    }
  }

  /** Adds the chances up, once all are entered. */
  close(): { worth: number; without: Map<Tile, number> } {
    const kinds = this.#kinds;
    const totals = NO_WORTHS.slice();
    for (const [key, entry] of this.#entries) {
      let needless = 0;
      for (const tile of entry.missing)
        needless |= this.#entries.get(key - (TILE_KEYS[tile] as number))?.sure ?? 0;
      entry.needless = needless;
      for (let column = 0; column <= kinds.length; column++) {
        if (!((needless >> column) & 1)) (totals[column] as number) += entry.worths[column] as number;
      }
    }
    return {
      worth: totals[kinds.length] as number,
      without: new Map(kinds.map((tile, column) => [tile, totals[column] as number])),
    };
  }

  /** The chances that a closed ledger counted, for one discard or for none. */
  forEach(discard: Tile | undefined, visit: (chance: Chance, worth: number, sure: boolean) => void): void {
    const column = discard === undefined ? this.#kinds.length : this.#kinds.indexOf(discard);
    for (const entry of this.#entries.values()) {
      const worth = entry.worths[column] as number;
      if (worth !== NO_WORTHS[0] && !((entry.needless >> column) & 1))
        visit(entry, worth, ((entry.sure >> column) & 1) === 1);
    }
  }
}

function describe(chance: Chance, { groups }: Draft, points: number): void {
  chance.points = points;
  chance.pungs = 0;
  chance.form = groups.length === 7 ? "pairs" : "sets";
  for (const { kind } of groups) {
    if (kind === "pung") chance.pungs++;
    if (kind === "knit" || kind === "single") chance.form = "knitted";
  }
}
