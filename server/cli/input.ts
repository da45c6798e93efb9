import { createReadStream, existsSync, readFileSync } from "node:fs";
import { XipaiError } from "../../shared/base/errors.ts";
import { type Line, readLines } from "../../shared/formats/lines.ts";
import { initdataName } from "../../shared/formats/log-file.ts";

function cannotRead(path: string, error: unknown): XipaiError {
  const { code } = error as NodeJS.ErrnoException;
  const causes: Record<string, string> = {
    ENOENT: "there is no such file",
    EISDIR: "it is a folder",
  };
  return new XipaiError("bad-input", `Cannot read "${path}": ${causes[code ?? ""] ?? code}.`);
}

/** The bytes of a file, or of standard input for `-`. */
async function* readChunks(path: string): AsyncGenerator<Uint8Array> {
  try {
    yield* path === "-" ? process.stdin : createReadStream(path);
  } catch (error) {
    throw cannotRead(path, error);
  }
}

export function linesOf(path: string): AsyncGenerator<Line> {
  return readLines(readChunks(path));
}

export function initdataFor(path: string): string | undefined {
  const beside = initdataName(path);
  if (!beside || !existsSync(beside)) return undefined;
  try {
    return readFileSync(beside, "utf8").trim();
  } catch (error) {
    throw cannotRead(beside, error);
  }
}
