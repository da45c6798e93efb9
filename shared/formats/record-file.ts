import { parseWith } from "../base/parse.ts";
import { type GameRecord, gameRecordSchema, RECORD_FORMAT, RECORD_VERSION } from "../game/record.ts";
import { RULES_VERSION } from "../game/rules.ts";
import { tryJson } from "./json-file.ts";
import { hasMoreParts, refuseLargeJson } from "./json-size.ts";
import { refusal } from "./reasons.ts";
import { blamingEncoding, isGarbled } from "./refusals.ts";

/** Twice what sixteen boards of a full event take. The schema's memory grows with the values that it refuses. */
const MAX_RECORD_PARTS = 100_000;

const isAbove = (value: unknown, limit: number): boolean => typeof value === "number" && value > limit;

export function parseRecord(json: unknown): GameRecord {
  const { format, version, rulesVersion } = Object(json);
  if (format !== RECORD_FORMAT) throw refusal("bad-record", "not-a-record");
  if (isAbove(version, RECORD_VERSION) || isAbove(rulesVersion, RULES_VERSION)) {
    throw refusal("bad-record", "newer-record");
  }
  return parseWith(gameRecordSchema, json, "bad-record");
}

export const recordFromText = (text: string): GameRecord => parseRecord(recordJson(text));

/** As it was written, which is what a signature covers. */
export function recordJson(text: string): unknown {
  if (hasMoreParts(text, MAX_RECORD_PARTS))
    throw refusal("bad-input", "record-too-large", { limit: MAX_RECORD_PARTS });
  refuseLargeJson(text, 1);
  const json = tryJson(text);
  if (json === undefined) throw blamingEncoding(refusal("bad-record", "broken-record"), isGarbled(text));
  return json;
}
