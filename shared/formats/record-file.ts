import { XipaiError } from "../base/errors.ts";
import { parseWith } from "../base/parse.ts";
import { type GameRecord, gameRecordSchema, RECORD_FORMAT, RECORD_VERSION } from "../game/record.ts";
import { RULES_VERSION } from "../game/rules.ts";
import { tryJson } from "./json-file.ts";
import { type Line, MAX_LINE_LENGTH } from "./lines.ts";

export function parseRecord(json: unknown): GameRecord {
  const { format, version, rulesVersion } = Object(json);
  if (format !== RECORD_FORMAT) throw new XipaiError("bad-record", "This is not a Xipai game record.");
  if (version > RECORD_VERSION || rulesVersion > RULES_VERSION) {
    throw new XipaiError("bad-record", "This record comes from a newer Xipai. Upgrade to read it.");
  }
  return parseWith(gameRecordSchema, json, "bad-record");
}

/** A record, on one line or many. */
export async function readRecord(lines: AsyncIterable<Line>): Promise<GameRecord> {
  let whole = "";
  for await (const line of lines) {
    whole += line.text;
    if (whole.length > MAX_LINE_LENGTH)
      throw new XipaiError("bad-record", "This is too large to be a game record.");
  }
  const json = tryJson(whole);
  if (json === undefined)
    throw new XipaiError("bad-record", "This is not a game record: its JSON is broken or cut short.");
  return parseRecord(json);
}
