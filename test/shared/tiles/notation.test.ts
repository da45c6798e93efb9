import fc from "fast-check";
import { expect, test } from "vitest";
import { formatTiles, formatWall, parseTiles } from "../../../shared/tiles/notation.ts";

test("short and long forms, spaces and capitals mean the same", () => {
  for (const text of ["19m5p7z8f", "1m9m5p7z8f", " 19M 5p\t7Z 8f"])
    expect(parseTiles(text)).toEqual([0, 8, 13, 33, 41]);
  expect(formatTiles([0, 8, 13, 0])).toBe("19m5p1m");
});

test("printing and parsing are inverses", () => {
  const roundTrip = (tiles) => {
    expect(parseTiles(formatTiles(tiles))).toEqual(tiles);
    expect(parseTiles(formatWall(tiles))).toEqual(tiles);
  };
  fc.assert(fc.property(fc.array(fc.nat(41)), roundTrip), { seed: 1 });
});

test.each([
  ["8z", "there is no 8z"],
  ["0m", "there is no 0m"],
  ["123", "no suit letter"],
  ["m", "no numbers before it"],
  ["12x", '"x" is not a suit'],
])("%s is refused with its cause", (text, cause) => {
  expect(() => parseTiles(text)).toThrow(cause);
});
