// Why a schema refuses a value.
import type { Explanation } from "./errors.ts";
import { reasonsOf } from "./wording.ts";

export interface Field {
  /** The path to it, such as `["hands", 0, "wall"]`. */
  readonly field: readonly (string | number)[];
}

export interface Bound extends Field {
  readonly limit: number;
  /** What the limit counts. Absent where it bounds a number itself. */
  readonly unit?: "characters" | "items";
}

/** These have no sentence here, since their English is the schema's own. */
export interface SchemaReasons {
  "field-missing": Field;
  "field-type": Field & { readonly expected: string };
  "field-too-small": Bound;
  "field-too-big": Bound;
  "field-length": Bound;
  "field-choice": Field & { readonly choices: readonly unknown[] };
  "field-unknown": Field & { readonly keys: readonly string[] };
  "field-format": Field;
  "field-invalid": Field;
}

export const inField = (field: Field["field"], message: string): string =>
  field.length > 0 ? `${field.join(".")}: ${message}` : message;

export const FIELD_REASONS = {
  "in-field": ({ field, cause }: Field & { cause: Explanation }) => inField(field, cause.message),
};

export const { explain } = reasonsOf(FIELD_REASONS);
