// The files that a command was given. It says what each held, and names on standard error what cannot be used.
import { XipaiError } from "../../shared/base/errors.ts";
import { describeHolding } from "../../shared/formats/contents.ts";
import { FileSet, type FileSummary, type Source } from "../../shared/formats/file-set.ts";
import { joinGames } from "../../shared/formats/join-games.ts";
import { initdataName } from "../../shared/formats/log-file.ts";
import { isBroken, type LogMatch } from "../../shared/formats/log-match.ts";
import { EXIT } from "./exit.ts";
import { initdataFor, linesOf } from "./input.ts";
import { printable } from "./output.ts";

interface Manner {
  /** Standard output is JSON or the like, so what was found goes to standard error, and only for several files. */
  readonly forProgram?: boolean;
  /** What cannot be used leaves the exit code alone. */
  readonly lenient?: boolean;
}

export class InputFiles extends FileSet {
  constructor(paths: readonly string[], { forProgram, lenient }: Manner = {}) {
    super(sourcesAt(paths), {
      onProblem: ({ message, isWarning }) => {
        console.error(`xipai: ${this.name ? `${this.name}: ` : ""}${printable(message)}`);
        if (!isWarning && !lenient) process.exitCode = EXIT.badInput;
      },
      onFileRead: (summary) => {
        if (summary.holdings.length === 0) return;
        if (!forProgram) console.log(describeFile(summary));
        else if (this.name) console.error(describeFile(summary));
      },
    });
  }

  /** The hands that can be played, with each game's together and in order. It holds them all. */
  async games(): Promise<LogMatch[]> {
    const matches: LogMatch[] = [];
    for await (const found of this.play()) if (!isBroken(found)) matches.push(found);
    return joinGames(matches);
  }
}

function sourcesAt(paths: readonly string[]): Source[] {
  refuseInputTwice(paths);
  // A shell's *.json also names the walls that are read with their logs.
  const companions = new Set(paths.map(initdataName));
  return paths
    .filter((path) => !companions.has(path))
    .map((path) => ({
      name: nameOfPath(path),
      lines: () => linesOf(path),
      initdata: () => initdataFor(path),
    }));
}

export const nameOfPath = (path: string): string => (path === "-" ? "standard input" : printable(path));

export function refuseInputTwice(paths: readonly string[]): void {
  if (paths.indexOf("-") !== paths.lastIndexOf("-"))
    throw new XipaiError("bad-input", "Standard input can be given only once.");
}

const describeFile = ({ name, holdings }: FileSummary): string =>
  `${name}: ${holdings.map(describeHolding).join("; ")}.`;
