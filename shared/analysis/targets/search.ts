// Lists a position's targets.
import { at, range } from "../../base/lists.ts";
import { FAN } from "../../scoring/fan.ts";
import { MINIMUM_POINTS } from "../../scoring/score.ts";
import { shanten } from "../../shape/shanten.ts";
import { missingForSevenPairs } from "../../shape/special-forms.ts";
import { meldTiles } from "../../tiles/meld.ts";
import { type Counts, copiesOf, countTiles } from "../../tiles/tile.ts";
import type { Position } from "../position.ts";
import { BUILDER } from "./builder.ts";
import {
  countKind,
  type Group,
  HONORS_AND_KNITTED,
  KNIT_TRIOS,
  PAIRS,
  SETS,
  type Singles,
  setOf,
  THIRTEEN_ORPHANS,
} from "./groups.ts";
import {
  CONCEALED_PUNG_POINTS,
  kongPoints,
  mayBeChicken,
  mostPoints,
  pointsWith,
  rowOf,
  summaryOf,
  windBonuses,
} from "./quick-points.ts";
import { type ByCost, byCost } from "./target.ts";

/** The target is in `BUILDER`. `points` are those of its tiles alone: none for concealment, the wait, or how the last tile comes. */
type Visit = (points: number) => void;

// V8 compiles in a module's own constants, but not its imports.
const builder = BUILDER;

/**
 * `floors` gives, for each distance up to the furthest wanted, the fewest points worth listing. It must not fall.
 * A target with no points is listed as if it had `chickenPoints`.
 */
export function forEachTarget(
  position: Position,
  floors: readonly number[],
  chickenPoints: number,
  visit: Visit,
): void {
  const search = searchOf(position);
  builder.lendTo(() => search.run(position, floors, chickenPoints, visit));
}

/** The distance of the nearest target whose tiles alone make 8 points, but for one that is complete already. `furthest` if none is nearer. */
export function distanceToSure(position: Position, furthest: number): number {
  const search = searchOf(position);
  let found = false;
  const stopIfSure = (points: number): void => {
    if (points < MINIMUM_POINTS || builder.distance === 0) return;
    found = true;
    search.stop();
  };
  // No target is nearer than the nearest complete hand of any value.
  for (let distance = Math.max(1, shanten(position.held) + 1); distance < furthest; distance++) {
    search.run(position, range(distance + 1).fill(MINIMUM_POINTS), 0, stopIfSure);
    if (found) return distance;
  }
  return furthest;
}

function searchOf(position: Position): TargetSearch {
  builder.start(position);
  if (latest?.key !== builder.key) latest = new TargetSearch(position);
  return latest;
}

/** A position is often searched again, to a further horizon. */
let latest: TargetSearch | undefined;

class TargetSearch {
  readonly key = builder.key;
  #floors: readonly number[] = [];
  #chickenPoints = 0;
  #limit = 0;
  #visit!: Visit;
  readonly #sets: ByCost = byCost(SETS, (group) => builder.costOf(group));
  readonly #pairs: ByCost = byCost(PAIRS, (group) => builder.costOf(group));
  /** Declared, and then chosen. */
  #chosen: Group[] = [];
  readonly #melded: Counts;
  readonly #windBonuses: readonly number[];
  /** What the concealed pungs that are held already could add. */
  readonly #pungBonus: number;

  constructor(position: Position) {
    const { held, melds } = position;
    this.#melded = countTiles(melds.flatMap(meldTiles));
    this.#windBonuses = windBonuses(position);
    const pungs =
      builder.kinds.filter((tile) => copiesOf(held, tile) > 2).length + countKind(melds, "concealed-kong");
    this.#pungBonus = at(CONCEALED_PUNG_POINTS, pungs);
  }

  run(position: Position, floors: readonly number[], chickenPoints: number, visit: Visit): void {
    const { held, melds } = position;
    this.#floors = floors;
    this.#chickenPoints = chickenPoints;
    this.#limit = floors.length - 1;
    this.#visit = visit;
    this.#chosen = melds.map(setOf);
    const bonus = this.#chosen.reduce(
      (total, { id }) => total + at(this.#windBonuses, id),
      kongPoints(position),
    );
    if (melds.length < 4) this.#addSets(0, bonus);
    else this.#addPair(summaryOf(this.#row(), this.#chosen, at(this.#chosen, 3)), bonus);
    if (melds.length > 1 || this.#limit < 0) return;
    for (const knits of KNIT_TRIOS) this.#with(knits, () => this.#finishKnitted());
    if (melds.length > 0) return;
    if (missingForSevenPairs(held) <= this.#limit)
      this.#choose(this.#pairs, 7, 0, 0, FAN["seven-pairs"].points);
    this.#addSingles(THIRTEEN_ORPHANS, FAN["thirteen-orphans"].points);
    for (const knitted of HONORS_AND_KNITTED)
      this.#addSingles(knitted, FAN["lesser-honors-and-knitted-tiles"].points);
  }

  /** Nothing more is within reach. */
  stop(): void {
    this.#limit = -1;
  }

  #row(): number {
    const chosen = this.#chosen;
    return rowOf((chosen[0] as Group).id, (chosen[1] as Group).id, (chosen[2] as Group).id);
  }

  #addSets(from: number, bonus: number): void {
    const chosen = this.#chosen;
    const left = 4 - chosen.length;
    if (builder.distance + builder.leastFor(left, 1) > this.#limit) return;
    const spent = builder.distance + builder.leastFor(0, 1);
    if (left === 1) {
      this.#addLastSet(from, bonus, spent);
      return;
    }
    const { groups, costs } = this.#sets;
    for (let index = from; index < groups.length; index++) {
      if (spent + left * (costs[index] as number) > this.#limit) break;
      const set = groups[index] as Group;
      if (spent + builder.costOf(set) > this.#limit) continue;
      builder.add(set);
      chosen.push(set);
      this.#addSets(index, bonus + (this.#windBonuses[set.id] as number));
      chosen.pop();
      builder.takeBack(set);
    }
  }

  /** `spent` is the distance with the nearest pair. */
  #addLastSet(from: number, bonus: number, spent: number): void {
    const { groups, costs } = this.#sets;
    const row = this.#row();
    for (let index = from; index < groups.length; index++) {
      if (spent + (costs[index] as number) > this.#limit) break;
      const set = groups[index] as Group;
      const distance = spent + builder.costOf(set);
      if (distance > this.#limit) continue;
      const withSet = bonus + (this.#windBonuses[set.id] as number);
      const summary = summaryOf(row, this.#chosen, set);
      const floor = this.#floors[distance] as number;
      if (
        mostPoints(summary) + withSet + this.#pungBonus < floor &&
        !(floor <= this.#chickenPoints && mayBeChicken(summary))
      )
        continue;
      builder.add(set);
      this.#addPair(summary, withSet);
      builder.takeBack(set);
    }
  }

  #addPair(summary: number, bonus: number): void {
    const { groups, costs } = this.#pairs;
    const spent = builder.distance;
    // Where the sets cannot reach a distance's floor, they reach no later one's.
    const most = Math.max(
      mostPoints(summary) + bonus + this.#pungBonus,
      mayBeChicken(summary) ? this.#chickenPoints : 0,
    );
    let limit = this.#limit;
    while (limit > 0 && most < (this.#floors[limit] as number)) limit--;
    for (let index = 0; index < groups.length; index++) {
      if (spent + (costs[index] as number) > limit) break;
      const pair = groups[index] as Group;
      const { tile } = pair;
      const distance = spent + builder.costOfCopies(tile, 2);
      if (distance > limit) continue;
      const points =
        bonus + pointsWith(summary, pair, (this.#melded[tile] as number) + builder.copiesOf(tile));
      if ((points + this.#pungBonus || this.#chickenPoints) < (this.#floors[distance] as number)) continue;
      builder.add(pair);
      this.#visit(points);
      builder.takeBack(pair);
    }
  }

  #finishKnitted(): void {
    const addPair = (): void => this.#choose(this.#pairs, 1, 0, 0, FAN["knitted-straight"].points);
    if (this.#chosen.length > 0) addPair();
    else for (const set of this.#sets.groups) this.#with([set], addPair);
  }

  #addSingles({ tiles, extras }: Singles, points: number): void {
    const count = 14 - tiles.length;
    this.#with(tiles, () => {
      if (extras.filter((single) => builder.costOf(single) === 0).length >= count - this.#limit)
        this.#choose(
          byCost(extras, (single) => builder.costOf(single)),
          count,
          0,
          1,
          points,
        );
    });
  }

  /** Goes on with all of these groups added, if they are near enough. */
  #with(groups: readonly Group[], next: () => void): void {
    const { size } = builder;
    for (const group of groups) {
      if (builder.distance + builder.costOf(group) > this.#limit) break;
      builder.add(group);
    }
    if (builder.size === size + groups.length) next();
    builder.keepFirst(size);
  }

  /** Visits each choice of `count` groups. With a `stride` of 0 one may come twice, and with 1 it may not. */
  #choose(list: ByCost, count: number, from: number, stride: number, points: number): void {
    const { groups, costs } = list;
    const room = this.#limit - builder.distance;
    for (let index = from; index < groups.length - stride * (count - 1); index++) {
      if (count * (costs[index] as number) > room) break;
      const group = groups[index] as Group;
      if (builder.costOfCopies(group.tile, group.size) > room) continue;
      builder.add(group);
      if (count === 1) this.#visit(points);
      else this.#choose(list, count - 1, index + stride, stride, points);
      builder.takeBack(group);
    }
  }
}
