import { at, countWhere } from "../base/lists.ts";
import { FAN } from "../scoring/fan.ts";
import { missingForSets } from "../shape/set-distance.ts";
import { missingForSevenPairs } from "../shape/special-forms.ts";
import { meldTiles } from "../tiles/meld.ts";
import { type Counts, copiesOf, countTiles } from "../tiles/tile.ts";
import { byCost, Draft } from "./draft.ts";
import { type Group, KNIT_TRIOS, PAIRS, SETS, SINGLES, setOf } from "./groups.ts";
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
import { HONORS_AND_KNITTED, THIRTEEN_ORPHANS } from "./recipes.ts";

/** `points` are those of its tiles alone: none for concealment, the wait, or how the last tile comes. */
export type Visit = (draft: Draft, points: number) => void;

/** A hand with no points at all is a Chicken Hand, and is listed wherever this few points would be. */
const CHICKEN_RANK = 5;

/** Lists the complete hands that a position could become. */
export class Targets {
  readonly #draft: Draft;
  readonly #sets: ReturnType<typeof byCost>;
  readonly #pairs: ReturnType<typeof byCost>;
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
    const draft = new Draft(position);
    this.#draft = draft;
    this.#sets = byCost(SETS, (group) => draft.costOf(group));
    this.#pairs = byCost(PAIRS, (group) => draft.costOf(group));
    this.#chosen = melds.map(setOf);
    this.#owned = countTiles(melds.flatMap(meldTiles)).map((copies, tile) => copies + copiesOf(held, tile));
    this.#windBonuses = windBonuses(position);
    this.#declaredBonus = this.#chosen.reduce(
      (total, { id }) => total + at(this.#windBonuses, id),
      kongPoints(position),
    );
    const pungs =
      countWhere(held, (copies) => copies > 2) + countWhere(melds, ({ kind }) => kind === "concealed-kong");
    this.#pungBonus = at(CONCEALED_PUNG_POINTS, pungs);
  }

  /** `floors` gives, for each distance up to the furthest wanted, the fewest points worth listing. It must not fall. */
  forEach(floors: readonly number[], visit: Visit): void {
    const { held, melds } = this.#draft.position;
    [this.#floors, this.#limit, this.#visit] = [floors, floors.length - 1, visit];
    if (melds.length < 4) this.#addSets(0, this.#declaredBonus);
    else this.#addPair(summaryOf(this.#row(), this.#chosen, at(this.#chosen, 3)), this.#declaredBonus);
    if (melds.length > 1) return;
    for (const knits of KNIT_TRIOS) this.#with(knits, () => this.#finishKnitted());
    if (melds.length > 0) return;
    if (missingForSevenPairs(held) <= this.#limit)
      this.#choose(this.#pairs.groups, 7, 0, true, FAN["seven-pairs"].points);
    for (const recipe of [THIRTEEN_ORPHANS, ...HONORS_AND_KNITTED]) {
      const { points } =
        FAN[recipe === THIRTEEN_ORPHANS ? "thirteen-orphans" : "lesser-honors-and-knitted-tiles"];
      this.#with(
        recipe.tiles.map((tile) => at(SINGLES, tile)),
        () => {
          const extras = byCost(
            recipe.extras.map((tile) => at(SINGLES, tile)),
            (group) => this.#draft.costOf(group),
          );
          const count = 14 - recipe.tiles.length;
          if (countWhere(extras.costs, (cost) => cost === 0) >= count - this.#limit)
            this.#choose(extras.groups, count, 0, false, points);
        },
      );
    }
  }

  #row(): number {
    const chosen = this.#chosen;
    return rowOf((chosen[0] as Group).id, (chosen[1] as Group).id, (chosen[2] as Group).id);
  }

  #addSets(from: number, bonus: number): void {
    const [draft, chosen] = [this.#draft, this.#chosen];
    const left = 4 - chosen.length;
    if (draft.distance + missingForSets(draft.spare, left) > this.#limit) return;
    const { groups, costs } = this.#sets;
    const spent = draft.distance + missingForSets(draft.spare, 0);
    const row = left === 1 ? this.#row() : 0;
    for (
      let index = from;
      index < groups.length && spent + left * (costs[index] as number) <= this.#limit;
      index++
    ) {
      const set = groups[index] as Group;
      const distance = spent + draft.costOf(set);
      if (distance > this.#limit) continue;
      const withSet = bonus + (this.#windBonuses[set.id] as number);
      const summary = left === 1 ? summaryOf(row, chosen, set) : 0;
      if (left === 1) {
        const floor = this.#floors[distance] as number;
        if (
          mostPoints(summary) + withSet + this.#pungBonus < floor &&
          !(mayBeChicken(summary) && floor <= CHICKEN_RANK)
        )
          continue;
      }
      draft.add(set);
      chosen.push(set);
      if (left === 1) this.#addPair(summary, withSet);
      else this.#addSets(index, withSet);
      chosen.pop();
      draft.takeBack();
    }
  }

  #addPair(summary: number, bonus: number): void {
    const draft = this.#draft;
    const { spare, wanted } = draft;
    const { groups, costs } = this.#pairs;
    for (
      let index = 0;
      index < groups.length && draft.distance + (costs[index] as number) <= this.#limit;
      index++
    ) {
      const pair = groups[index] as Group;
      const distance = draft.distance + draft.costOf(pair);
      if (distance > this.#limit) continue;
      const { tile } = pair;
      const points =
        bonus +
        pointsWith(
          summary,
          pair,
          (this.#owned[tile] as number) - (spare[tile] as number) + (wanted[tile] as number),
        );
      if ((points + this.#pungBonus || CHICKEN_RANK) < (this.#floors[distance] as number)) continue;
      draft.add(pair);
      this.#visit(draft, points);
      draft.takeBack();
    }
  }

  #finishKnitted(): void {
    const addPair = (): void => this.#choose(this.#pairs.groups, 1, 0, false, FAN["knitted-straight"].points);
    if (this.#chosen.length > 0) addPair();
    else for (const set of this.#sets.groups) this.#with([set], addPair);
  }

  /** Goes on with all of these groups in the draft, if they are near enough. */
  #with(groups: readonly Group[], next: () => void): void {
    const draft = this.#draft;
    const size = draft.groups.length;
    for (const group of groups) {
      if (draft.distance + draft.costOf(group) > this.#limit) break;
      draft.add(group);
    }
    if (draft.groups.length === size + groups.length) next();
    while (draft.groups.length > size) draft.takeBack();
  }

  /** Visits each choice of `count` groups from a list that has its cheapest first. */
  #choose(groups: readonly Group[], count: number, from: number, repeats: boolean, points: number): void {
    const draft = this.#draft;
    if (count === 0) {
      this.#visit(draft, points);
      return;
    }
    for (let index = from; index <= groups.length - (repeats ? 1 : count); index++) {
      const group = groups[index] as Group;
      const least = repeats ? count * (this.#pairs.costs[index] as number) : 0;
      if (draft.distance + least > this.#limit) break;
      if (draft.distance + draft.costOf(group) > this.#limit) continue;
      draft.add(group);
      this.#choose(groups, count - 1, index + Number(!repeats), repeats, points);
      draft.takeBack();
    }
  }
}
