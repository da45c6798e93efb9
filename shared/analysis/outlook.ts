import { range } from "../base/lists.ts";
import { MINIMUM_POINTS } from "../scoring/score.ts";
import { shanten } from "../shape/shanten.ts";
import { copiesOf, KINDS, type Tile } from "../tiles/tile.ts";
import type { Draft } from "./draft.ts";
import { isConcealed, type Position } from "./position.ts";
import { Targets } from "./targets.ts";
import { Appraiser } from "./worth.ts";

/** The worth of all the targets that a position has, added up. Only its ratio to another's means much. */
export interface Outlook {
  /** How far the search went. Outlooks are comparable if they reach the same hands. */
  readonly horizon: number;
  readonly worth: number;
  /** For each kind held: the worth of the targets that can spare a copy. */
  readonly without: ReadonlyMap<Tile, number>;
}

const FURTHEST = 7;
/** With fewer than this in sight, the search goes one tile further. */
const FEW_CHANCES = 150;

/** Searches deeper until it is past the nearest hands that are sure of 8 points, or as far as `horizon` if that is given. */
export function outlookOf(position: Position, turnsLeft: number, horizon?: number): Outlook {
  const [targets, appraiser] = [new Targets(position), new Appraiser(position, turnsLeft)];
  let nearestSure = FURTHEST;
  for (let reach = horizon ?? Math.max(2, shanten(position.held) + 1); ; reach++) {
    const ledger = new Ledger(position);
    targets.forEach(floorsFor(position, reach), (draft, points) => {
      const worth = appraiser.worth(draft, points);
      if (worth === 0) return;
      if (points >= MINIMUM_POINTS) nearestSure = Math.min(nearestSure, draft.distance);
      ledger.enter(draft, worth, points >= MINIMUM_POINTS);
    });
    const farEnough = reach >= nearestSure + (ledger.size < FEW_CHANCES ? 2 : 1);
    if (horizon !== undefined || farEnough || reach >= FURTHEST)
      return { horizon: reach, ...ledger.totals() };
  }
}

/** A hand that needs luck to reach 8 points counts for as little as one that is a tile further off, so far ones are left out. */
export function floorsFor(position: Position, horizon: number): number[] {
  const [near, far] = isConcealed(position) ? [4, 6] : [5, 7];
  return range(horizon + 1).map((distance) => {
    if (distance <= 2 || position.melds.length > 2) return 0;
    return (distance <= 3 || (distance < horizon && distance <= 4) ? near : far) + (distance > 5 ? 1 : 0);
  });
}

/** Added up, these name a choice of tiles. Two choices that collide only blur one term of a long sum. */
const TILE_KEYS = KINDS.map((tile) => Math.imul((tile + 1) ** 5 + 12345, 0x9e3779b1) >>> 5);

interface Entry {
  readonly missing: readonly Tile[];
  /** By held kind, and last for no discard at all. */
  readonly worths: number[];
  /** A bit for each of those with which the hand is sure of 8 points. */
  sure: number;
}

/** Targets that miss the same tiles are one chance, and one that misses more than a sure target does is none. */
class Ledger {
  readonly #kinds: readonly Tile[];
  readonly #entries = new Map<number, Entry>();

  constructor({ held }: Position) {
    this.#kinds = KINDS.filter((tile) => copiesOf(held, tile) > 0);
  }

  get size(): number {
    return this.#entries.size;
  }

  enter({ missing, distance, spare }: Draft, worth: number, sure: boolean): void {
    const kinds = this.#kinds;
    let key = 0;
    for (let index = 0; index < distance; index++) key += TILE_KEYS[missing[index] as Tile] as number;
    let entry = this.#entries.get(key);
    if (!entry) {
      const tiles: Tile[] = [];
      for (let index = 0; index < distance; index++) tiles.push(missing[index] as Tile);
      entry = { missing: tiles, worths: NO_WORTHS.slice(), sure: 0 };
      this.#entries.set(key, entry);
    }
    for (let column = 0; column <= kinds.length; column++) {
      if (column < kinds.length && spare[kinds[column] as Tile] === 0) continue;
      if (worth > (entry.worths[column] as number)) entry.worths[column] = worth;
      if (sure) entry.sure |= 1 << column;
    }
  }

  totals(): Omit<Outlook, "horizon"> {
    const kinds = this.#kinds;
    const totals = NO_WORTHS.slice();
    for (const [key, { missing, worths }] of this.#entries) {
      let needless = 0;
      for (const tile of missing) needless |= this.#entries.get(key - (TILE_KEYS[tile] as number))?.sure ?? 0;
      for (let column = 0; column <= kinds.length; column++) {
        if (!((needless >> column) & 1)) (totals[column] as number) += worths[column] as number;
      }
    }
    return {
      worth: totals[kinds.length] as number,
      without: new Map(kinds.map((tile, column) => [tile, totals[column] as number])),
    };
  }
}

/** Not quite 0, so that a worth has a logarithm, and so that these arrays hold floats from the start. */
const NO_WORTHS = range(15).map(() => 1e-12);
