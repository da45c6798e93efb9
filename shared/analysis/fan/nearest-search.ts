// Finds the nearest target that meets a fan's requirements.
import { COPIES, copiesOf } from "../../tiles/tile.ts";
import type { Position } from "../position.ts";
import { BUILDER } from "../targets/builder.ts";
import { GROUPS, type Group, type Singles } from "../targets/groups.ts";
import { type ByCost, byCost, OUT_OF_REACH } from "../targets/target.ts";
import { type GroupRequirement, MOST_SLOTS, type Requirement, type Slot } from "./requirement.ts";

// V8 compiles in a module's own constants, but not its imports.
const builder = BUILDER;
/** By group: its cost with no other group chosen. By slot: the least of those. */
const groupCosts = new Uint8Array(GROUPS.length);
const cheapest = new Uint8Array(MOST_SLOTS);
const UNKNOWN = 255;

/**
 * Iterative deepening: tries each requirement within a budget, which rises to the least that any was over it.
 * It starts the builder, and can be used only until another search does.
 */
export class NearestSearch {
  readonly #position: Position;
  /** By slot. */
  readonly #sorted: (ByCost | undefined)[] = new Array(MOST_SLOTS);
  /** Lower bounds for any hand of these forms. */
  readonly #toSets: number;
  readonly #toSevenPairs: number;
  #requirement!: GroupRequirement;
  #budget = 0;
  #leastOver = 0;

  constructor(position: Position) {
    this.#position = position;
    builder.start(position);
    for (const group of GROUPS)
      groupCosts[group.id] = this.#canBeMade(group) ? builder.costOf(group) : OUT_OF_REACH;
    cheapest.fill(UNKNOWN);
    this.#toSets = builder.leastFor(4 - position.melds.length, 1);
    this.#toSevenPairs = this.#leastForPairs(7);
  }

  /** Leaves the nearest target that meets one of them in the builder, if one is within so many tiles. */
  find(requirements: readonly Requirement[], within: number): boolean {
    let toBeat = within + 1;
    let nearest: Singles | undefined;
    // No target that meets one of these is nearer than its bound.
    const open: GroupRequirement[] = [];
    const bounds: number[] = [];
    for (const requirement of requirements) {
      if ("slots" in requirement) {
        const bound = this.#boundOf(requirement);
        if (bound >= toBeat) continue;
        open.push(requirement);
        bounds.push(bound);
      } else if (this.#addSingles(requirement, toBeat)) {
        toBeat = builder.distance;
        nearest = requirement;
      }
    }
    for (let budget = 0, next = 0; budget < toBeat; budget = next) {
      next = OUT_OF_REACH;
      for (let index = 0; index < bounds.length; index++) {
        if ((bounds[index] as number) <= budget) {
          if (this.#try(open[index] as GroupRequirement, budget)) return true;
          bounds[index] = this.#leastOver;
        }
        next = Math.min(next, bounds[index] as number);
      }
    }
    return nearest !== undefined && this.#addSingles(nearest, OUT_OF_REACH);
  }

  #canBeMade({ kind, tile }: Group): boolean {
    const { held, melds } = this.#position;
    if (kind === "added-kong") return melds.some((meld) => meld.kind === "pung" && meld.tile === tile);
    return kind !== "kong" || copiesOf(held, tile) < COPIES;
  }

  #addSingles({ tiles, extras }: Singles, toBeat: number): boolean {
    const isHeld = ({ tile }: Group): boolean => copiesOf(this.#position.held, tile) > 0;
    if (14 - tiles.filter(isHeld).length - extras.filter(isHeld).length >= toBeat) return false;
    builder.restart();
    const addAt = (cost: number, single: Group): boolean => {
      const fits = builder.size < 14 && builder.costOf(single) === cost;
      if (fits) builder.add(single);
      return fits;
    };
    if (!tiles.every((tile) => addAt(0, tile) || addAt(1, tile))) return false;
    for (const tile of extras.filter((tile) => !addAt(0, tile))) addAt(1, tile);
    return builder.size === 14 && builder.distance < toBeat;
  }

  #boundOf({ slots, knits, pairs }: GroupRequirement): number {
    let bound = 0;
    for (let place = 0; place < slots.length; place++) bound += this.#cheapestOf(slots[place] as Slot);
    for (let place = 0; place < knits.length; place++)
      bound += groupCosts[(knits[place] as Group).id] as number;
    return knits.length > 0 ? bound : Math.max(bound, pairs > 1 ? this.#toSevenPairs : this.#toSets);
  }

  #cheapestOf({ id, groups }: Slot): number {
    if (cheapest[id] === UNKNOWN) {
      let least = OUT_OF_REACH;
      for (const group of groups) least = Math.min(least, groupCosts[group.id] as number);
      cheapest[id] = least;
    }
    return cheapest[id] as number;
  }

  #try(requirement: GroupRequirement, budget: number): boolean {
    this.#requirement = requirement;
    this.#budget = budget;
    this.#leastOver = OUT_OF_REACH;
    // Tiles that the fan bars would only loosen the bounds.
    builder.restart(requirement.barred);
    for (const knit of requirement.knits) builder.add(knit);
    return this.#fill(0, requirement.sets, requirement.pairs, undefined, 0);
  }

  /** Equal slots are filled in the order of their list, so that no hand is tried twice. */
  #fill(depth: number, sets: number, pairs: number, before: Slot | undefined, from: number): boolean {
    const { slots, freeSets, freePairs } = this.#requirement;
    const { distance } = builder;
    if (this.#isOver(distance + (pairs > 1 ? this.#leastForPairs(pairs) : builder.leastFor(sets, pairs))))
      return false;
    const isFree = depth >= slots.length;
    if (isFree && sets + pairs === 0) return true;
    const slot = isFree ? (sets > 0 ? freeSets : freePairs) : (slots[depth] as Slot);
    const { groups, costs } = this.#listOf(slot);
    const beside = isFree || slot.repeats ? 0 : this.#leastBeside(slots.length - depth, sets, pairs);
    for (let index = slot === before && depth !== slots.length ? from : 0; index < groups.length; index++) {
      const rest = isFree
        ? (sets || pairs) * (costs[index] as number)
        : beside + this.#leastFor(slots, depth, index);
      if (this.#isOver(distance + rest)) break;
      const group = groups[index] as Group;
      const setsLeft = group.size > 2 ? sets - 1 : sets;
      const pairsLeft = group.size === 2 ? pairs - 1 : pairs;
      if (setsLeft < 0 || pairsLeft < 0 || this.#isOver(distance + builder.costOf(group))) continue;
      builder.add(group);
      if (this.#fill(depth + 1, setsLeft, pairsLeft, slot, index)) return true;
      builder.takeBack(group);
    }
    return false;
  }

  /** A lower bound for the groups that are free, where each of so many slots is taken to be a set. */
  #leastBeside(slots: number, sets: number, pairs: number): number {
    const pairIsFree = pairs === 1 && !this.#requirement.slots.some(({ hasPairs }) => hasPairs);
    return builder.leastFor(Math.max(0, sets - slots), pairIsFree ? 1 : 0);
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
      const { costs } = this.#listOf(slot);
      least += next < costs.length ? (costs[next] as number) : OUT_OF_REACH;
      next = place + 1 < slots.length && slots[place + 1] === slot ? (slot.repeats ? next : next + 1) : 0;
    }
    return least;
  }

  #listOf(slot: Slot): ByCost {
    return this.#sorted[slot.id] ?? this.#sort(slot);
  }

  #sort(slot: Slot): ByCost {
    this.#sorted[slot.id] = byCost(slot.groups, ({ id }) => groupCosts[id] as number);
    return this.#sorted[slot.id] as ByCost;
  }

  #leastForPairs(wanted: number): number {
    const { held, unseen } = this.#position;
    let pairs = 0;
    let singles = 0;
    for (const tile of builder.kinds) {
      const spare = Math.max(0, copiesOf(held, tile) - builder.copiesOf(tile));
      pairs += spare >> 1;
      if (copiesOf(unseen, tile) > 0) singles += spare & 1;
    }
    const lacking = Math.max(0, wanted - pairs);
    return 2 * lacking - Math.min(singles, lacking);
  }
}
