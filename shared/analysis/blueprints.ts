// Recipes, compiled for the search: each need as a list of groups, and each form of hand apart.
import { countWhere } from "../base/lists.ts";
import type { FanId } from "../scoring/fan.ts";
import type { Form } from "../shape/decompose.ts";
import { isKong, type Meld } from "../tiles/meld.ts";
import { KINDS, type Tile } from "../tiles/tile.ts";
import { type Group, KNIT_TRIOS, KONGS, PAIRS, SETS, setOf } from "./groups.ts";
import {
  dependsOnWinds,
  type GroupRecipe,
  type Need,
  recipesFor,
  type TileRecipe,
  type Winds,
} from "./recipes.ts";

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

export interface Blueprint {
  /** The nine tiles of a knitted straight, or none. */
  readonly knits: readonly Group[];
  /** How many it has beside those. */
  readonly sets: number;
  readonly pairs: number;
  readonly needs: readonly Need[];
  /** One for each need. */
  readonly slots: readonly Slot[];
  readonly freeSets: Slot;
  readonly freePairs: Slot;
  readonly barred: readonly Tile[];
}

export interface Blueprints {
  readonly ofGroups: readonly Blueprint[];
  readonly ofTiles: readonly TileRecipe[];
}

const FORMS: readonly (Pick<Blueprint, "knits" | "sets" | "pairs"> & { form: Form })[] = [
  { form: "sets", knits: [], sets: 4, pairs: 1 },
  { form: "seven-pairs", knits: [], sets: 0, pairs: 7 },
  ...KNIT_TRIOS.map((knits) => ({ form: "knitted-straight" as const, knits, sets: 1, pairs: 1 })),
];

const slots = new Map<string, Slot>();
const compiled = new Map<string, Blueprints>();

export function blueprintsFor(id: FanId, winds: Winds): Blueprints {
  const key = dependsOnWinds(id) ? `${id} ${winds.seat} ${winds.prevalent}` : id;
  let found = compiled.get(key);
  if (!found) {
    const recipes = recipesFor(id, winds);
    found = {
      ofGroups: recipes.filter((recipe) => "needs" in recipe).flatMap(compile),
      ofTiles: recipes.filter((recipe) => "tiles" in recipe),
    };
    compiled.set(key, found);
  }
  return found;
}

export function groupOf(meld: Meld): Group {
  return isKong(meld)
    ? (KONGS.find(({ kind, tile }) => kind === meld.kind && tile === meld.tile) as Group)
    : setOf(meld);
}

export function hasRoom(slots: readonly Slot[], sets: number, pairs: number): boolean {
  let [setsWanted, pairsWanted] = [0, 0];
  for (const { hasSets, hasPairs } of slots) {
    if (!hasPairs) setsWanted++;
    if (!hasSets) pairsWanted++;
  }
  return slots.length <= sets + pairs && setsWanted <= sets && pairsWanted <= pairs;
}

const PLAIN = [...SETS, ...PAIRS];

function compile({ needs: allNeeds, only, form: wanted }: GroupRecipe): Blueprint[] {
  const allowed = ({ tiles }: Group): boolean => !only || tiles.every(only);
  const slotFor = new Map(
    allNeeds.map((need) => {
      const fitting = (groups: readonly Group[]): Group[] =>
        groups.filter((group) => need(group, false) && allowed(group));
      const plain = fitting(PLAIN);
      // A kong is never nearer than its pung.
      return [need, slotOf(plain.length > 0 ? plain : fitting(KONGS))];
    }),
  );
  const [freeSets, freePairs] = [slotOf(SETS.filter(allowed)), slotOf(PAIRS.filter(allowed))];
  const barred = only ? KINDS.filter((tile) => !only(tile)) : [];
  return FORMS.flatMap(({ form, knits, sets, pairs }) => {
    if ((wanted ?? form) !== form || !knits.every(allowed)) return [];
    const needs = [...allNeeds];
    for (const knit of knits) {
      const met = needs.findIndex((need) => need(knit, false));
      if (met >= 0) needs.splice(met, 1);
    }
    const slots = needs.map((need) => slotFor.get(need) as Slot);
    return hasRoom(slots, sets, pairs)
      ? [{ knits, sets, pairs, needs, slots, freeSets, freePairs, barred }]
      : [];
  });
}

function slotOf(groups: readonly Group[]): Slot {
  const key = groups.map(({ id }) => id).join();
  const has = (wanted: string): number => countWhere(groups, ({ kind }) => kind === wanted);
  const slot = slots.get(key) ?? {
    id: slots.size,
    groups,
    repeats: has("chow") + has("pair") > 0,
    hasSets: has("pair") < groups.length,
    hasPairs: has("pair") > 0,
    hasAddedKongs: has("added-kong") > 0,
  };
  slots.set(key, slot);
  return slot;
}
