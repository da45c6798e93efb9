// The one reader of play.
import type { XipaiError } from "../base/errors.ts";
import { sayingWhatIsTaken, startOfPlay } from "./file-start.ts";
import type { JsonValue } from "./json-file.ts";
import { formatOfBrokenJson, formatOfJson, otherKindOfJson, recordsIn } from "./json-format.ts";
import { replayJsonMatch } from "./json-log.ts";
import { readJson } from "./json-values.ts";
import type { Line } from "./lines.ts";
import { type BrokenMatch, isBroken, type LogMatch, MAX_BROKEN } from "./log-match.ts";
import type { Place } from "./place.ts";
import { explain, refusal } from "./reasons.ts";
import { recordFromText } from "./record-file.ts";
import { playRecord } from "./record-play.ts";
import { blamingEncoding, brokenAt, isGarbled, refusalAt } from "./refusals.ts";
import { readTextLog } from "./text-log.ts";
import { readTziakcha } from "./tziakcha/read.ts";
import { holdsWall } from "./wall-json.ts";

export { isBroken };

/** Botzone keeps a match's wall apart from its log: `X.initdata.json` beside `X.json`. */
export const initdataName = (log: string): string | undefined =>
  log.endsWith(".json") ? log.replace(/json$/, "initdata.json") : undefined;

/**
 * The hands in any file of play, told by its content: our record, tziakcha's, Botzone's JSON or the organisers' text.
 * It holds one at a time, and goes on after one that is broken. It refuses any other file, saying what that is.
 * `initdata` holds the wall of a JSON log that has none of its own.
 */
export async function* readLogs(
  file: AsyncGenerator<Line>,
  initdata?: unknown,
): AsyncGenerator<LogMatch | BrokenMatch> {
  let broken = 0;
  try {
    const { syntax, lines } = await startOfPlay(file);
    for await (const found of syntax === "json" ? readJsonLogs(lines, initdata) : readTextLog(lines)) {
      broken = isBroken(found) ? broken + 1 : 0;
      if (broken > MAX_BROKEN) throw refusal("bad-input", "too-many-broken", { limit: MAX_BROKEN });
      yield found;
    }
  } catch (error) {
    throw sayingWhatIsTaken(error, "play");
  } finally {
    await file.return(undefined);
  }
}

async function* readJsonLogs(
  lines: AsyncGenerator<Line>,
  initdata: unknown,
): AsyncGenerator<LogMatch | BrokenMatch> {
  let [values, matches] = [0, 0];
  /** A first value that is no record. If nothing follows, it is the whole file that is wrong. */
  let stray: { refusal: XipaiError; where: Place } | undefined;
  for await (const value of readJson(lines)) {
    if (stray) yield { error: refusalAt("bad-record", stray.where, stray.refusal) };
    stray = undefined;
    const { number, text, json } = value;
    const items = recordsIn(json);
    const line = values++ > 0 ? { line: number } : {};
    if (items?.length === 0) throw refusal("bad-input", "no-hand-dealt");
    for (const [index, item] of (items ?? [json]).entries()) {
      const within = { ...line, ...(items && { item: index + 1 }) };
      const format = formatOfJson(item);
      if (format === "tziakcha") yield* readTziakcha(item, within);
      else if (format === "xipai") yield* recordIn(items ? JSON.stringify(item) : text, within);
      else if (format === "botzone")
        yield replayJsonMatch(item, { match: ++matches, line: number }, matches === 1 ? initdata : undefined);
      else if (json === undefined) yield brokenJson(value, ++matches);
      else if (values > 1 || items)
        yield { error: refusalAt("bad-record", { ...within, line: number }, whyNoPlay(item)) };
      else if (holdsWall(item)) throw whyNoPlay(item);
      else stray = { refusal: whyNoPlay(item), where: { line: number } };
    }
  }
  if (stray) throw stray.refusal;
}

/** For JSON that holds no play of MCR. */
export function whyNoPlay(json: unknown): XipaiError {
  if (formatOfJson(json) === "mahjong-soul")
    return refusal("bad-input", "riichi", { format: "mahjong-soul" });
  if (holdsWall(json)) return refusal("bad-input", "walls-not-moves");
  return refusal("bad-input", "other-file", { kind: otherKindOfJson(json) ?? "json" });
}

function brokenJson({ number, text }: JsonValue, match: number): BrokenMatch {
  const format = formatOfBrokenJson(text);
  const isMatch = !format || format === "botzone";
  const error = isMatch
    ? refusalAt("bad-record", { match, line: number }, explain("broken-match-json"))
    : refusalAt("bad-record", { line: number }, explain("record-cut-short", { format }));
  return { format, hands: isMatch ? 1 : 0, error: blamingEncoding(error, isGarbled(text)) };
}

function* recordIn(text: string, within: Place): Generator<LogMatch | BrokenMatch> {
  try {
    yield* playRecord(recordFromText(text), within);
  } catch (error) {
    yield { ...brokenAt("xipai", within, error), hands: 0 };
  }
}
