import type { ZodType } from "zod";
import { parseWith } from "../../shared/base/parse.ts";
import { DEFAULT_PAGE_SIZE } from "../../shared/protocol/api.ts";
import { checkLimits, type Limits } from "../base/limits.ts";

/** The query of a list, with a `limit` that this server allows. */
export function parsePageQuery<Query extends { limit: number }>(
  schema: ZodType<Query>,
  given: unknown,
  limits: Limits,
): Query {
  const query = parseWith(schema, { limit: Math.min(DEFAULT_PAGE_SIZE, limits.pageSize), ...Object(given) });
  checkLimits(limits, query);
  return query;
}
