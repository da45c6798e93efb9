import { XipaiError } from "../base/errors.ts";
import { parseWith } from "../base/parse.ts";
import { type GameRecord, gameRecordSchema, RECORD_FORMAT, RECORD_VERSION } from "../game/record.ts";
import { RULES_VERSION } from "../game/rules.ts";
import { hasMoreParts, joinJson, tryJson } from "./json-file.ts";
import { encodingAdvice, type Line, overLimit } from "./lines.ts";

/** Several times what sixteen long hands take. The schema's memory grows with the values that it refuses. */
const MAX_RECORD_LENGTH = 1_000_000;
const MAX_RECORD_PARTS = 60_000;

const isAbove = (value: unknown, limit: number): boolean => typeof value === "number" && value > limit;

export function parseRecord(json: unknown): GameRecord {
  const { format, version, rulesVersion } = Object(json);
  if (format !== RECORD_FORMAT) throw new XipaiError("bad-record", "This is not a Xipai game record.");
  if (isAbove(version, RECORD_VERSION) || isAbove(rulesVersion, RULES_VERSION)) {
    throw new XipaiError("bad-record", "This record comes from a newer Xipai. Upgrade to read it.");
  }
  return parseWith(gameRecordSchema, json, "bad-record");
}

/** A record, on one line or many. */
export async function readRecord(lines: AsyncIterable<Line>): Promise<GameRecord> {
  return recordFromText(await joinJson(lines, MAX_RECORD_LENGTH));
}

export function recordFromText(text: string): GameRecord {
  if (hasMoreParts(text, MAX_RECORD_PARTS))
    throw overLimit("This is too large to be a game record: it has more than", MAX_RECORD_PARTS, "values");
  const json = tryJson(text);
  if (json === undefined)
    throw new XipaiError(
      "bad-record",
      `This is not a game record: its JSON is broken or cut short.${encodingAdvice(text)}`,
    );
  return parseRecord(json);
}
