import { readText } from "./bytes.ts";
import { refusal } from "./reasons.ts";

export interface Line {
  /** From 1, counting blank lines. */
  readonly number: number;
  readonly text: string;
  /** A tab at either end is an empty cell. */
  readonly untrimmed: string;
}

export const MAX_LINE_LENGTH = 16_000_000;

/** The lines of a file that are not blank, trimmed, with any line ending. */
export async function* readLines(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Line> {
  let number = 0;
  let rest = "";
  let carried = "";
  for await (const piece of readText(chunks)) {
    // A carriage return at the very end may be half of a CRLF.
    const whole = carried + piece;
    carried = whole.endsWith("\r") ? "\r" : "";
    const lines = (carried ? whole.slice(0, -1) : whole).split(/\r\n|\n|\r/);
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? "";
    for (const untrimmed of lines) {
      number++;
      const text = untrimmed.trim();
      if (text) yield { number, text, untrimmed };
    }
    if (rest.length > MAX_LINE_LENGTH)
      throw refusal("bad-input", "line-too-long", { line: number + 1, limit: MAX_LINE_LENGTH });
  }
  if (rest.trim()) yield { number: number + 1, text: rest.trim(), untrimmed: rest };
}

export async function* prepend(first: readonly Line[], rest: AsyncIterable<Line>): AsyncGenerator<Line> {
  yield* first;
  yield* rest;
}
