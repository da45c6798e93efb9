// What a position is worth: the sum of its targets' worths. Only the ratio of one such sum to another means much.
import { range } from "../base/lists.ts";
import { MINIMUM_POINTS } from "../scoring/score.ts";
import { shanten } from "../shape/shanten.ts";
import { copiesOf, KINDS, type Tile } from "../tiles/tile.ts";
import { isConcealed, type Position } from "./position.ts";
import type { TargetBuilder } from "./target.ts";
import { TargetSearch } from "./target-search.ts";
import { TargetWorth } from "./target-worth.ts";

const FURTHEST = 7;
/** With fewer terms than this, the search goes one tile further. Going deeper still gains nothing measurable in play. */
const FEW_TERMS = 150;

/** Added up, these name a choice of tiles. Two choices that collide only blur one term of a long sum. */
const TILE_KEYS = KINDS.map((tile) => Math.imul((tile + 1) ** 5 + 12345, 0x9e3779b1) >>> 5);

/** Not quite 0, so that a worth has a logarithm, and so that these arrays hold floats from the start. */
const NO_WORTHS = range(15).map(() => 1e-12);

/** One term of the sum: all the targets that miss the same tiles, described by the best of them. */
interface Term {
  readonly missing: readonly Tile[];
  /** Of the tiles alone. */
  points: number;
  /** Those that are not declared yet. */
  pungs: number;
  form: "sets" | "pairs" | "knitted";
  /** By the held kind that is discarded, and last for no discard at all. */
  readonly worths: number[];
  /** A bit for each of those with which the hand is sure of 8 points. */
  sure: number;
  /** A bit for each with which a sure hand misses only some of these tiles, so that this term is left out. */
  needless: number;
}

/** Searches deeper until it is past the nearest hands that are sure of 8 points, or as far as `horizon` if that is given. */
export function evaluate(position: Position, turnsLeft: number, horizon?: number): Evaluation {
  const [search, worths] = [new TargetSearch(position), new TargetWorth(position, turnsLeft)];
  let nearestSure = FURTHEST;
  for (let reach = horizon ?? Math.max(2, shanten(position.held) + 1); ; reach++) {
    const evaluation = new Evaluation(position, reach);
    search.forEach(floorsFor(position, reach), (target, points) => {
      const worth = worths.of(target, points);
      if (worth === 0) return;
      if (points >= MINIMUM_POINTS) nearestSure = Math.min(nearestSure, target.distance);
      evaluation.add(target, worth, points);
    });
    const farEnough = reach >= nearestSure + (evaluation.size < FEW_TERMS ? 2 : 1);
    if (horizon !== undefined || farEnough || reach >= FURTHEST) return evaluation.addUp();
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

export class Evaluation {
  /** How far the search went. Evaluations are comparable if they reach the same hands. */
  readonly horizon: number;
  /** The held ones. */
  readonly kinds: readonly Tile[];
  readonly #terms = new Map<number, Term>();
  readonly #totals = NO_WORTHS.slice();

  constructor({ held }: Position, horizon: number) {
    this.horizon = horizon;
    this.kinds = KINDS.filter((tile) => copiesOf(held, tile) > 0);
  }

  get size(): number {
    return this.#terms.size;
  }

  add(target: TargetBuilder, worth: number, points: number): void {
    const { missing, distance, spare } = target;
    const { kinds } = this;
    let key = 0;
    for (let index = 0; index < distance; index++) key += TILE_KEYS[missing[index] as Tile] as number;
    let term = this.#terms.get(key);
    if (!term) {
      const worths = NO_WORTHS.slice();
      term = { missing: target.missingTiles(), points, pungs: 0, form: "sets", worths, sure: 0, needless: 0 };
      this.#terms.set(key, term);
    }
    if (worth > (term.worths[kinds.length] as number)) describe(term, target, points);
    for (let column = 0; column <= kinds.length; column++) {
      if (column < kinds.length && spare[kinds[column] as Tile] === 0) continue;
      if (worth > (term.worths[column] as number)) term.worths[column] = worth;
      if (points >= MINIMUM_POINTS) term.sure |= 1 << column;
    }
  }

  /** Once, when all targets are in. */
  addUp(): this {
    const [totals, last] = [this.#totals, this.kinds.length];
    for (const [key, term] of this.#terms) {
      for (const tile of term.missing)
        term.needless |= this.#terms.get(key - (TILE_KEYS[tile] as number))?.sure ?? 0;
      for (let column = 0; column <= last; column++) {
        if (!((term.needless >> column) & 1)) (totals[column] as number) += term.worths[column] as number;
      }
    }
    return this;
  }

  /** Of the targets that can spare `discard`, or of all. */
  worth(discard?: Tile): number {
    return this.#totals[this.#columnOf(discard)] ?? 0;
  }

  /** The terms of that sum. */
  forEach(discard: Tile | undefined, visit: (term: Term, worth: number, sure: boolean) => void): void {
    const column = this.#columnOf(discard);
    for (const term of this.#terms.values()) {
      const worth = term.worths[column] as number;
      if (worth !== NO_WORTHS[0] && !((term.needless >> column) & 1))
        visit(term, worth, ((term.sure >> column) & 1) === 1);
    }
  }

  #columnOf(discard?: Tile): number {
    return discard === undefined ? this.kinds.length : this.kinds.indexOf(discard);
  }
}

function describe(term: Term, { groups }: TargetBuilder, points: number): void {
  term.points = points;
  term.pungs = 0;
  term.form = groups.length === 7 ? "pairs" : "sets";
  for (const { kind } of groups) {
    if (kind === "pung") term.pungs++;
    if (kind === "knit" || kind === "single") term.form = "knitted";
  }
}
