import { XipaiError } from "../base/errors.ts";
import { RECORD_FORMAT } from "../game/record.ts";
import { readJson } from "./json-file.ts";
import { entriesOf, replayJsonMatch } from "./json-log.ts";
import { type Line, prepend } from "./lines.ts";
import type { BrokenMatch, LogMatch } from "./log-match.ts";
import { readTextLog, startsMatch } from "./text-log.ts";

const MAX_TITLE_LINES = 20;

export const isBroken = (found: LogMatch | BrokenMatch): found is BrokenMatch => "error" in found;

/**
 * The matches in the organisers' text, or in Botzone's JSON: one, or one on each line. It holds one at a time,
 * and goes on after one that is broken. `initdata` holds the wall of a JSON log that has none of its own.
 */
export async function* readLogs(
  lines: AsyncGenerator<Line>,
  initdata?: unknown,
): AsyncGenerator<LogMatch | BrokenMatch> {
  for (let titles = 0; titles < MAX_TITLE_LINES; titles++) {
    const { value: first } = await lines.next();
    if (!first || /^(player|wind) \d/i.test(first.text)) break;
    if (startsMatch(first.text)) return yield* readTextLog(prepend([first], lines));
    if (/^[[{]/.test(first.text)) return yield* readJsonLogs(prepend([first], lines), initdata);
  }
  throw new XipaiError(
    "bad-input",
    'No match was found. Give text that starts with a "Match" line, or Botzone\'s JSON.',
  );
}

async function* readJsonLogs(
  lines: AsyncGenerator<Line>,
  initdata: unknown,
): AsyncGenerator<LogMatch | BrokenMatch> {
  let matches = 0;
  for await (const { number, json } of readJson(lines)) {
    if (Object(json).format === RECORD_FORMAT)
      throw new XipaiError("bad-input", 'This is a Xipai game record. "xipai verify" checks those.');
    const several = Array.isArray(json) && entriesOf(json[0]);
    for (const match of several ? json : [json]) {
      const where = `match ${++matches}, line ${number}`;
      if (match === undefined)
        yield { error: new XipaiError("bad-record", `${where}: The JSON is broken or cut short.`) };
      else yield replayJsonMatch(match, where, matches === 1 ? initdata : undefined);
    }
  }
}
