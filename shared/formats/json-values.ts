// The JSON values of a file, however they are laid out and joined. One that is broken costs only itself.
import { JoinedLines, type JsonValue, jsonOf } from "./json-file.ts";
import { Nesting } from "./json-size.ts";
import type { Line } from "./lines.ts";
import { refusal } from "./reasons.ts";

const MAX_REMARKS = 10_000;

const OPENS = /^[[{]/;
/** Where one file ends with no line break, and the next begins. */
const SEAM = /^[\]}]\s*[[{]/;
/** How the first of a value's many lines ends, and a line that was cut short seldom does. */
const HEADS_MANY_LINES = /^[[{](.{0,100}[[{:,])?$|":\s*\[$|[\]}]\s*[[{]$/;

export async function* readJson(file: AsyncIterable<Line>): AsyncGenerator<JsonValue> {
  const splitter = new JsonSplitter();
  for await (const line of withoutRemarks(file)) yield* splitter.add(line);
  yield* splitter.end();
}

/** Without comments, and the fences around what was copied from a chat or a document. */
export async function* withoutRemarks(lines: AsyncIterable<Line>): AsyncGenerator<Line> {
  let remarks = 0;
  for await (const line of lines) {
    remarks = /^(#|```\w*$)/.test(line.text) ? remarks + 1 : 0;
    if (remarks === 0) yield line;
    if (remarks > MAX_REMARKS)
      throw refusal("bad-input", "too-many-comments", { line: line.number, limit: MAX_REMARKS });
  }
}

/** Takes lines, and gives each value as soon as its last line has come. */
export class JsonSplitter {
  #open: OpenValue | undefined;
  /** The last value had one line. A broken line is then told at once, since a program may await our answer. */
  #isOneToALine = false;

  get isInValue(): boolean {
    return this.#open !== undefined;
  }

  *add(line: Line): Generator<JsonValue> {
    if (this.#open && SEAM.test(line.text)) {
      const rest = line.text.slice(1).trim();
      yield* this.add({ ...line, text: line.text.charAt(0) });
      return yield* this.add({ ...line, text: rest, untrimmed: rest });
    }
    if (this.#open?.stopsBefore(line)) yield* this.end();
    if (!this.#open && this.#isOneToALine && !HEADS_MANY_LINES.test(line.text))
      return yield* valuesIn(jsonOf(line));
    this.#open ??= new OpenValue(line);
    this.#open.add(line);
    if (this.#open.isClosed) yield* this.end();
  }

  *end(): Generator<JsonValue> {
    const open = this.#open;
    if (!open) return;
    this.#open = undefined;
    this.#isOneToALine = open.lines.count === 1;
    yield* open.values();
  }
}

const indentOf = ({ untrimmed }: Line): number => untrimmed.search(/[^ \t]/);

/** The lines of a value whose brackets have not closed, or lines that belong to no value. */
class OpenValue {
  readonly lines = new JoinedLines();
  readonly #nesting = new Nesting();
  readonly #number: number;
  readonly #isValue: boolean;
  readonly #indent: number;
  #lastCharacter = "";
  /** The last list or object that began at the margin. If this value was cut short, that one is the next. */
  #inner: { number: number; offset: number; depth: number } | undefined;
  isClosed = false;

  constructor(first: Line) {
    this.#number = first.number;
    this.#isValue = OPENS.test(first.text);
    this.#indent = this.#isValue ? indentOf(first) : 0;
  }

  add(line: Line): void {
    const { number, text } = line;
    if (this.lines.count > 0 && this.#opensAtMargin(line))
      this.#inner = { number, offset: this.lines.length, depth: this.#nesting.depth };
    this.lines.add(line);
    this.#lastCharacter = text.slice(-1);
    if (!this.#isValue) return;
    this.#nesting.follow(text, this.#number);
    // Damage can close a value early, and its other lines still belong to it.
    this.isClosed = this.#nesting.depth <= 0 && !this.#nesting.inString && !text.endsWith(",");
  }

  /** Whether JSON cannot go on with this line, which may then start a value. */
  stopsBefore(line: Line): boolean {
    const { depth, inString } = this.#nesting;
    if (this.#opensAtMargin(line)) return depth <= 0 || inString || !"[,:".includes(this.#lastCharacter);
    return depth === this.#inner?.depth && "]}".includes(this.#lastCharacter) && !/^[,\]}]/.test(line.text);
  }

  *values(): Generator<JsonValue> {
    const [number, { text }, inner] = [this.#number, this.lines, this.#inner];
    const next = inner && !this.isClosed && jsonOf({ number: inner.number, text: text.slice(inner.offset) });
    if (!next || next.json === undefined) return yield* valuesIn(jsonOf({ number, text }));
    yield* valuesIn(jsonOf({ number, text: text.slice(0, inner.offset) }));
    yield next;
  }

  #opensAtMargin(line: Line): boolean {
    return OPENS.test(line.text) && indentOf(line) <= this.#indent;
  }
}

/** The value itself, unless it is several that follow each other, as when files are joined. */
function* valuesIn(value: JsonValue): Generator<JsonValue> {
  const { number, text, json } = value;
  if (json !== undefined) return yield value;
  let from = 0;
  for (const to of new Nesting().ends(text, number)) {
    // Trimming also takes off a byte order mark.
    const part = jsonOf({ number, text: text.slice(from, to).trim() });
    // Damage can close a value early, and what follows is then no value of its own.
    if (part.json === undefined || !/^\s*([[{]|$)/.test(text.slice(to, to + 100))) break;
    yield part;
    from = to;
  }
  if (from < text.length) yield { number, text: text.slice(from), json: undefined };
}
