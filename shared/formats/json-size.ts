// What JSON text would cost to hold, found without parsing it.
import { refusal } from "./reasons.ts";

/** Parsed, two values of this many parts fit a heap of 256 MB. The longest line of real matches has fewer. */
const MAX_PARTS = 4_000_000;
/** A list or an object takes several times the memory of a number. */
const PARTS_IN_BRACKET = 5;
const MAX_NEW_KEYS = 100_000;
/** Text no longer than this cannot have too many values or keys. */
export const SAFE_LENGTH = MAX_NEW_KEYS * '"":0,'.length;
/** No format that we read has a third as many. */
const MAX_JSON_DEPTH = 64;

/** V8 shares only so many layouts, and none of a large object or of one whose keys are large numbers. */
const MOST_LAYOUTS = 1000;
const LONGEST_LAYOUT = 1000;
const MOST_KEYS_IN_LAYOUT = 100;
const NUMBERED_KEY = /"(\d\d|\d?\\u)/;
/** It also lays an object out anew when a field stops being a small whole number. */
const SMALL_INTEGER = /\s*(0|-?[1-9]\d{0,8})[\s,}]/y;
/** Text and other numbers are kept apart from their list, and count twice. Brackets are counted for themselves. */
const NEEDS_NO_BOX = /\s*((0|-?[1-9]\d{0,8})[\s,\]]|[[{])/y;

const [QUOTE, COMMA, COLON, BACKSLASH, OPEN_BRACE, CLOSE_BRACE] = [34, 44, 58, 92, 123, 125];

/** A rough count of values, for a limit far below ours. */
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

/** Objects with the same keys share one layout. Any other key takes the memory of some twenty numbers. */
class Layouts {
  readonly #known = new Set<string>();
  newKeys = 0;

  add({ layout, keys }: OpenObject): void {
    const isSmall = keys <= MOST_KEYS_IN_LAYOUT && layout.length <= LONGEST_LAYOUT;
    if (isSmall && this.#known.has(layout)) return;
    this.newKeys += keys;
    if (isSmall && this.#known.size < MOST_LAYOUTS && !NUMBERED_KEY.test(layout)) this.#known.add(layout);
  }
}

interface OpenObject {
  layout: string;
  keys: number;
}

function isAt(pattern: RegExp, text: string, index: number): boolean {
  pattern.lastIndex = index;
  return pattern.test(text);
}

/** Which limit the text is past, if any. */
export function excessIn(text: string): "values" | "keys" | "depth" | undefined {
  const countsKeys = text.length > SAFE_LENGTH;
  const layouts = new Layouts();
  /** Undefined for a list. */
  const open: (OpenObject | undefined)[] = [];
  let [parts, from, inString] = [0, 0, false];
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code === QUOTE) {
      inString = !inString;
      if (inString) from = index;
    } else if (inString) index += Number(code === BACKSLASH);
    else if (code === COMMA) {
      parts += open.at(-1) || isAt(NEEDS_NO_BOX, text, index + 1) ? 1 : 2;
      if (parts > MAX_PARTS) return "values";
    } else if ((code | 32) === OPEN_BRACE) {
      parts += PARTS_IN_BRACKET;
      if (open.push(code === OPEN_BRACE ? { layout: "", keys: 0 } : undefined) > MAX_JSON_DEPTH)
        return "depth";
    } else if (code === COLON && countsKeys) {
      const object = open.at(-1);
      if (object && ++object.keys <= MOST_KEYS_IN_LAYOUT && object.layout.length <= LONGEST_LAYOUT)
        object.layout += text.slice(from, index) + (isAt(SMALL_INTEGER, text, index + 1) ? "+" : "-");
    } else if ((code | 32) === CLOSE_BRACE) {
      const object = open.pop();
      if (object) layouts.add(object);
      if (layouts.newKeys > MAX_NEW_KEYS) return "keys";
    }
  }
  return parts > MAX_PARTS ? "values" : undefined;
}

export function refuseLargeJson(text: string, line: number): void {
  switch (excessIn(text)) {
    case "values":
      throw refusal("bad-input", "json-too-many-values", {
        line,
        limit: MAX_PARTS,
        perBracket: PARTS_IN_BRACKET,
      });
    case "keys":
      throw refusal("bad-input", "json-too-many-keys", { line, limit: MAX_NEW_KEYS });
    case "depth":
      throw refusal("bad-input", "json-too-deep", { line, limit: MAX_JSON_DEPTH });
  }
}

/** How deep in lists and objects the text so far has gone. It refuses what is nested too deeply. */
export class Nesting {
  depth = 0;
  inString = false;

  /** Where each outermost list or object ends. */
  *ends(text: string, line: number): Generator<number> {
    for (let index = 0; index < text.length; index++) {
      const code = text.charCodeAt(index);
      if (code === QUOTE) this.inString = !this.inString;
      else if (this.inString) index += Number(code === BACKSLASH);
      // A bracket and a brace differ in one bit.
      else if ((code | 32) === OPEN_BRACE && ++this.depth > MAX_JSON_DEPTH)
        throw refusal("bad-input", "json-too-deep", { line, limit: MAX_JSON_DEPTH });
      else if ((code | 32) === CLOSE_BRACE && --this.depth === 0) yield index + 1;
    }
  }

  follow(text: string, line: number): void {
    for (const _ of this.ends(text, line));
  }
}
