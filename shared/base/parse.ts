import type { ZodType } from "zod";
import { type ErrorCode, XipaiError } from "./errors.ts";

/** Checks outside input against a schema. The error names the first field at fault. */
export function parseWith<T>(schema: ZodType<T>, input: unknown, code: ErrorCode = "bad-input"): T {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const field = issue?.path.map(String).join(".");
  throw new XipaiError(code, `${field ? `${field}: ` : ""}${issue?.message}`);
}
