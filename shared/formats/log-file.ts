import { XipaiError } from "../base/errors.ts";
import { RECORD_FORMAT } from "../game/record.ts";
import { MAX_ROW_LENGTH } from "./csv.ts";
import { readJson } from "./json-file.ts";
import { entriesOf, replayJsonMatch } from "./json-log.ts";
import { encodingAdvice, type Line, overLimit, prepend } from "./lines.ts";
import type { BrokenMatch, LogMatch } from "./log-match.ts";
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
    if (broken > MAX_BROKEN) throw overLimit("Reading stops after", MAX_BROKEN, "broken matches in a row");
    yield found;
  }
}

async function readerFor(
  lines: AsyncGenerator<Line>,
  initdata: unknown,
): Promise<AsyncGenerator<LogMatch | BrokenMatch>> {
  let advice = "";
  for (let titles = 0; titles < MAX_TITLE_LINES; titles++) {
    const { value: first } = await lines.next();
    if (!first || /^(player|wind) \d/i.test(first.text)) break;
    if (startsMatch(first.text)) return readTextLog(prepend([first], lines));
    if (/^[[{]/.test(first.text)) return readJsonLogs(prepend([first], lines), initdata);
    refuseTenhou(first.text);
    if (hasTileRun(first.text.slice(0, MAX_ROW_LENGTH)))
      throw new XipaiError(
        "bad-input",
        "This file lists walls, which the audit reads. A replay needs moves: a game record, or a competition's log.",
      );
    advice ||= encodingAdvice(first.text);
  }
  throw new XipaiError(
    "bad-input",
    `No match was found. Give text that starts with a "Match" line, or Botzone's JSON.${advice}`,
  );
}

export function refuseTenhou(text: string): void {
  if (/^(<\?xml[^>]*>\s*)?<mjloggm\b/.test(text))
    throw new XipaiError(
      "bad-input",
      "This is a Tenhou log (mjlog), which Xipai does not read. Its walls can be audited as tile ids, a wall to a line.",
    );
}

async function* readJsonLogs(
  lines: AsyncGenerator<Line>,
  initdata: unknown,
): AsyncGenerator<LogMatch | BrokenMatch> {
  let matches = 0;
  for await (const { number, text, json } of readJson(lines)) {
    if (Object(json).format === RECORD_FORMAT)
      throw new XipaiError("bad-input", 'This is a Xipai game record. "xipai verify" checks those.');
    const several = Array.isArray(json) && entriesOf(json[0]);
    for (const match of several ? json : [json]) {
      const where = `match ${++matches}, line ${number}`;
      if (match === undefined)
        yield {
          error: new XipaiError(
            "bad-record",
            `${where}: The JSON is broken or cut short.${encodingAdvice(text)}`,
          ),
        };
      else yield replayJsonMatch(match, where, matches === 1 ? initdata : undefined);
    }
  }
}
