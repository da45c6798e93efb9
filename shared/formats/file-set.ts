// Several files, read as one: it notes what each held, names what cannot be used, and goes on.
import { type Explanation, plainRefusal, type Refusal, XipaiError } from "../base/errors.ts";
import { type Counted, type FormatTally, tally } from "./contents.ts";
import type { FileFormat } from "./format.ts";
import { inGameOrder } from "./join-games.ts";
import type { Line } from "./lines.ts";
import { readLogs } from "./log-file.ts";
import { type BrokenMatch, isBroken, type LogMatch } from "./log-match.ts";
import type { Place } from "./place.ts";
import { placed } from "./refusals.ts";
import { type Found, readWalls } from "./wall-file.ts";

export interface Source {
  readonly name: string;
  readonly lines: () => AsyncGenerator<Line>;
  /** The wall of a Botzone log, from a file of its own. */
  readonly initdata?: () => string | undefined | Promise<string | undefined>;
}

export interface Problem extends Refusal {
  /** What it is about was used all the same. */
  readonly isWarning?: true;
}

export interface FileSummary {
  readonly name: string;
  readonly holdings: FormatTally[];
  /** The first few of `problemCount`. */
  readonly problems: Problem[];
  problemCount: number;
}

interface Listener {
  readonly onProblem?: (problem: Problem) => void;
  readonly onFileRead?: (summary: FileSummary) => void;
}

const KEPT_PROBLEMS = 20;
/** Hands that wait to be put in order. */
const MOST_HELD = 1000;

export class FileSet {
  readonly #sources: readonly Source[];
  readonly #listener: Listener;
  /** Of the files read so far, and of the one being read. */
  readonly summaries: FileSummary[] = [];
  /** How many files could not be read to their end. */
  failed = 0;
  /** Why the first file or hand that could not be used was refused. */
  firstError: XipaiError | undefined;

  constructor(sources: readonly Source[], listener: Listener = {}) {
    this.#sources = sources;
    this.#listener = listener;
  }

  /** The file being read, if there are several. */
  get name(): string | undefined {
    return this.#sources.length > 1 ? this.summaries.at(-1)?.name : undefined;
  }

  /** Every hand, in the order given. One of several files that cannot be read comes as a broken hand. The only file throws. */
  async *play(): AsyncGenerator<LogMatch | BrokenMatch> {
    for await (const found of this.#read(readLogs)) {
      if (isBroken(found)) this.refuse(found);
      else {
        this.#count(found.format, "hands");
        for (const why of [found.difference, found.remark]) if (why) this.warn(found.where, why);
      }
      yield found;
    }
  }

  /** What the audit takes, each in its file, and with hands that were saved one by one put in the order of their game. */
  async *walls(): AsyncGenerator<Found> {
    const held: (Found & Pick<LogMatch, "inGame">)[] = [];
    for await (const read of this.#read(readWalls)) {
      const found = this.#noted(isBroken(read) ? { ...read, kind: "broken" } : read);
      const { inGame } = found.kind === "match" ? found : found.kind === "broken" ? (found.sound ?? {}) : {};
      if (inGame?.sitting && held.push({ ...found, inGame }) < MOST_HELD) continue;
      yield* inGameOrder(held.splice(0));
      if (!inGame?.sitting) yield found;
    }
    yield* inGameOrder(held);
  }

  refuse({ format, error, hands = 1 }: BrokenMatch): void {
    if (format && hands > 0) this.#count(format, "unusable", hands);
    this.firstError ??= error;
    this.#report(plainRefusal(error));
  }

  warn(where: Place, why: Explanation): void {
    this.#report({ code: "bad-record", ...placed(where, why), isWarning: true });
  }

  async *#read<Item>(
    reader: (lines: AsyncGenerator<Line>, initdata?: string) => AsyncGenerator<Item>,
  ): AsyncGenerator<Item | BrokenMatch> {
    for (const { name, lines, initdata } of this.#sources) {
      const summary = { name, holdings: [], problems: [], problemCount: 0 };
      this.summaries.push(summary);
      try {
        yield* reader(lines(), await initdata?.());
      } catch (error) {
        if (!(error instanceof XipaiError) || this.name === undefined) throw error;
        this.failed++;
        yield { error };
      }
      this.#listener.onFileRead?.(summary);
    }
  }

  #noted(found: Found): Found {
    if (found.kind === "wall") this.#count(found.format ?? "walls", "walls");
    else if (found.kind === "match") this.#count(found.format, "hands");
    else if (found.kind === "game") this.#count("xipai", "hands", found.record.hands.length);
    const file = this.name;
    if (found.kind !== "broken") return file ? { ...found, where: { ...found.where, file } } : found;
    const { format, sound } = found;
    if (!sound || !format) this.refuse(found);
    else this.#count(format, "walls");
    return sound && file ? { ...found, sound: { ...sound, where: { ...sound.where, file } } } : found;
  }

  #count(format: FileFormat, what: Counted, amount?: number): void {
    tally(this.summaries.at(-1)?.holdings ?? [], format, what, amount);
  }

  #report(problem: Problem): void {
    const summary = this.summaries.at(-1);
    if (summary && summary.problemCount++ < KEPT_PROBLEMS) summary.problems.push(problem);
    this.#listener.onProblem?.(problem);
  }
}
