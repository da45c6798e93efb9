// The shuffle of Y. Ueoka, "The problem of shuffle in mahjong" (2022). docs/shuffles.md gives the readings.
import { z } from "zod";
import { range } from "../base/lists.ts";
import { KINDS, type Tile } from "../tiles/tile.ts";
import { PILE_COUNT, PILE_SIZE, WALL_SIZE } from "./piles.ts";
import type { Shuffler } from "./random.ts";
import { fromOneTo, type ShuffleMode } from "./shuffle-mode.ts";
import { startOrder } from "./shuffle-step.ts";

export const DEFAULT_CUT = 11;
export const DEFAULT_PASSES = 30;
export const MAX_CUT = PILE_SIZE;
export const MAX_PASSES = 3000;

export const STARTS = ["sorted", "last-hand"] as const;

export const handCutSchema = z.strictObject({
  mode: z.literal("hand-cut"),
  version: z.literal(1).default(1),
  cut: fromOneTo(MAX_CUT).default(DEFAULT_CUT),
  passes: fromOneTo(MAX_PASSES).default(DEFAULT_PASSES),
  /** Sorted, if absent. */
  from: z.enum(STARTS, 'must be "sorted" or "last-hand"').optional(),
});

/** The first place of the window that a pass lifts out of each pile. */
export function windowStart(cut: number): number {
  return Math.min(18 - Math.floor(cut / 2), PILE_SIZE - cut);
}

/** The kinds that lie behind the window, and so end every pile of every wall, in this order. */
export function frozenTiles(cut: number): Tile[] {
  return KINDS.slice(windowStart(cut) + cut);
}

/** The smallest cut that leaves no tile frozen. */
export const LEAST_FULL_CUT = 31;

export const handCut: ShuffleMode<z.output<typeof handCutSchema>> = {
  text: ({ version, cut, passes, from }) =>
    `hand-cut ${version} ${cut} ${passes}${from === "last-hand" ? " last-hand" : ""}`,
  shuffle({ cut, passes }, random, start, afterPass) {
    const pass = handCutPass(cut, random);
    for (let done = 0; done < passes; done++) {
      pass(start);
      afterPass?.();
    }
  },
  steps({ cut, passes }, random) {
    const [order, pass] = [startOrder(), handCutPass(cut, random)];
    const [from, to] = [windowStart(cut), windowStart(cut) + cut];
    const fixed = order.filter((_, place) => place % PILE_SIZE >= to);
    return range(passes).map(() => {
      const taken = order.filter((_, place) => place % PILE_SIZE >= from && place % PILE_SIZE < to);
      pass(order);
      return { kind: "pass", order: order.slice(), taken, fixed };
    });
  },
  frozen: ({ cut, from }) => (from === "last-hand" ? [] : frozenTiles(cut)),
  fromLastHand: ({ from }) => from === "last-hand",
  isUniform: ({ cut }) => cut === PILE_SIZE,
};

/** One pass, in place: lifts a window from each pile, shuffles them together, and deals them onto the fronts. */
export function handCutPass(cut: number, random: Shuffler): (tiles: Uint8Array) => void {
  const start = windowStart(cut);
  const pool = new Uint8Array(PILE_COUNT * cut);
  // Plain loops: at this size they beat `set` and `copyWithin`, and the lab runs millions of passes.
  return (tiles) => {
    for (let front = 0, pooled = 0; front < WALL_SIZE; front += PILE_SIZE) {
      for (let place = front + start; place < front + start + cut; place++)
        pool[pooled++] = tiles[place] ?? 0;
      for (let place = front + start - 1; place >= front; place--) tiles[place + cut] = tiles[place] ?? 0;
    }
    random.shuffle(pool);
    for (let front = 0, pooled = 0; front < WALL_SIZE; front += PILE_SIZE) {
      for (let place = front; place < front + cut; place++) tiles[place] = pool[pooled++] ?? 0;
    }
  };
}
