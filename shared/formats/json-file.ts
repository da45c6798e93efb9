// JSON text, parsed within limits.
import { excessIn, refuseLargeJson, SAFE_LENGTH } from "./json-size.ts";
import { type Line, MAX_LINE_LENGTH } from "./lines.ts";
import { refusal } from "./reasons.ts";

export interface JsonValue {
  /** The line that it starts on. */
  readonly number: number;
  readonly text: string;
  /** Undefined if it is broken. */
  readonly json: unknown;
}

const MAX_LINES = 2_000_000;

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Undefined for text that is broken, or too large to hold. */
export const tryJson = (text: string): unknown =>
  text.length > SAFE_LENGTH && excessIn(text) ? undefined : parse(text);

export function jsonOf({ number, text }: Pick<Line, "number" | "text">): JsonValue {
  refuseLargeJson(text, number);
  return { number, text, json: parse(text) };
}

/** The text of a value that is laid out over lines. */
export class JoinedLines {
  readonly #maxLength: number;
  readonly #batch: string[] = [];
  #joined = "";
  length = 0;
  count = 0;

  constructor(maxLength = MAX_LINE_LENGTH) {
    this.#maxLength = maxLength;
  }

  add({ number: line, text }: Line): void {
    this.length += text.length;
    if (this.length > this.#maxLength)
      throw refusal("bad-input", "json-too-long", { line, limit: this.#maxLength });
    if (++this.count > MAX_LINES)
      throw refusal("bad-input", "json-too-many-lines", { line, limit: MAX_LINES });
    // A string for each short line would take many times the memory of the text.
    if (this.#batch.push(text) === 256) this.#joined += this.#batch.splice(0).join("");
  }

  get text(): string {
    return this.#joined + this.#batch.join("");
  }
}

export async function joinJson(lines: AsyncIterable<Line>, maxLength?: number): Promise<string> {
  const joined = new JoinedLines(maxLength);
  for await (const line of lines) joined.add(line);
  return joined.text;
}
