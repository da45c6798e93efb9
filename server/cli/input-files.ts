// Reads the files that a command was given: it says what each held, names what cannot be used, and goes on.
import { type Explanation, XipaiError } from "../../shared/base/errors.ts";
import { type Counted, describeHolding, type Holding, tally } from "../../shared/formats/contents.ts";
import type { FileFormat } from "../../shared/formats/format.ts";
import { joinGames } from "../../shared/formats/join-games.ts";
import type { Line } from "../../shared/formats/lines.ts";
import { initdataName, readLogs } from "../../shared/formats/log-file.ts";
import { type BrokenMatch, isBroken, type LogMatch } from "../../shared/formats/log-match.ts";
import type { Place } from "../../shared/formats/place.ts";
import { placed } from "../../shared/formats/refusals.ts";
import { EXIT } from "./exit.ts";
import { initdataFor, linesOf } from "./input.ts";
import { printable } from "./output.ts";

type Reader<Item> = (lines: AsyncGenerator<Line>, initdata?: string) => AsyncGenerator<Item>;

export class InputFiles {
  readonly #paths: readonly string[];
  readonly #forProgram: boolean;
  #path = "";
  #holdings: Holding[] = [];
  /** The files that could not be read to their end. */
  failed = 0;

  /** `forProgram`: standard output is JSON or the like, so what was found goes to standard error, and only for several files. */
  constructor(paths: readonly string[], { forProgram = false } = {}) {
    if (paths.indexOf("-") !== paths.lastIndexOf("-"))
      throw new XipaiError("bad-input", "Standard input can be given only once.");
    // A shell's *.json also names the walls that are read with their logs.
    const companions = new Set(paths.map(initdataName));
    this.#paths = paths.filter((path) => !companions.has(path));
    this.#forProgram = forProgram;
  }

  /** The file being read, if there are several. */
  get name(): string | undefined {
    return this.#paths.length > 1 ? printable(this.#path) : undefined;
  }

  /**
   * Every hand of every file, in the order given. What is broken has been named on standard error, and has set the exit
   * code. One of several files that cannot be read comes as a broken hand; the only file throws.
   */
  async *play(): AsyncGenerator<LogMatch | BrokenMatch> {
    for await (const found of this.read(readLogs)) {
      if (isBroken(found)) this.refuse(found);
      else {
        this.count(found.format, "hands");
        for (const why of [found.difference, found.remark]) if (why) this.warn(found.where, why);
      }
      yield found;
    }
  }

  /** The hands that can be played, with each game's together and in order. It holds them all. */
  async games(): Promise<LogMatch[]> {
    const matches: LogMatch[] = [];
    for await (const found of this.play()) if (!isBroken(found)) matches.push(found);
    return joinGames(matches);
  }

  /** For another reader. Its caller must `count` or `refuse` each item. */
  async *read<Item>(reader: Reader<Item>): AsyncGenerator<Item | BrokenMatch> {
    for (const path of this.#paths) {
      [this.#path, this.#holdings] = [path, []];
      try {
        yield* reader(linesOf(path), initdataFor(path));
      } catch (error) {
        if (!(error instanceof XipaiError) || this.name === undefined) throw error;
        this.failed++;
        yield { error };
      }
      this.#sayWhatWasFound();
    }
  }

  count(format: FileFormat, what: Counted, amount?: number): void {
    tally(this.#holdings, format, what, amount);
  }

  refuse({ format, error }: BrokenMatch): void {
    if (format) this.count(format, "unusable");
    this.#complain(error);
    process.exitCode = EXIT.badInput;
  }

  warn(where: Place, why: Explanation): void {
    this.#complain(placed(where, why));
  }

  #complain({ message }: Explanation): void {
    console.error(`xipai: ${this.name ? `${this.name}: ` : ""}${printable(message)}`);
  }

  #sayWhatWasFound(): void {
    if (this.#holdings.length === 0 || (this.#forProgram && !this.name)) return;
    const name = this.#path === "-" ? "Standard input" : printable(this.#path);
    console[this.#forProgram ? "error" : "log"](
      `${name}: ${this.#holdings.map(describeHolding).join("; ")}.`,
    );
  }
}
