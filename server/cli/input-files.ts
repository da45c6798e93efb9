// The files that a command was given. It says what each held, and names on standard error what cannot be used.
import { XipaiError } from "../../shared/base/errors.ts";
import { describeHolding } from "../../shared/formats/contents.ts";
import { FileSet, type FileSummary, type Source } from "../../shared/formats/file-set.ts";
import { initdataName } from "../../shared/formats/log-file.ts";
import { EXIT } from "./exit.ts";
import { initdataFor, linesOf } from "./input.ts";
import { printable } from "./output.ts";

interface Manner {
  /** Standard output is JSON or the like, so what was found goes to standard error, and only for several files. */
  readonly forProgram?: boolean;
  /** A hand with any problem is said to be left out, and does not set the exit code. */
  readonly leavesOut?: boolean;
}

export class InputFiles extends FileSet {
  constructor(paths: readonly string[], { forProgram, leavesOut }: Manner = {}) {
    super(sourcesAt(paths), {
      onProblem: ({ message, isWarning }) => {
        const about = leavesOut ? `left out ${this.summaries.at(-1)?.name}` : this.name;
        console.error(`xipai: ${about ? `${about}: ` : ""}${printable(message)}`);
        if (!isWarning && !leavesOut) process.exitCode = EXIT.badInput;
      },
      onFileRead: (summary) => {
        if (summary.holdings.length === 0) return;
        if (!forProgram) console.log(describeFile(summary));
        else if (this.name) console.error(describeFile(summary));
      },
    });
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
