import { MAX_ROW_LENGTH } from "./csv.ts";
import { readJson } from "./json-file.ts";
import { formatOfJson } from "./json-format.ts";
import { replayJsonMatch } from "./json-log.ts";
import { type Line, prepend } from "./lines.ts";
import { type BrokenMatch, isBroken, type LogMatch } from "./log-match.ts";
import type { Place } from "./place.ts";
import { explain, refusal } from "./reasons.ts";
import { recordFromText } from "./record-file.ts";
import { playRecord } from "./record-play.ts";
import { blamingEncoding, brokenAt, isGarbled, refusalAt } from "./refusals.ts";
import { readTextLog, startsMatch } from "./text-log.ts";
import { readTziakcha } from "./tziakcha/read.ts";
import { hasTileRun } from "./wall-like.ts";

const MAX_TITLE_LINES = 20;
const MAX_BROKEN = 1000;

export { isBroken };

/** Botzone keeps a match's wall apart from its log: `X.initdata.json` beside `X.json`. */
export const initdataName = (log: string): string | undefined =>
  log.endsWith(".json") ? log.replace(/json$/, "initdata.json") : undefined;

/**
 * The hands in any file of play, told by its content: our record, tziakcha's, Botzone's JSON or the organisers' text.
 * It holds one at a time, and goes on after one that is broken. `initdata` holds the wall of a JSON log that has none of its own.
 */
export async function* readLogs(
  lines: AsyncGenerator<Line>,
  initdata?: unknown,
): AsyncGenerator<LogMatch | BrokenMatch> {
  let broken = 0;
  for await (const found of await readerFor(lines, initdata)) {
    broken = isBroken(found) ? broken + 1 : 0;
    if (broken > MAX_BROKEN) throw refusal("bad-input", "too-many-broken", { limit: MAX_BROKEN });
    yield found;
  }
}

async function readerFor(
  lines: AsyncGenerator<Line>,
  initdata: unknown,
): Promise<AsyncGenerator<LogMatch | BrokenMatch>> {
  let garbled = false;
  for (let titles = 0; titles < MAX_TITLE_LINES; titles++) {
    const { value: first } = await lines.next();
    if (!first || /^(player|wind) \d/i.test(first.text)) break;
    if (startsMatch(first.text)) return readTextLog(prepend([first], lines));
    if (/^[[{]/.test(first.text)) return readJsonLogs(prepend([first], lines), initdata);
    refuseTenhou(first.text);
    if (hasTileRun(first.text.slice(0, MAX_ROW_LENGTH))) throw refusal("bad-input", "walls-not-moves");
    garbled ||= isGarbled(first.text);
  }
  throw blamingEncoding(refusal("bad-input", "no-match"), garbled);
}

export function refuseTenhou(text: string): void {
  if (/^(<\?xml[^>]*>\s*)?<mjloggm\b/.test(text)) throw refusal("bad-input", "tenhou-log");
}

async function* readJsonLogs(
  lines: AsyncGenerator<Line>,
  initdata: unknown,
): AsyncGenerator<LogMatch | BrokenMatch> {
  let [values, matches] = [0, 0];
  for await (const { number, text, json } of readJson(lines)) {
    const items = Array.isArray(json) && formatOfJson(json[0]) ? json : undefined;
    for (const [index, item] of (items ?? [json]).entries()) {
      const within = { ...(values > 0 && { line: number }), ...(items && { item: index + 1 }) };
      const format = formatOfJson(item);
      if (format === "tziakcha") yield* readTziakcha(item, within);
      else if (format === "xipai") yield* recordIn(items ? JSON.stringify(item) : text, within);
      else if (format === "receipt") throw refusal("bad-input", "is-a-receipt");
      else if (item !== undefined)
        yield replayJsonMatch(item, { match: ++matches, line: number }, matches === 1 ? initdata : undefined);
      else {
        const error = refusalAt(
          "bad-record",
          { match: ++matches, line: number },
          explain("broken-match-json"),
        );
        yield { error: blamingEncoding(error, isGarbled(text)) };
      }
    }
    values++;
  }
}

function* recordIn(text: string, within: Place): Generator<LogMatch | BrokenMatch> {
  try {
    yield* playRecord(recordFromText(text), within);
  } catch (error) {
    yield brokenAt("xipai", within, error);
  }
}
