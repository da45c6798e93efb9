// Tiles pushed about face down with the palm. docs/shuffles.md gives the model. Stored walls depend on every number here.
import { z } from "zod";
import { at, range } from "../base/lists.ts";
import { WALL_SIZE } from "./piles.ts";
import type { Shuffler } from "./random.ts";
import { fromOneTo, type ShuffleMode } from "./shuffle-mode.ts";
import { type Palm, type ShuffleStep, type Spots, startOrder } from "./shuffle-step.ts";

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
/** For drawing a wash. The constants themselves stay private, since exported ones are slower to read in a loop. */
export const WASH_SIZES = { table: TABLE_SIZE, palmRadius: PALM_RADIUS } as const;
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
    const spots = spreadOut();
    for (let done = 0; done < strokes; done++) stroke(spots, random);
    tiles.set(pickUp(spots, tieOrder(random)).map((index) => tiles[index] ?? 0));
    afterPass?.();
  },
  steps({ strokes }, random) {
    const spots = spreadOut();
    const made = range(strokes).map(() => {
      const taken: number[] = [];
      const palm = stroke(spots, random, taken);
      return { palm, taken: Uint8Array.from(taken), spots: { xs: spots.xs.slice(), ys: spots.ys.slice() } };
    });
    const ties = tieOrder(random);
    return [
      { kind: "spread", order: startOrder(), spots: spreadOut() },
      ...made.map(
        (step): ShuffleStep => ({ kind: "stroke", order: pickUp(step.spots, ties.slice()), ...step }),
      ),
      { kind: "pick-up", order: pickUp(spots, ties) },
    ];
  },
  frozen: () => [],
  fromLastHand: () => true,
  isUniform: () => false,
};

function spreadOut(): Spots {
  const order = startOrder();
  return {
    xs: order.map((index) => MARGIN + SPACING * (index % TILES_IN_A_ROW)),
    ys: order.map((index) => MARGIN + SPACING * Math.floor(index / TILES_IN_A_ROW)),
  };
}

/** Gathers the tiles under the palm to its middle, and spreads them along one line. They are added to `taken`. */
function stroke({ xs, ys }: Spots, random: Shuffler, taken?: number[]): Palm {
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
    taken?.push(index);
  }
  return { x, y, toX: onTable(x + (SLIDE_BOUND - 1) * stepX), toY: onTable(y + (SLIDE_BOUND - 1) * stepY) };
}

/** Tiles on one spot are picked up in a random order. */
function tieOrder(random: Shuffler): Uint8Array {
  const order = startOrder();
  random.shuffle(order);
  return order;
}

/** Row by row. Sorts `ties` in place, and stably. */
function pickUp({ xs, ys }: Spots, ties: Uint8Array): Uint8Array {
  const spotOf = (index: number): number => TABLE_SIZE * (ys[index] ?? 0) + (xs[index] ?? 0);
  return ties.sort((a, b) => spotOf(a) - spotOf(b));
}
