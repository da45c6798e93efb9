import { countWhere } from "../base/lists.ts";
import type { FanId } from "../scoring/fan.ts";
import { missingForSets } from "../shape/set-distance.ts";
import { COPIES, copiesOf, KIND_COUNT } from "../tiles/tile.ts";
import { type Blueprint, blueprintsFor, groupOf, hasRoom, type Slot } from "./blueprints.ts";
import { byCost, Draft, MAX_DISTANCE, OUT_OF_REACH, type Pattern } from "./draft.ts";
import { GROUPS, type Group, SINGLES } from "./groups.ts";
import type { Position } from "./position.ts";
import { TILE_FAN, type TileRecipe } from "./recipes.ts";

export interface FanDistance {
  readonly id: FanId;
  /** The fewest tiles still to be drawn or claimed. */
  readonly distance: number;
  readonly pattern: Pattern;
}

/** For each fan that depends on the tiles and can be reached within so many tiles, in the order of the fan table. */
export function fanDistances(position: Position, within = MAX_DISTANCE): FanDistance[] {
  const search = new Search(position);
  return TILE_FAN.flatMap((id) => {
    const pattern = search.nearest(id, within);
    return pattern ? [{ id, distance: pattern.missing.length, pattern }] : [];
  });
}

/** A blueprint with the declared melds put into it. */
interface Start {
  readonly blueprint: Blueprint;
  readonly slots: readonly Slot[];
  readonly sets: number;
  /** No hand made from it is nearer. */
  bound: number;
}

/** Iterative deepening: tries each blueprint within a budget, which rises to the least that any was over it. */
class Search {
  readonly #position: Position;
  readonly #draft: Draft;
  readonly #declared: readonly Group[];
  /** Each can become a kong without taking the place of another set. */
  readonly #claimedPungs: number;
  /** By group, with nothing else in the draft. */
  readonly #costs: readonly number[];
  readonly #sorted: ReturnType<typeof byCost>[] = [];
  #start!: Start;
  #budget = 0;
  #leastOver = 0;
  #found: Pattern | undefined;

  constructor(position: Position) {
    this.#position = position;
    this.#draft = new Draft(position);
    this.#declared = position.melds.map(groupOf);
    this.#claimedPungs = countWhere(position.melds, ({ kind }) => kind === "pung");
    this.#costs = GROUPS.map((group) => (this.#canBeMade(group) ? this.#draft.costOf(group) : OUT_OF_REACH));
  }

  nearest(id: FanId, within: number): Pattern | undefined {
    const { ofGroups, ofTiles } = blueprintsFor(id, this.#position);
    let best: Pattern | undefined;
    for (const recipe of ofTiles) best = this.#fromTiles(recipe, best?.missing.length ?? within + 1) ?? best;
    const starts: Start[] = [];
    for (const blueprint of ofGroups) this.#begin(blueprint, starts);
    for (let budget = 0, next = 0; budget < (best?.missing.length ?? within + 1); budget = next) {
      next = OUT_OF_REACH;
      for (const start of starts) {
        if (start.bound <= budget && this.#try(start, budget)) return this.#found;
        next = Math.min(next, start.bound);
      }
    }
    return best;
  }

  #canBeMade({ kind, tile }: Group): boolean {
    const { held, melds } = this.#position;
    if (kind === "added-kong") return melds.some((meld) => meld.kind === "pung" && meld.tile === tile);
    return kind !== "kong" || copiesOf(held, tile) < COPIES;
  }

  #fromTiles({ tiles, extras }: TileRecipe, toBeat: number): Pattern | undefined {
    if (this.#declared.length > 0) return undefined;
    const draft = this.#draft;
    const addAt = (cost: number, single = SINGLES[0] as Group): boolean => {
      const fits = draft.groups.length < 14 && draft.costOf(single) === cost;
      if (fits) draft.add(single);
      return fits;
    };
    if (tiles.every((tile) => addAt(0, SINGLES[tile]) || addAt(1, SINGLES[tile]))) {
      for (const tile of extras.filter((tile) => !addAt(0, SINGLES[tile]))) addAt(1, SINGLES[tile]);
    }
    const pattern = draft.groups.length === 14 && draft.distance < toBeat ? draft.pattern() : undefined;
    while (draft.groups.length > 0) draft.takeBack();
    return pattern;
  }

  /** The needs of one recipe are equal or have no group in common, so a meld may take the first that it meets. */
  #begin(blueprint: Blueprint, starts: Start[]): void {
    let { slots, needs } = blueprint;
    const sets = blueprint.sets - this.#declared.length;
    if (sets < 0) return;
    for (const meld of this.#declared) {
      if (meld.tiles.some((tile) => blueprint.barred.includes(tile))) return;
      const met = needs.findIndex((need) => need(meld, meld.kind !== "concealed-kong"));
      if (met >= 0) [slots, needs] = [slots.toSpliced(met, 1), needs.toSpliced(met, 1)];
    }
    if (
      this.#declared.length > 0 &&
      !hasRoom(
        slots,
        sets + (slots.some(({ hasAddedKongs }) => hasAddedKongs) ? this.#claimedPungs : 0),
        blueprint.pairs,
      )
    )
      return;
    let bound = this.#leastFor(slots, 0, 0);
    for (const { id } of blueprint.knits) bound += this.#costs[id] as number;
    if (bound < OUT_OF_REACH) starts.push({ blueprint, slots, sets, bound });
  }

  #try(start: Start, budget: number): boolean {
    const { knits, barred, pairs } = start.blueprint;
    const draft = this.#draft;
    this.#start = start;
    this.#budget = budget;
    this.#leastOver = OUT_OF_REACH;
    // Tiles that the fan bars would only loosen the bounds.
    for (const tile of barred) draft.spare[tile] = 0;
    for (const knit of knits) draft.add(knit);
    const found = this.#fill(0, start.sets, pairs, undefined, 0);
    while (draft.groups.length > 0) draft.takeBack();
    if (barred.length > 0) draft.spare.set(this.#position.held);
    start.bound = this.#leastOver;
    return found;
  }

  /** Equal slots are filled in the order of their list, so that no hand is tried twice. */
  #fill(depth: number, sets: number, pairs: number, before: Slot | undefined, from: number): boolean {
    const { slots, blueprint } = this.#start;
    const draft = this.#draft;
    if (
      this.#isOver(
        draft.distance +
          (pairs > 1 ? this.#missingForPairs(pairs) : missingForSets(draft.spare, sets, pairs)),
      )
    )
      return false;
    if (depth >= slots.length && sets + pairs === 0) {
      this.#found = draft.pattern();
      return true;
    }
    const slot = slots[depth] ?? (sets > 0 ? blueprint.freeSets : blueprint.freePairs);
    const { groups, costs } = this.#listOf(slot);
    const free =
      depth < slots.length && !slot.repeats ? this.#missingBeside(slots.length - depth, sets, pairs) : 0;
    for (let index = slot === before && depth !== slots.length ? from : 0; index < groups.length; index++) {
      const rest =
        depth < slots.length
          ? free + this.#leastFor(slots, depth, index)
          : (sets || pairs) * (costs[index] as number);
      if (this.#isOver(draft.distance + rest)) break;
      const group = groups[index] as Group;
      const isPair = group.kind === "pair";
      const [setsLeft, pairsLeft] = [
        sets - Number(!isPair && group.kind !== "added-kong"),
        pairs - Number(isPair),
      ];
      if (setsLeft < 0 || pairsLeft < 0 || this.#isOver(draft.distance + draft.costOf(group))) continue;
      draft.add(group);
      if (this.#fill(depth + 1, setsLeft, pairsLeft, slot, index)) return true;
      draft.takeBack();
    }
    return false;
  }

  /** A lower bound for the groups that are free, where each of so many slots is taken to be a set. */
  #missingBeside(slots: number, sets: number, pairs: number): number {
    const pairIsFree = pairs === 1 && !this.#start.slots.some(({ hasPairs }) => hasPairs);
    return missingForSets(this.#draft.spare, Math.max(0, sets - slots), Number(pairIsFree));
  }

  #isOver(distance: number): boolean {
    if (distance <= this.#budget) return false;
    if (distance < this.#leastOver) this.#leastOver = distance;
    return true;
  }

  /** A lower bound for the slots from `depth` on, where the first of them starts at `index` in its list. */
  #leastFor(slots: readonly Slot[], depth: number, index: number): number {
    let least = 0;
    for (let place = depth, next = index; place < slots.length; place++) {
      const slot = slots[place] as Slot;
      least += this.#listOf(slot).costs[next] ?? OUT_OF_REACH;
      next = slots[place + 1] === slot ? next + Number(!slot.repeats) : 0;
    }
    return least;
  }

  #listOf(slot: Slot): ReturnType<typeof byCost> {
    const list = this.#sorted[slot.id] ?? byCost(slot.groups, ({ id }) => this.#costs[id] as number);
    this.#sorted[slot.id] = list;
    return list;
  }

  #missingForPairs(wanted: number): number {
    const { spare, wanted: taken, position } = this.#draft;
    let [pairs, singles] = [0, 0];
    for (let tile = 0; tile < KIND_COUNT; tile++) {
      pairs += copiesOf(spare, tile) >> 1;
      if (copiesOf(position.unseen, tile) > copiesOf(taken, tile)) singles += copiesOf(spare, tile) & 1;
    }
    const lacking = Math.max(0, wanted - pairs);
    return 2 * lacking - Math.min(singles, lacking);
  }
}
