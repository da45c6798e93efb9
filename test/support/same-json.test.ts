import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { expect, test } from "vitest";
import { plain } from "./event-reader.ts";
import { sameJson } from "./same-json.ts";

test("sameJson agrees with a strict comparison after JSON", () => {
  // So few values that equal and nearly equal pairs are common.
  const holding = (inner) =>
    fc.oneof(
      fc.constantFrom(0, 1, "0", null),
      fc.array(inner, { maxLength: 2 }),
      fc.dictionary(fc.constantFrom("0", "length"), fc.option(inner, { nil: undefined, freq: 2 })),
    );
  const value = holding(holding(fc.constant(0)));
  const pairs = fc.sample(fc.tuple(value, value), { seed: 1, numRuns: 3000 });
  const wanted = pairs.map(([one, other]) => isDeepStrictEqual(plain(one), plain(other)));
  expect(pairs.map(([one, other]) => sameJson(one, other))).toEqual(wanted);
  expect(new Set(wanted).size).toBe(2);
});
