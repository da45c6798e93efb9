// Tiles pushed about face down with the palm. docs/shuffles.md gives the model. Stored walls depend on every number here.
import { z } from "zod";
import { at } from "../base/lists.ts";
import { WALL_SIZE } from "./piles.ts";
import type { Shuffler } from "./random.ts";
import { fromOneTo, type ShuffleMode } from "./shuffle-mode.ts";

export const WASH_PRESETS = { lazy: 20, ordinary: 60, thorough: 240 } as const;
export type WashPreset = keyof typeof WASH_PRESETS;
export const WASH_PRESET_NAMES = Object.keys(WASH_PRESETS) as WashPreset[];
export const presetOf = (strokes: number): WashPreset | undefined =>
  WASH_PRESET_NAMES.find((name) => WASH_PRESETS[name] === strokes);

export const MAX_STROKES = 3000;

export const washSchema = z.strictObject({
  mode: z.literal("wash"),
  version: z.literal(1).default(1),
  strokes: fromOneTo(MAX_STROKES).default(WASH_PRESETS.ordinary),
});

const TABLE_SIZE = 256;
const TILES_IN_A_ROW = 12;
const MARGIN = 18;
const SPACING = 20;
const PALM_RADIUS = 48;
const SLIDE_BOUND = 96;
/** From north, clockwise, as [x, y]. */
const COMPASS = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
] as const;

const onTable = (coordinate: number): number => Math.max(0, Math.min(TABLE_SIZE - 1, coordinate));

export const wash: ShuffleMode<z.output<typeof washSchema>> = {
  text: ({ version, strokes }) => `wash ${version} ${strokes}`,
  shuffle({ strokes }, random, tiles, afterPass) {
    const order = new Uint8Array(WALL_SIZE).map((_, index) => index);
    const xs = order.map((index) => MARGIN + SPACING * (index % TILES_IN_A_ROW));
    const ys = order.map((index) => MARGIN + SPACING * Math.floor(index / TILES_IN_A_ROW));
    for (let done = 0; done < strokes; done++) stroke(xs, ys, random);

    // Shuffled before a stable sort, so that tiles on one spot are picked up in a random order.
    random.shuffle(order);
    const spotOf = (index: number): number => TABLE_SIZE * (ys[index] ?? 0) + (xs[index] ?? 0);
    order.sort((a, b) => spotOf(a) - spotOf(b));
    tiles.set(order.map((index) => tiles[index] ?? 0));
    afterPass?.();
  },
  frozen: () => [],
  fromLastHand: () => true,
  isUniform: () => false,
};

/** Gathers the tiles under the palm to its middle, and spreads them along one line. */
function stroke(xs: Uint8Array, ys: Uint8Array, random: Shuffler): void {
  const x = random.below(TABLE_SIZE);
  const y = random.below(TABLE_SIZE);
  const [stepX, stepY] = at(COMPASS, random.below(COMPASS.length));
  for (let index = 0; index < WALL_SIZE; index++) {
    const across = (xs[index] ?? 0) - x;
    const down = (ys[index] ?? 0) - y;
    if (across * across + down * down > PALM_RADIUS * PALM_RADIUS) continue;
    const steps = random.below(SLIDE_BOUND);
    xs[index] = onTable(x + steps * stepX);
    ys[index] = onTable(y + steps * stepY);
  }
}
