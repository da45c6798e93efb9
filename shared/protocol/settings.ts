import { z } from "zod";
import { issueFor } from "../base/parse.ts";
import { nameKey, plainText } from "../base/plain-text.ts";
import { rulesSchema } from "../game/record.ts";
import { shuffleSchema, whyNotForDuplicate } from "../wall/shuffles.ts";
import { CLOCK_NAMES, ERASED_NAME, MAX_NAME_LENGTH, PACE_NAMES } from "./constants.ts";
import { explain } from "./reasons.ts";

/** Room for what normalising drops. Anything longer is refused as it stands, which is quick. */
const MOST_DROPPED = 100;

export const labelSchema = (what: string, longest: number): z.ZodString =>
  z
    .string(`a ${what} is needed`)
    .trim()
    // Direction overrides would reorder the text around it.
    .regex(/^[^\p{Cc}\p{Cs}\p{Bidi_Control}\p{Zl}\p{Zp}]*$/u, `a ${what} cannot hold control characters`)
    .overwrite((text) => (text.length > longest + MOST_DROPPED ? text : plainText(text)))
    .min(1, `a ${what} is needed`)
    .max(longest, { error: `a ${what} has at most ${longest} characters`, abort: true });

/** As stored, and as the Chinese pages show it. */
const ERASED_MARKS = [ERASED_NAME, "[已注销]"];

export const nameSchema = labelSchema("name", MAX_NAME_LENGTH).refine(
  (name) => !ERASED_MARKS.includes(nameKey(name)),
  issueFor(explain("name-reserved")),
);

export const newcomerShape = {
  name: nameSchema,
  /** Adds a number to the name if someone there has it already. */
  distinctName: z.boolean().optional(),
};
export type Newcomer = z.output<z.ZodObject<typeof newcomerShape>>;

const fieldsSchema = z.strictObject({
  hands: rulesSchema.shape.hands.default(4),
  /** True if absent, unless the rules are duplicate. */
  flowers: z.boolean().optional(),
  /** Each seat draws from its own part of the wall. */
  duplicate: z.boolean().optional(),
  scoring: rulesSchema.shape.scoring.default("standard"),
  /** For the next hand to be dealt. */
  shuffle: shuffleSchema.prefault({ mode: "rng" }),
  /** Whether clients show waits and their points. */
  hints: z.boolean().default(true),
  /** Whether clients offer the coach. If absent, only to one person among bots, and only with hints on. */
  coach: z.boolean().optional(),
  /** Normal, if absent. */
  pace: z.enum(PACE_NAMES).optional(),
  clock: z.enum(CLOCK_NAMES).default("standard"),
  visibility: z.enum(["public", "private"]).default("private"),
  /** Its games move the ratings of their people. */
  rated: z.boolean().optional(),
});

export const settingsSchema = fieldsSchema
  .superRefine(({ duplicate, flowers, shuffle, rated, coach }, context) => {
    const frozen = duplicate && whyNotForDuplicate(shuffle);
    if (frozen) context.addIssue(issueFor(frozen, "shuffle"));
    if (duplicate && flowers) context.addIssue(issueFor(explain("duplicate-with-flowers"), "flowers"));
    if (rated && shuffle.mode !== "rng") context.addIssue(issueFor(explain("rated-shuffle"), "shuffle"));
    if (rated && coach) context.addIssue(issueFor(explain("rated-coach"), "coach"));
  })
  .transform(({ flowers, ...settings }) => ({ ...settings, flowers: flowers ?? !settings.duplicate }));
export type Settings = z.output<typeof settingsSchema>;
