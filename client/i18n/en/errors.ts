import type { Explanation, Refusal } from "../../../shared/base/errors.ts";
import { FIELD_REASONS } from "../../../shared/base/reasons.ts";
import { reword, type Sentences } from "../../../shared/base/wording.ts";
import { PLAY_REASONS } from "../../../shared/game/reasons.ts";
import { tileName } from "../../../shared/tiles/notation.ts";
import { SHUFFLE_REASONS } from "../../../shared/wall/reasons.ts";

/** A message is English already, so only the sentences that can hold tiles are said again, with their names. */
export const WITH_TILES = { ...FIELD_REASONS, ...SHUFFLE_REASONS, ...PLAY_REASONS };

export const inEnglish = (why: Explanation, table: Sentences): string =>
  reword(
    why,
    table,
    ({ message }) => message,
    (tiles) => tiles.map(tileName).join(", "),
  );

export const errors = {
  errors: {
    network: "The server cannot be reached. Try again in a moment.",
    /** For what a server refuses. `checks.ts` words the rest. */
    describe: (refusal: Refusal) => inEnglish(refusal, WITH_TILES),
    form: {
      missing: "Fill in this field.",
      wholeNumber: (min: string, max: string) => `Enter a whole number from ${min} to ${max}.`,
      wholeOrHalf: (min: string, max: string) => `Enter a number from ${min} to ${max}, in steps of a half.`,
      invalid: "This value is incomplete or not valid.",
    },
  },
};
