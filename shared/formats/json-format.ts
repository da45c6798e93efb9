import { RECORD_FORMAT } from "../game/record.ts";
import { type FileFormat, RECEIPT_FORMAT } from "./format.ts";
import { entriesOf } from "./json-log.ts";
import { isTziakcha } from "./tziakcha/wrappers.ts";

/** Undefined for bare walls, for a list of several things, and for JSON of no known kind. */
export function formatOfJson(json: unknown): FileFormat | "receipt" | undefined {
  const { format } = Object(json);
  if (format === RECORD_FORMAT) return "xipai";
  if (format === RECEIPT_FORMAT) return "receipt";
  if (entriesOf(json)) return "botzone";
  return isTziakcha(json) ? "tziakcha" : undefined;
}
