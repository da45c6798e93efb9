// What a file is, told by its first bytes and never by its name.

import { getBOMEncoding } from "@exodus/bytes/encoding-browser.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { XipaiError } from "../base/errors.ts";
import { range } from "../base/lists.ts";
import type { OtherKind } from "./format.ts";
import { refusal } from "./reasons.ts";

type Chunks = AsyncIterable<Uint8Array>;

const GZIP = [0x1f, 0x8b];
const ZIP = [0x50, 0x4b, 0x03, 0x04];
const OLD_EXCEL = [0xd0, 0xcf, 0x11, 0xe0];
const OTHER_FILES: readonly (readonly [OtherKind, string])[] = [
  ["picture", "89504e47"],
  ["picture", "ffd8ff"],
  ["picture", "47494638"],
  ["pdf", "25504446"],
  ["archive", "377abcaf"],
  ["archive", "52617221"],
  ["archive", "fd377a58"],
  ["database", "53514c69"],
];
/** Logs pack about 30 to 1, and one wall over and over 250 to 1. Gzip can reach 1,000 to 1. */
const MAX_GZIP_RATIO = 400;
const ANY_RATIO_BYTES = 20_000_000;
const ZLIB_PIECE = 512;

/** The text of a file, gzipped or not: UTF-8, or UTF-16 with its byte order mark. */
export async function* readText(file: Chunks): AsyncGenerator<string> {
  let { head, chunks } = await peek(file);
  if (startsWith(head, GZIP)) ({ head, chunks } = await peek(decompress("gzip", chunks)));
  if (startsWith(head, ZIP) || startsWith(head, OLD_EXCEL)) throw refusal("bad-input", "workbook");
  const [kind] = OTHER_FILES.find(([, mark]) => bytesToHex(head).startsWith(mark)) ?? [];
  if (kind) throw refusal("bad-input", "other-file", { kind });
  const decoder = new TextDecoder(getBOMEncoding(head) ?? "utf-8");
  for await (const chunk of chunks) yield decoder.decode(chunk, { stream: true });
  yield decoder.decode();
}

const startsWith = (head: Uint8Array, mark: readonly number[]): boolean =>
  mark.every((byte, index) => head[index] === byte);

/** The first four bytes, and then all of them. It never waits past a line's end: a program may await our answer. */
async function peek(source: Chunks): Promise<{ head: Uint8Array; chunks: Chunks }> {
  const rest = (async function* () {
    yield* source;
  })();
  const taken: Uint8Array[] = [];
  const head: number[] = [];
  while (head.length < 4 && !head.includes(0x0a)) {
    const { done, value } = await rest.next();
    if (done) break;
    taken.push(value);
    head.push(...value.subarray(0, 4));
  }
  async function* chunks(): AsyncGenerator<Uint8Array> {
    try {
      yield* taken;
      yield* rest;
    } finally {
      await rest.return();
    }
  }
  return { head: Uint8Array.from(head), chunks: chunks() };
}

/** In small pieces, since each is unpacked whole before a reader can stop. */
export const unzlib = (bytes: Uint8Array): Chunks =>
  decompress(
    "deflate",
    range(Math.ceil(bytes.length / ZLIB_PIECE)).map((piece) =>
      bytes.subarray(ZLIB_PIECE * piece, ZLIB_PIECE * (piece + 1)),
    ),
  );

async function* decompress(
  format: "gzip" | "deflate",
  chunks: Chunks | Iterable<Uint8Array>,
): AsyncGenerator<Uint8Array> {
  const { readable, writable } = new DecompressionStream(format);
  const [reader, writer] = [readable.getReader(), writable.getWriter()];
  let [packed, unpacked] = [0, 0];
  // Not `pipeThrough`, which in Node 20 reads up to a gigabyte ahead.
  const feed = async (): Promise<void> => {
    for await (const chunk of chunks) {
      packed += chunk.length;
      await writer.write(chunk.slice());
    }
    await writer.close();
  };
  let failure: unknown;
  feed().catch((error) => {
    failure = error;
    return writer.abort(error).catch(() => {});
  });
  const damaged = (): never => {
    if (failure instanceof XipaiError) throw failure;
    throw refusal("bad-input", "damaged-gzip");
  };
  try {
    for (;;) {
      const { done, value } = await reader.read().catch(damaged);
      if (done) return;
      unpacked += value.length;
      if (unpacked > Math.max(ANY_RATIO_BYTES, packed * MAX_GZIP_RATIO))
        throw refusal("bad-input", "gzip-ratio", { limit: MAX_GZIP_RATIO });
      yield value;
    }
  } finally {
    await reader.cancel().catch(() => {});
  }
}
