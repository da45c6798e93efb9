import { createReadStream, existsSync, readFileSync } from "node:fs";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { XipaiError } from "../../shared/base/errors.ts";
import { type Line, readLines } from "../../shared/formats/lines.ts";

/** The bytes of a file, or of standard input for `-`. A file whose name ends in .gz is unpacked. */
export async function* readChunks(path: string): AsyncGenerator<Uint8Array> {
  try {
    const bytes = path === "-" ? process.stdin : createReadStream(path);
    yield* path.endsWith(".gz") ? pipeline(bytes, createGunzip(), () => {}) : bytes;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const causes: Record<string, string> = {
      ENOENT: "there is no such file",
      EISDIR: "it is a folder",
      Z_BUF_ERROR: "it is cut short",
      Z_DATA_ERROR: "it is not sound gzip",
    };
    throw new XipaiError("bad-input", `Cannot read "${path}": ${causes[code ?? ""] ?? code}.`);
  }
}

export function linesOf(path: string): AsyncGenerator<Line> {
  return readLines(readChunks(path));
}

/** Botzone keeps a match's wall apart from its log: `X.initdata.json` beside `X.json`. */
export function initdataFor(path: string): string | undefined {
  const beside = path.replace(/\.json$/, ".initdata.json");
  return beside !== path && existsSync(beside) ? readFileSync(beside, "utf8").trim() : undefined;
}
