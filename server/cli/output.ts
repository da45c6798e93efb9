import { once } from "node:events";
import { createWriteStream, openSync } from "node:fs";
import type { Writable } from "node:stream";
import { XipaiError } from "../../shared/base/errors.ts";
import type { Shuffle } from "../../shared/wall/shuffles.ts";

/** Waits for a slow reader, so that long output never piles up in memory. */
export async function write(text: string, stream: Writable = process.stdout): Promise<void> {
  if (!stream.write(text)) await once(stream, "drain");
}

export const cannotWrite = (what: string, error: unknown): XipaiError =>
  new XipaiError("bad-input", `Cannot write ${what} (${Object(error).code}).`);

/** A file, or standard output for `-`. A write that fails ends the command. */
export function openOutput(path: string): Writable {
  const fail = (error: unknown): never => {
    throw cannotWrite(`"${path}"`, error);
  };
  try {
    if (path === "-") return process.stdout;
    return createWriteStream(path, { fd: openSync(path, "w") }).on("error", fail);
  } catch (error) {
    return fail(error);
  }
}

/** Columns padded to their widest cell: to the left where `leftAligned` lists them, and otherwise to the right. */
export function formatTable(
  rows: readonly (readonly string[])[],
  leftAligned: readonly number[] = [0],
): string {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows
    .map((row) =>
      row
        .map((cell, column) => cell[leftAligned.includes(column) ? "padEnd" : "padStart"](width(column)))
        .join("  ")
        .trimEnd(),
    )
    .join("\n");
}

/** Text from a file or a server must not steer the terminal. */
export const printable = (text: string): string => text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, " ");

export const percent = (share: number): string => `${(100 * (share || 0)).toFixed(1)}%`;
export const signed = (value: number, digits = 0): string =>
  `${value > 0 ? "+" : ""}${value.toFixed(digits)}`;

/** Short enough to head a column. */
export function shuffleName(shuffle: Shuffle): string {
  if (shuffle.mode === "rng") return "rng";
  if (shuffle.mode === "wash") return `wash ${shuffle.strokes}`;
  return `cut ${shuffle.cut} × ${shuffle.passes}${shuffle.from === "last-hand" ? ", last hand" : ""}`;
}
