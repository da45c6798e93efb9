import { XipaiError } from "../base/errors.ts";

export interface Line {
  /** From 1, counting blank lines. */
  readonly number: number;
  readonly text: string;
}

export const MAX_LINE_LENGTH = 16_000_000;

/** The lines of a text that are not blank, trimmed. UTF-8 or UTF-16, with any line ending. */
export async function* readLines(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Line> {
  let number = 0;
  let rest = "";
  for await (const text of decode(chunks)) {
    // A carriage return at the very end may be half of a CRLF.
    const carried = rest.endsWith("\r");
    const lines = (carried ? `\r${text}` : text).split(/\r\n|\n|\r(?!$)/);
    lines[0] = (carried ? rest.slice(0, -1) : rest) + lines[0];
    rest = lines.pop() ?? "";
    for (const line of lines) {
      number++;
      if (line.trim()) yield { number, text: line.trim() };
    }
    if (rest.length > MAX_LINE_LENGTH) {
      throw new XipaiError("bad-input", `Line ${number + 1} is longer than ${MAX_LINE_LENGTH} characters.`);
    }
  }
  if (rest.trim()) yield { number: number + 1, text: rest.trim() };
}

export async function* prepend(first: readonly Line[], rest: AsyncIterable<Line>): AsyncGenerator<Line> {
  yield* first;
  yield* rest;
}

async function* decode(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let head = new Uint8Array();
  let decoder: TextDecoder | undefined;
  for await (const chunk of chunks) {
    if (decoder) {
      yield decoder.decode(chunk, { stream: true });
      continue;
    }
    head = Uint8Array.from([...head, ...chunk]);
    if (head.length < 2) continue;
    decoder = new TextDecoder(encodingOf(head));
    yield decoder.decode(head, { stream: true });
  }
  yield decoder ? decoder.decode() : new TextDecoder().decode(head);
}

/** By the byte order mark or, without one, by the zero half of the first character. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || second === 0) return "utf-16le";
  return (first === 0xfe && second === 0xff) || first === 0 ? "utf-16be" : "utf-8";
}
