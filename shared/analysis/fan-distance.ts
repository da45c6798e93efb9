import type { FanId } from "../scoring/fan.ts";
import { missingForSets } from "../shape/set-distance.ts";
import { COPIES, copiesOf, KIND_COUNT } from "../tiles/tile.ts";
import { requirementsFor, TILE_FAN } from "./fan-requirements.ts";
import { countKind, GROUPS, type Group, groupOf } from "./groups.ts";
import type { Position } from "./position.ts";
import { type GroupRequirement, hasRoom, type Slot, type TileRequirement } from "./requirement.ts";
import { type ByCost, byCost, MAX_DISTANCE, OUT_OF_REACH, type Target, TargetBuilder } from "./target.ts";

export interface FanDistance {
  readonly id: FanId;
  /** The fewest tiles still to be drawn or claimed. */
  readonly distance: number;
  /** A target at that distance which holds the fan. */
  readonly pattern: Target;
}

/** For each fan that depends on the tiles and can be reached within so many tiles, in the order of the fan table. */
export function fanDistances(position: Position, within = MAX_DISTANCE): FanDistance[] {
  const search = new NearestSearch(position);
  return TILE_FAN.flatMap((id) => {
    const pattern = search.nearest(id, within);
    return pattern ? [{ id, distance: pattern.missing.length, pattern }] : [];
  });
}

/** A requirement with the declared melds put into it. */
interface Start {
  readonly requirement: GroupRequirement;
  readonly slots: readonly Slot[];
  readonly sets: number;
  /** No hand made from it is nearer. */
  bound: number;
}

/** Iterative deepening: tries each requirement within a budget, which rises to the least that any was over it. */
class NearestSearch {
  readonly #position: Position;
  readonly #target: TargetBuilder;
  readonly #declared: readonly Group[];
  /** Each can become a kong without taking the place of another set. */
  readonly #claimedPungs: number;
  /** By group, with no other group chosen. */
  readonly #costs: readonly number[];
  readonly #sorted: ByCost[] = [];
  #start!: Start;
  #budget = 0;
  #leastOver = 0;
  #found: Target | undefined;

  constructor(position: Position) {
    this.#position = position;
    this.#target = new TargetBuilder(position);
    this.#declared = position.melds.map(groupOf);
    this.#claimedPungs = countKind(position.melds, "pung");
    this.#costs = GROUPS.map((group) => (this.#canBeMade(group) ? this.#target.costOf(group) : OUT_OF_REACH));
  }

  nearest(id: FanId, within: number): Target | undefined {
    let best: Target | undefined;
    const starts: Start[] = [];
    for (const requirement of requirementsFor(id, this.#position)) {
      if ("slots" in requirement) this.#begin(requirement, starts);
      else best = this.#fromTiles(requirement, best?.missing.length ?? within + 1) ?? best;
    }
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

  #fromTiles({ tiles, extras }: TileRequirement, toBeat: number): Target | undefined {
    if (this.#declared.length > 0) return undefined;
    const target = this.#target;
    const addAt = (cost: number, single: Group): boolean => {
      const fits = target.groups.length < 14 && target.costOf(single) === cost;
      if (fits) target.add(single);
      return fits;
    };
    if (tiles.every((tile) => addAt(0, tile) || addAt(1, tile))) {
      for (const tile of extras.filter((tile) => !addAt(0, tile))) addAt(1, tile);
    }
    const found = target.groups.length === 14 && target.distance < toBeat ? target.build() : undefined;
    target.keepFirst(0);
    return found;
  }

  /** The tests of one requirement are equal or have no group in common, so a meld may take the first that it meets. */
  #begin(requirement: GroupRequirement, starts: Start[]): void {
    let { slots, tests } = requirement;
    const sets = requirement.sets - this.#declared.length;
    if (sets < 0) return;
    for (const meld of this.#declared) {
      if (meld.tiles.some((tile) => requirement.barred.includes(tile))) return;
      const met = tests.findIndex((test) => test(meld, meld.kind !== "concealed-kong"));
      if (met >= 0) [slots, tests] = [slots.toSpliced(met, 1), tests.toSpliced(met, 1)];
    }
    if (this.#declared.length > 0) {
      const addedKongs = slots.some(({ hasAddedKongs }) => hasAddedKongs) ? this.#claimedPungs : 0;
      if (!hasRoom(slots, sets + addedKongs, requirement.pairs)) return;
    }
    let bound = this.#leastFor(slots, 0, 0);
    for (const { id } of requirement.knits) bound += this.#costs[id] as number;
    if (bound < OUT_OF_REACH) starts.push({ requirement, slots, sets, bound });
  }

  #try(start: Start, budget: number): boolean {
    const { knits, barred, pairs } = start.requirement;
    const target = this.#target;
    this.#start = start;
    this.#budget = budget;
    this.#leastOver = OUT_OF_REACH;
    // Tiles that the fan bars would only loosen the bounds.
    for (const tile of barred) target.spare[tile] = 0;
    for (const knit of knits) target.add(knit);
    const found = this.#fill(0, start.sets, pairs, undefined, 0);
    target.keepFirst(0);
    if (barred.length > 0) target.spare.set(this.#position.held);
    start.bound = this.#leastOver;
    return found;
  }

  /** Equal slots are filled in the order of their list, so that no hand is tried twice. */
  #fill(depth: number, sets: number, pairs: number, before: Slot | undefined, from: number): boolean {
    const { slots, requirement } = this.#start;
    const target = this.#target;
    const least = pairs > 1 ? this.#missingForPairs(pairs) : missingForSets(target.spare, sets, pairs);
    if (this.#isOver(target.distance + least)) return false;
    if (depth >= slots.length && sets + pairs === 0) {
      this.#found = target.build();
      return true;
    }
    const slot = slots[depth] ?? (sets > 0 ? requirement.freeSets : requirement.freePairs);
    const { groups, costs } = this.#listOf(slot);
    const free =
      depth < slots.length && !slot.repeats ? this.#missingBeside(slots.length - depth, sets, pairs) : 0;
    for (let index = slot === before && depth !== slots.length ? from : 0; index < groups.length; index++) {
      const rest =
        depth < slots.length
          ? free + this.#leastFor(slots, depth, index)
          : (sets || pairs) * (costs[index] as number);
      if (this.#isOver(target.distance + rest)) break;
      const group = groups[index] as Group;
      const isPair = group.kind === "pair";
      const [setsLeft, pairsLeft] = [
        sets - Number(!isPair && group.kind !== "added-kong"),
        pairs - Number(isPair),
      ];
      if (setsLeft < 0 || pairsLeft < 0 || this.#isOver(target.distance + target.costOf(group))) continue;
      target.add(group);
      if (this.#fill(depth + 1, setsLeft, pairsLeft, slot, index)) return true;
      target.takeBack();
    }
    return false;
  }

  /** A lower bound for the groups that are free, where each of so many slots is taken to be a set. */
  #missingBeside(slots: number, sets: number, pairs: number): number {
    const pairIsFree = pairs === 1 && !this.#start.slots.some(({ hasPairs }) => hasPairs);
    return missingForSets(this.#target.spare, Math.max(0, sets - slots), Number(pairIsFree));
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

  #listOf(slot: Slot): ByCost {
    const list = this.#sorted[slot.id] ?? byCost(slot.groups, ({ id }) => this.#costs[id] as number);
    this.#sorted[slot.id] = list;
    return list;
  }

  #missingForPairs(wanted: number): number {
    const { spare, wanted: taken, position } = this.#target;
    let [pairs, singles] = [0, 0];
    for (let tile = 0; tile < KIND_COUNT; tile++) {
      pairs += copiesOf(spare, tile) >> 1;
      if (copiesOf(position.unseen, tile) > copiesOf(taken, tile)) singles += copiesOf(spare, tile) & 1;
    }
    const lacking = Math.max(0, wanted - pairs);
    return 2 * lacking - Math.min(singles, lacking);
  }
}
