import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { MAX_LINE_LENGTH, readLines } from "../../../shared/formats/lines.ts";

async function read(bytes, size) {
  async function* chunks() {
    for (let from = 0; from < bytes.length; from += size) yield bytes.subarray(from, from + size);
  }
  const lines = [];
  for await (const { number, text } of readLines(chunks())) lines.push([number, text]);
  return lines;
}

const TEXT = "one\r\n\r\n 东🀄 \rlast";

test.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a mark", Buffer.from(`\ufeff${TEXT}`)],
  ["UTF-16LE", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
  ["UTF-16BE", Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16()],
  ["gzip", gzipSync(TEXT)],
  ["gzipped UTF-16", gzipSync(Buffer.from(`\ufeff${TEXT}`, "utf16le"))],
])("%s reads the same in chunks of any size", async (_, bytes) => {
  for (const size of [1, 3, 100])
    expect(await read(bytes, size)).toEqual([
      [1, "one"],
      [3, "东🀄"],
      [4, "last"],
    ]);
});

test("an endless line is refused", async () => {
  await expect(read(Buffer.alloc(MAX_LINE_LENGTH + 200_000, "x"), 65_536)).rejects.toThrow(
    "Line 1 is longer than",
  );
});

const PACKED = gzipSync(TEXT.repeat(100));

test.each([
  ["gzip cut in half", PACKED.subarray(0, 30), "cut short or damaged"],
  ["gzip cut in its checksum", PACKED.subarray(0, -2), "cut short or damaged"],
  ["gzip with a wrong checksum", PACKED.with(-6, PACKED.at(-6) ^ 1), "cut short or damaged"],
  [
    "a gzip bomb",
    gzipSync(Buffer.alloc(21_000_000, `${" ".repeat(99_999)}\n`)),
    "more than 400 times its size",
  ],
  ["an .xlsx", Buffer.from("504b03041400", "hex"), "Save the sheet as CSV"],
  ["an .xls", Buffer.from("d0cf11e0a1b11ae1", "hex"), "Save the sheet as CSV"],
])("%s is refused as what it is", async (_, bytes, message) => {
  await expect(read(bytes, 3000)).rejects.toThrow(message);
});

test("a short first line is given while the input stays open", async () => {
  async function* typed() {
    yield Buffer.from("1\n");
    await new Promise(() => {});
  }
  expect((await readLines(typed()).next()).value.text).toBe("1");
});
