import { expect, test } from "vitest";
import { isBlank, readScore, withOtherSign } from "../../client/pages/events/desk/typed-score.ts";

test("a score is read with any minus, and in full-width digits", () => {
  for (const text of ["-32", "−32", "–32", "—32", "－３２", "﹣32", "ー32", "负32", " - 32 "])
    expect(readScore(text), text).toBe(-32);
  expect(["32", "+32", "＋３２", "-0", "9999"].map(readScore)).toEqual([32, 32, 32, 0, 9999]);
});

test("what is no table's score is not read as one", () => {
  for (const text of ["", "−", "1.5", "10000", "-10000", "1e2", "0x10", "--3", "3-", "3 2"])
    expect(readScore(text), text).toBeUndefined();
  expect(["", " ", "−", "0", "x"].map(isBlank)).toEqual([true, true, true, false, false]);
});

test("the sign can be changed before or after the digits", () => {
  expect(["", "−", "8", "+8", "-8"].map(withOtherSign)).toEqual(["−", "", "−8", "−8", "8"]);
});
