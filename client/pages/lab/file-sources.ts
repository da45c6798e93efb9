// The files that someone dropped, as the readers take them.
import { sum } from "../../../shared/base/lists.ts";
import type { Source } from "../../../shared/formats/file-set.ts";
import { joinJson } from "../../../shared/formats/json-file.ts";
import { type Line, readLines } from "../../../shared/formats/lines.ts";
import { initdataName } from "../../../shared/formats/log-file.ts";
import { refusal } from "../../../shared/formats/reasons.ts";

const CHUNK = 1 << 18;

/** `report` is told what share of all their bytes has been read. */
export function sourcesOf(files: readonly File[], report: (share: number) => void): Source[] {
  const total = sum(files.map(({ size }) => size));
  const companions = new Set(files.map(({ name }) => initdataName(name)));
  const named = new Map(files.map((file) => [file.name, file]));
  let before = 0;
  return files.flatMap((file) => {
    const start = before;
    before += file.size;
    if (companions.has(file.name)) return [];
    const wall = named.get(initdataName(file.name) ?? "");
    return {
      name: file.name,
      lines: () => linesOf(file, (read) => report((start + read) / total)),
      initdata: wall && (() => joinJson(linesOf(wall))),
    };
  });
}

function linesOf(file: Blob, report?: (bytes: number) => void): AsyncGenerator<Line> {
  async function* chunks(): AsyncGenerator<Uint8Array> {
    for (let from = 0; from < file.size; from += CHUNK) {
      report?.(from);
      const bytes = await file
        .slice(from, from + CHUNK)
        .arrayBuffer()
        .catch(() => {
          throw refusal("bad-input", "unreadable-file");
        });
      yield new Uint8Array(bytes);
    }
  }
  return readLines(chunks());
}
