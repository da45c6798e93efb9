import { at, countWhere } from "../base/lists.ts";
import { FAN } from "../scoring/fan.ts";
import { missingForSets } from "../shape/set-distance.ts";
import { missingForSevenPairs } from "../shape/special-forms.ts";
import { meldTiles } from "../tiles/meld.ts";
import { type Counts, copiesOf, countTiles } from "../tiles/tile.ts";
import { HONORS_AND_KNITTED, THIRTEEN_ORPHANS } from "./fan-requirements.ts";
import { countKind, type Group, KNIT_TRIOS, PAIRS, SETS, setOf } from "./groups.ts";
import type { Position } from "./position.ts";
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
import type { TileRequirement } from "./requirement.ts";
import { type ByCost, byCost, TargetBuilder } from "./target.ts";

/** `points` are those of its tiles alone: none for concealment, the wait, or how the last tile comes. */
type Visit = (target: TargetBuilder, points: number) => void;

/** A hand with no points at all is a Chicken Hand, and is listed wherever this few points would be. */
const CHICKEN_FLOOR = 5;

/** Lists a position's targets. */
export class TargetSearch {
  readonly #target: TargetBuilder;
  readonly #sets: ByCost;
  readonly #pairs: ByCost;
  /** Declared, and then chosen. */
  readonly #chosen: Group[];
  /** Held or melded. */
  readonly #owned: Counts;
  readonly #windBonuses: readonly number[];
  readonly #declaredBonus: number;
  /** What the concealed pungs that are held already could add. */
  readonly #pungBonus: number;
  #floors: readonly number[] = [];
  #limit = 0;
  #visit: Visit = () => {};

  constructor(position: Position) {
    const { held, melds } = position;
    const target = new TargetBuilder(position);
    this.#target = target;
    this.#sets = byCost(SETS, (group) => target.costOf(group));
    this.#pairs = byCost(PAIRS, (group) => target.costOf(group));
    this.#chosen = melds.map(setOf);
    this.#owned = countTiles(melds.flatMap(meldTiles)).map((copies, tile) => copies + copiesOf(held, tile));
    this.#windBonuses = windBonuses(position);
    this.#declaredBonus = this.#chosen.reduce(
      (total, { id }) => total + at(this.#windBonuses, id),
      kongPoints(position),
    );
    const pungs = countWhere(held, (copies) => copies > 2) + countKind(melds, "concealed-kong");
    this.#pungBonus = at(CONCEALED_PUNG_POINTS, pungs);
  }

  /** `floors` gives, for each distance up to the furthest wanted, the fewest points worth listing. It must not fall. */
  forEach(floors: readonly number[], visit: Visit): void {
    const { held, melds } = this.#target.position;
    [this.#floors, this.#limit, this.#visit] = [floors, floors.length - 1, visit];
    if (melds.length < 4) this.#addSets(0, this.#declaredBonus);
    else this.#addPair(summaryOf(this.#row(), this.#chosen, at(this.#chosen, 3)), this.#declaredBonus);
    if (melds.length > 1) return;
    for (const knits of KNIT_TRIOS) this.#with(knits, () => this.#finishKnitted());
    if (melds.length > 0) return;
    if (missingForSevenPairs(held) <= this.#limit)
      this.#choose(this.#pairs.groups, 7, 0, true, FAN["seven-pairs"].points);
    this.#addSingles(THIRTEEN_ORPHANS, FAN["thirteen-orphans"].points);
    for (const knitted of HONORS_AND_KNITTED)
      this.#addSingles(knitted, FAN["lesser-honors-and-knitted-tiles"].points);
  }

  #addSingles({ tiles, extras }: TileRequirement, points: number): void {
    this.#with(tiles, () => {
      const { groups, costs } = byCost(extras, (group) => this.#target.costOf(group));
      const count = 14 - tiles.length;
      if (countWhere(costs, (cost) => cost === 0) >= count - this.#limit)
        this.#choose(groups, count, 0, false, points);
    });
  }

  #row(): number {
    const chosen = this.#chosen;
    return rowOf((chosen[0] as Group).id, (chosen[1] as Group).id, (chosen[2] as Group).id);
  }

  #addSets(from: number, bonus: number): void {
    const [target, chosen] = [this.#target, this.#chosen];
    const left = 4 - chosen.length;
    if (target.distance + missingForSets(target.spare, left) > this.#limit) return;
    const { groups, costs } = this.#sets;
    const spent = target.distance + missingForSets(target.spare, 0);
    const row = left === 1 ? this.#row() : 0;
    for (let index = from; index < groups.length; index++) {
      if (spent + left * (costs[index] as number) > this.#limit) break;
      const set = groups[index] as Group;
      const distance = spent + target.costOf(set);
      if (distance > this.#limit) continue;
      const withSet = bonus + (this.#windBonuses[set.id] as number);
      const summary = left === 1 ? summaryOf(row, chosen, set) : 0;
      if (left === 1) {
        const floor = this.#floors[distance] as number;
        if (
          mostPoints(summary) + withSet + this.#pungBonus < floor &&
          !(mayBeChicken(summary) && floor <= CHICKEN_FLOOR)
        )
          continue;
      }
      target.add(set);
      chosen.push(set);
      if (left === 1) this.#addPair(summary, withSet);
      else this.#addSets(index, withSet);
      chosen.pop();
      target.takeBack();
    }
  }

  #addPair(summary: number, bonus: number): void {
    const target = this.#target;
    const { spare, wanted } = target;
    const { groups, costs } = this.#pairs;
    for (let index = 0; index < groups.length; index++) {
      if (target.distance + (costs[index] as number) > this.#limit) break;
      const pair = groups[index] as Group;
      const distance = target.distance + target.costOf(pair);
      if (distance > this.#limit) continue;
      const { tile } = pair;
      const inSets = (this.#owned[tile] as number) - (spare[tile] as number) + (wanted[tile] as number);
      const points = bonus + pointsWith(summary, pair, inSets);
      if ((points + this.#pungBonus || CHICKEN_FLOOR) < (this.#floors[distance] as number)) continue;
      target.add(pair);
      this.#visit(target, points);
      target.takeBack();
    }
  }

  #finishKnitted(): void {
    const addPair = (): void => this.#choose(this.#pairs.groups, 1, 0, false, FAN["knitted-straight"].points);
    if (this.#chosen.length > 0) addPair();
    else for (const set of this.#sets.groups) this.#with([set], addPair);
  }

  /** Goes on with all of these groups added, if they are near enough. */
  #with(groups: readonly Group[], next: () => void): void {
    const target = this.#target;
    const size = target.groups.length;
    for (const group of groups) {
      if (target.distance + target.costOf(group) > this.#limit) break;
      target.add(group);
    }
    if (target.groups.length === size + groups.length) next();
    target.keepFirst(size);
  }

  /** Visits each choice of `count` groups from a list that has its cheapest first. */
  #choose(groups: readonly Group[], count: number, from: number, repeats: boolean, points: number): void {
    const target = this.#target;
    if (count === 0) {
      this.#visit(target, points);
      return;
    }
    for (let index = from; index <= groups.length - (repeats ? 1 : count); index++) {
      const group = groups[index] as Group;
      const least = repeats ? count * (this.#pairs.costs[index] as number) : 0;
      if (target.distance + least > this.#limit) break;
      if (target.distance + target.costOf(group) > this.#limit) continue;
      target.add(group);
      this.#choose(groups, count - 1, index + Number(!repeats), repeats, points);
      target.takeBack();
    }
  }
}
