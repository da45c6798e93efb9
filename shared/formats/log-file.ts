import { RECORD_FORMAT } from "../game/record.ts";
import { MAX_ROW_LENGTH } from "./csv.ts";
import { readJson } from "./json-file.ts";
import { entriesOf, replayJsonMatch } from "./json-log.ts";
import { type Line, prepend } from "./lines.ts";
import type { BrokenMatch, LogMatch } from "./log-match.ts";
import { explain, refusal } from "./reasons.ts";
import { blamingEncoding, isGarbled, refusalAt } from "./refusals.ts";
import { readTextLog, startsMatch } from "./text-log.ts";
import { hasTileRun } from "./wall-like.ts";

const MAX_TITLE_LINES = 20;
const MAX_BROKEN = 1000;

export const isBroken = (found: LogMatch | BrokenMatch): found is BrokenMatch => "error" in found;

/**
 * The matches in the organisers' text, or in Botzone's JSON: one, or one on each line. It holds one at a time,
 * and goes on after one that is broken. `initdata` holds the wall of a JSON log that has none of its own.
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
  let matches = 0;
  for await (const { number, text, json } of readJson(lines)) {
    if (Object(json).format === RECORD_FORMAT) throw refusal("bad-input", "record-not-log");
    const several = Array.isArray(json) && entriesOf(json[0]);
    for (const match of several ? json : [json]) {
      const where = { match: ++matches, line: number };
      if (match === undefined)
        yield {
          error: blamingEncoding(
            refusalAt("bad-record", where, explain("broken-match-json")),
            isGarbled(text),
          ),
        };
      else yield replayJsonMatch(match, where, matches === 1 ? initdata : undefined);
    }
  }
}
