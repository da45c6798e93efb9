// What a hand must be made of to hold a fan, in the form that the search for the nearest such hand reads.
import type { Form } from "../../shape/decompose.ts";
import { KINDS, type Tile } from "../../tiles/tile.ts";
import { NO_KINDS } from "../targets/builder.ts";
import { countKind, type Group, KNIT_TRIOS, KONGS, PAIRS, SETS, type Singles } from "../targets/groups.ts";

export type TileTest = (tile: Tile) => boolean;
/** `claimed` is true of a meld that is on the table already, unless it is a concealed kong. */
export type GroupTest = (group: Group, claimed?: boolean) => boolean;

/** The groups that can fill one place in a hand. Equal lists are one object. */
export interface Slot {
  readonly id: number;
  readonly groups: readonly Group[];
  /** Whether one of its groups can be used twice. */
  readonly repeats: boolean;
  readonly hasSets: boolean;
  readonly hasPairs: boolean;
  readonly hasAddedKongs: boolean;
}

/** A hand of one form, in which each test is passed by a group of its own, and the other groups are free. */
export interface GroupRequirement {
  /** The nine tiles of a knitted straight, or none. */
  readonly knits: readonly Group[];
  /** How many it has beside those. */
  readonly sets: number;
  readonly pairs: number;
  readonly tests: readonly GroupTest[];
  /** One for each test. */
  readonly slots: readonly Slot[];
  readonly freeSets: Slot;
  readonly freePairs: Slot;
  readonly barred: readonly Tile[];
}

export type Requirement = GroupRequirement | Singles;

const FORMS = [
  { form: "sets", knits: [], sets: 4, pairs: 1 },
  { form: "seven-pairs", knits: [], sets: 0, pairs: 7 },
  ...KNIT_TRIOS.map((knits) => ({ form: "knitted-straight", knits, sets: 1, pairs: 1 })),
];
const PLAIN = [...SETS, ...PAIRS];
/** More than all fan have between them. */
export const MOST_SLOTS = 512;
const knownSlots = new Map<string, Slot>();

/** One requirement for each form that has room for such groups, and has `only` such tiles. */
export function withGroups(
  allTests: readonly GroupTest[],
  { only, form: wanted }: { only?: TileTest; form?: Form } = {},
): GroupRequirement[] {
  const allowed = ({ tiles }: Group): boolean => !only || tiles.every(only);
  const slotFor = new Map(
    allTests.map((test) => {
      const fits = (group: Group): boolean => test(group) && allowed(group);
      // A kong is never nearer than its pung.
      return [test, slotOf((PLAIN.some(fits) ? PLAIN : KONGS).filter(fits))];
    }),
  );
  const [freeSets, freePairs] = [slotOf(SETS.filter(allowed)), slotOf(PAIRS.filter(allowed))];
  const barred = only ? KINDS.filter((tile) => !only(tile)) : NO_KINDS;
  return FORMS.flatMap(({ form, knits, sets, pairs }) => {
    if ((wanted ?? form) !== form || !knits.every(allowed)) return [];
    const tests = [...allTests];
    for (const knit of knits) {
      const met = tests.findIndex((test) => test(knit));
      if (met >= 0) tests.splice(met, 1);
    }
    const slots = tests.map((test) => slotFor.get(test) as Slot);
    return hasRoom(slots, sets, pairs)
      ? [{ knits, sets, pairs, tests, slots, freeSets, freePairs, barred }]
      : [];
  });
}

/** What is left of a requirement once the declared melds are put into it, if it has room for them. */
export function afterMelds(
  requirement: GroupRequirement,
  melds: readonly Group[],
): GroupRequirement | undefined {
  let { slots, tests } = requirement;
  const sets = requirement.sets - melds.length;
  if (sets < 0) return undefined;
  // The tests of one requirement are equal or have no group in common, so a meld may take the first that it meets.
  for (const meld of melds) {
    if (meld.tiles.some((tile) => requirement.barred.includes(tile))) return undefined;
    const met = tests.findIndex((test) => test(meld, meld.kind !== "concealed-kong"));
    if (met >= 0) [slots, tests] = [slots.toSpliced(met, 1), tests.toSpliced(met, 1)];
  }
  // A claimed pung can become a kong without taking the place of another set.
  const addedKongs = slots.some(({ hasAddedKongs }) => hasAddedKongs) ? countKind(melds, "pung") : 0;
  const { knits, pairs, freeSets, freePairs, barred } = requirement;
  return hasRoom(slots, sets + addedKongs, pairs)
    ? { knits, sets, pairs, tests, slots, freeSets, freePairs, barred }
    : undefined;
}

function hasRoom(slots: readonly Slot[], sets: number, pairs: number): boolean {
  let [setsWanted, pairsWanted] = [0, 0];
  for (const { hasSets, hasPairs } of slots) {
    if (!hasPairs) setsWanted++;
    if (!hasSets) pairsWanted++;
  }
  return slots.length <= sets + pairs && setsWanted <= sets && pairsWanted <= pairs;
}

function slotOf(groups: readonly Group[]): Slot {
  const key = groups.map(({ id }) => id).join();
  const slot = knownSlots.get(key) ?? {
    id: knownSlots.size,
    groups,
    repeats: countKind(groups, "chow") + countKind(groups, "pair") > 0,
    hasSets: countKind(groups, "pair") < groups.length,
    hasPairs: countKind(groups, "pair") > 0,
    hasAddedKongs: countKind(groups, "added-kong") > 0,
  };
  if (slot.id >= MOST_SLOTS) throw new RangeError("MOST_SLOTS is too low");
  knownSlots.set(key, slot);
  return slot;
}
