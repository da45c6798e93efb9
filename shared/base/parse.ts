import type { core, ZodType } from "zod";
import { type ErrorCode, type Explanation, XipaiError } from "./errors.ts";
import { type Bound, explain, inField, type SchemaReasons } from "./reasons.ts";

const UNITS: Readonly<Record<string, Bound["unit"]>> = { string: "characters", array: "items" };
const NAMED_KEYS = 5;

/** Checks outside input against a schema. The error names the first field at fault. */
export function parseWith<T>(schema: ZodType<T>, input: unknown, code: ErrorCode = "bad-input"): T {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw issue ? new XipaiError(code, explainIssue(issue, input)) : parsed.error;
}

/** For a schema's own check: `context.addIssue(issueFor(…))`, or `.refine(check, issueFor(…))`. */
export function issueFor(
  cause: Explanation,
  ...path: string[]
): { code: "custom"; path: string[]; message: string; params: { cause: Explanation } } {
  return { code: "custom", path, message: cause.message, params: { cause } };
}

function explainIssue(issue: core.$ZodIssue, input: unknown): Explanation {
  const field = issue.path.map((key) => (typeof key === "number" ? key : String(key)));
  const as = <Reason extends keyof SchemaReasons>(
    reason: Reason,
    values: SchemaReasons[Reason],
  ): Explanation => ({
    message: inField(field, issue.message),
    reason,
    values,
  });
  switch (issue.code) {
    case "invalid_type":
      return field.reduce((value, key) => Object(value)[key], input) === undefined
        ? as("field-missing", { field })
        : as("field-type", { field, expected: issue.expected });
    case "too_small":
    case "too_big": {
      const [reason, limit] =
        issue.code === "too_big"
          ? (["field-too-big", issue.maximum] as const)
          : (["field-too-small", issue.minimum] as const);
      return as(issue.exact ? "field-length" : reason, {
        field,
        limit: Number(limit),
        unit: UNITS[issue.origin],
      });
    }
    case "invalid_value":
      return as("field-choice", { field, choices: issue.values });
    case "unrecognized_keys":
      return as("field-unknown", {
        field,
        keys: issue.keys.slice(0, NAMED_KEYS).map((key) => key.slice(0, 40)),
      });
    case "invalid_format":
      return as("field-format", { field });
    default:
      return issue.code === "custom" && issue.params?.cause
        ? explain("in-field", { field, cause: issue.params.cause })
        : as("field-invalid", { field });
  }
}
