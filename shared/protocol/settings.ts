import { z } from "zod";
import { rulesSchema } from "../game/record.ts";
import { shuffleSchema } from "../wall/wall.ts";
import { CLOCK_NAMES, MAX_NAME_LENGTH } from "./constants.ts";

export const nameSchema = z
  .string("a name is needed")
  .trim()
  .min(1, "a name is needed")
  .max(MAX_NAME_LENGTH, `a name has at most ${MAX_NAME_LENGTH} characters`)
  // Direction overrides would reorder the text around the name.
  .regex(/^[^\p{Cc}\p{Cs}\p{Bidi_Control}\p{Zl}\p{Zp}]*$/u, "a name cannot hold control characters");

export const settingsSchema = z.strictObject({
  hands: rulesSchema.shape.hands.default(4),
  flowers: z.boolean().default(true),
  scoring: rulesSchema.shape.scoring.default("standard"),
  /** For the next hand to be dealt. */
  shuffle: shuffleSchema.prefault({ mode: "rng" }),
  /** Whether clients show waits and their points. */
  hints: z.boolean().default(true),
  clock: z.enum(CLOCK_NAMES).default("standard"),
  visibility: z.enum(["public", "private"]).default("private"),
});
export type Settings = z.output<typeof settingsSchema>;
