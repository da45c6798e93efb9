// The tags of each Tenhou log in a file.
import { SaxesParser } from "saxes";
import { XipaiError } from "../../base/errors.ts";
import type { Line } from "../lines.ts";
import { refusal } from "../reasons.ts";

const ROOT = "mjloggm";
/** A long game takes 50,000. */
const MAX_LOG_LENGTH = 500_000;
/** A log is its root and one level of tags. */
const MAX_XML_DEPTH = 4;
const DECLARATION = /<\?xml[^<>]{0,100}>/g;

export interface Tag {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
}

export interface XmlLog {
  /** In order, from the root's own. */
  readonly tags: readonly Tag[];
  /** Why there are no more, if it is not that the log ended. */
  readonly error?: XipaiError;
  readonly isClosed: boolean;
}

/** Whether the line begins a Tenhou log, or other XML or HTML, which `readXmlLogs` refuses by name. */
export const startsMarkup = (text: string): boolean => /^<(\?xml|!doctype|html|mjloggm)\b/i.test(text);

/** Logs may follow each other, as when files are joined. One that is broken does not stop the next. */
export async function* readXmlLogs(lines: AsyncIterable<Line>): AsyncGenerator<XmlLog> {
  let log = new LogParser();
  for await (const { text } of lines) {
    for (let from = 0, to = 0; from < text.length; from = to) {
      to = text.indexOf(`<${ROOT}`, from + 1);
      if (to < 0) to = text.length;
      if (text.startsWith(`<${ROOT}`, from) && log.hasBegun) {
        yield log.end();
        log = new LogParser();
      }
      log.write(text.slice(from, to));
    }
  }
  yield log.end();
}

class LogParser {
  readonly #parser = new SaxesParser();
  readonly #tags: Tag[] = [];
  #error: XipaiError | undefined;
  #depth = 0;
  #length = 0;

  constructor() {
    // The parser expands no entity but XML's own five. With no DOCTYPE, none can even be declared.
    this.#parser.on("doctype", (name) => {
      throw /^\s*html/i.test(name) ? otherFile("web-page") : refusal("bad-input", "xml-doctype");
    });
    this.#parser.on("opentag", (tag) => {
      if (!this.hasBegun && tag.name !== ROOT) throw otherFile(/^html$/i.test(tag.name) ? "web-page" : "xml");
      if (++this.#depth > MAX_XML_DEPTH) throw refusal("bad-input", "xml-too-deep", { limit: MAX_XML_DEPTH });
      this.#tags.push(tag);
    });
    this.#parser.on("closetag", () => this.#depth--);
    this.#parser.on("error", () => {
      throw refusal("bad-record", "broken-xml");
    });
  }

  get hasBegun(): boolean {
    return this.#tags.length > 0 || this.#error !== undefined;
  }

  write(text: string): void {
    if (this.#length === 0 && /^<(!doctype\s+)?html\b/i.test(text)) throw otherFile("web-page");
    const room = MAX_LOG_LENGTH - this.#length;
    this.#length += text.length;
    this.#attempt(() => this.#parser.write(`${text.slice(0, room).replace(DECLARATION, "")}\n`));
    if (text.length > room) throw refusal("bad-input", "xml-too-long", { limit: MAX_LOG_LENGTH });
  }

  end(): XmlLog {
    this.#attempt(() => this.#parser.close());
    return { tags: this.#tags, error: this.#error, isClosed: this.#tags.length > 0 && this.#depth === 0 };
  }

  /** Damage ends this log. Anything else ends the file. */
  #attempt(parse: () => void): void {
    try {
      if (!this.#error) parse();
    } catch (error) {
      if (!(error instanceof XipaiError) || error.code !== "bad-record") throw error;
      this.#error = error;
    }
  }
}

const otherFile = (kind: "web-page" | "xml"): XipaiError => refusal("bad-input", "other-file", { kind });
