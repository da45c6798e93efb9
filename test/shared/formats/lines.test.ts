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
  ["UTF-16LE with no mark", Buffer.from(TEXT, "utf16le")],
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
