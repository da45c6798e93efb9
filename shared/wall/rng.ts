import { z } from "zod";
import { at } from "../base/lists.ts";
import type { ShuffleMode } from "./shuffle-mode.ts";
import { type ShuffleStep, startOrder } from "./shuffle-step.ts";

export const rngSchema = z.strictObject({ mode: z.literal("rng"), version: z.literal(1).default(1) });

/** Every order of the 136 tiles is equally likely. */
export const rng: ShuffleMode<z.output<typeof rngSchema>> = {
  text: ({ version }) => `rng ${version}`,
  shuffle(_, random, start, afterPass) {
    random.shuffle(start);
    afterPass?.();
  },
  steps(_, random) {
    const [order, last] = [startOrder(), startOrder()];
    random.shuffle(last);
    // Fisher-Yates settles one place with each swap, from the last down, so its result says what each swap was.
    const steps: ShuffleStep[] = [];
    for (let place = order.length - 1; place > 0; place--) {
      const [chosen, displaced] = [at(last, place), at(order, place)];
      order[order.indexOf(chosen)] = displaced;
      order[place] = chosen;
      steps.push({ kind: "swap", order: order.slice(), taken: Uint8Array.of(chosen, displaced) });
    }
    return steps;
  },
  frozen: () => [],
  fromLastHand: () => false,
  isUniform: () => true,
};
