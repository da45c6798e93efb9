import { type Line, MAX_LINE_LENGTH, prepend } from "./lines.ts";
import { refusal } from "./reasons.ts";

export interface JsonValue {
  /** The line that it starts on. */
  readonly number: number;
  readonly text: string;
  /** Undefined if it is broken. */
  readonly json: unknown;
}

/** Parsed, this many parts fit a heap of 256 MB. The longest line of real matches has fewer. */
const MAX_PARTS = 4_000_000;
/** A list or an object takes several times the memory of a number. */
const PARTS_IN_BRACKET = 5;
/** No format that we read has a third as many. */
const MAX_JSON_DEPTH = 64;
const MAX_LINES = 2_000_000;
const MAX_COMMENTS = 10_000;

/** Whether the text has more values than the limit, counted without parsing it. */
export function hasMoreParts(text: string, limit: number): boolean {
  if (text.length * PARTS_IN_BRACKET <= limit) return false;
  let parts = 0;
  for (let index = 0; index < text.length && parts <= limit; index++) {
    const character = text[index];
    if (character === ",") parts++;
    else if (character === "[" || character === "{") parts += PARTS_IN_BRACKET;
  }
  return parts > limit;
}

const [QUOTE, BACKSLASH] = [34, 92];

/** Where each outermost list or object ends, found without parsing. It refuses what is nested too deeply. */
function* valueEnds(text: string, line: number): Generator<number> {
  let [depth, inString] = [0, false];
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code === QUOTE) inString = !inString;
    else if (inString) index += Number(code === BACKSLASH);
    // A bracket and a brace differ in one bit.
    else if ((code | 32) === 123 && ++depth > MAX_JSON_DEPTH)
      throw refusal("bad-input", "json-too-deep", { line, limit: MAX_JSON_DEPTH });
    else if ((code | 32) === 125 && --depth === 0) yield index + 1;
  }
}

export function refuseDeepJson(text: string, line = 1): void {
  for (const _ of valueEnds(text, line));
}

/** The value itself, unless it is several that follow each other, as when files are joined. */
export function* valuesIn(value: JsonValue): Generator<JsonValue> {
  const { number, text, json } = value;
  if (json !== undefined) return yield value;
  let from = 0;
  for (const to of valueEnds(text, number)) {
    const part = jsonOf({ number, text: text.slice(from, to) });
    // Damage can close a value early, and what follows is then no value of its own.
    if (part.json === undefined || !/^\s*([[{]|$)/.test(text.slice(to, to + 100))) break;
    yield part;
    from = to;
  }
  if (from < text.length) yield { number, text: text.slice(from), json: undefined };
}

/** Undefined for text that is broken, or too large to hold. */
export function tryJson(text: string): unknown {
  try {
    return hasMoreParts(text, MAX_PARTS) ? undefined : JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function jsonOf({ number, text }: Pick<Line, "number" | "text">): JsonValue {
  if (hasMoreParts(text, MAX_PARTS))
    throw refusal("bad-input", "json-too-many-values", {
      line: number,
      limit: MAX_PARTS,
      perBracket: PARTS_IN_BRACKET,
    });
  refuseDeepJson(text, number);
  return { number, text, json: tryJson(text) };
}

/** One value on each line, or a single one over many lines. */
export async function* readJson(file: AsyncIterable<Line>): AsyncGenerator<JsonValue> {
  const lines = beforeFence(file);
  const head: Line[] = [];
  for (let next = await lines.next(); !next.done; next = await lines.next()) {
    const { text } = next.value;
    // If the first or second line is a whole value by itself, each line is taken to be one.
    const value = /^[[{]/.test(text) ? jsonOf(next.value) : undefined;
    if (value?.json !== undefined) {
      for (const line of head) yield* valuesIn(jsonOf(line));
      yield value;
      return yield* oneToALine(lines);
    }
    if (head.push(next.value) === 2 || /^\{$|\[$/.test(text)) break;
  }
  if (head[0])
    yield* valuesIn(jsonOf({ number: head[0].number, text: await joinJson(prepend(head, lines)) }));
}

/** What was copied from a chat or a document may end with the fence of its block. */
async function* beforeFence(lines: AsyncIterable<Line>): AsyncGenerator<Line> {
  let fence: Line | undefined;
  for await (const line of lines) {
    if (fence) yield fence;
    fence = line.text === "```" ? line : undefined;
    if (!fence) yield line;
  }
}

async function* oneToALine(lines: AsyncIterable<Line>): AsyncGenerator<JsonValue> {
  let comments = 0;
  for await (const line of lines) {
    comments = line.text.startsWith("#") ? comments + 1 : 0;
    if (comments === 0) yield* valuesIn(jsonOf(line));
    if (comments > MAX_COMMENTS)
      throw refusal("bad-input", "too-many-comments", { line: line.number, limit: MAX_COMMENTS });
  }
}

/** The text of a value that is laid out over lines. */
export async function joinJson(lines: AsyncIterable<Line>, maxLength = MAX_LINE_LENGTH): Promise<string> {
  let [whole, length, count] = ["", 0, 0];
  const batch: string[] = [];
  for await (const { number, text } of lines) {
    length += text.length;
    if (length > maxLength) throw refusal("bad-input", "json-too-long", { line: number, limit: maxLength });
    if (++count > MAX_LINES)
      throw refusal("bad-input", "json-too-many-lines", { line: number, limit: MAX_LINES });
    // A string for each short line would take many times the memory of the text.
    if (batch.push(text) === 256) whole += batch.splice(0).join("");
  }
  return whole + batch.join("");
}
