import { createReadStream, existsSync, readFileSync } from "node:fs";
import { XipaiError } from "../../shared/base/errors.ts";
import { type Line, readLines } from "../../shared/formats/lines.ts";
import { initdataName } from "../../shared/formats/log-file.ts";

/** The bytes of a file, or of standard input for `-`. */
async function* readChunks(path: string): AsyncGenerator<Uint8Array> {
  try {
    yield* path === "-" ? process.stdin : createReadStream(path);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const causes: Record<string, string> = {
      ENOENT: "there is no such file",
      EISDIR: "it is a folder",
    };
    throw new XipaiError("bad-input", `Cannot read "${path}": ${causes[code ?? ""] ?? code}.`);
  }
}

export function linesOf(path: string): AsyncGenerator<Line> {
  return readLines(readChunks(path));
}

export function initdataFor(path: string): string | undefined {
  const beside = initdataName(path);
  return beside && existsSync(beside) ? readFileSync(beside, "utf8").trim() : undefined;
}
