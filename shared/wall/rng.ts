import { z } from "zod";
import type { ShuffleMode } from "./shuffle-mode.ts";

export const rngSchema = z.strictObject({ mode: z.literal("rng"), version: z.literal(1).default(1) });

/** Every order of the 136 tiles is equally likely. */
export const rng: ShuffleMode<z.output<typeof rngSchema>> = {
  text: ({ version }) => `rng ${version}`,
  shuffle(_, random, start, afterPass) {
    random.shuffle(start);
    afterPass?.();
  },
  frozen: () => [],
  fromLastHand: () => false,
  isUniform: () => true,
};
