// A record or a receipt of ours in a file of its own, found as the reader of play would find it.
import { startOfPlay } from "./file-start.ts";
import { joinJson } from "./json-file.ts";
import { withoutRemarks } from "./json-values.ts";
import type { Line } from "./lines.ts";
import { refusal } from "./reasons.ts";

/** Twice what sixteen boards of a full event take. */
const MAX_RECORD_LENGTH = 2_000_000;

/** Without a title, comments or fences. It refuses a file that is not JSON, saying what it is. */
export async function* jsonLinesOf(file: AsyncGenerator<Line>): AsyncGenerator<Line> {
  const { syntax, lines } = await startOfPlay(file);
  if (syntax === "organisers") throw refusal("bad-record", "not-a-record");
  yield* withoutRemarks(lines);
}

/** The text that is checked. */
export const readRecordText = (file: AsyncGenerator<Line>): Promise<string> =>
  joinJson(jsonLinesOf(file), MAX_RECORD_LENGTH);
