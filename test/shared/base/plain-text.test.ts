import { expect, test } from "vitest";
import { nameKey } from "../../../shared/base/plain-text.ts";
import { MAX_NAME_LENGTH } from "../../../shared/protocol/constants.ts";
import { nameSchema } from "../../../shared/protocol/settings.ts";

test.each([
  ["A\u200Bnn\u00AD", "Ann"],
  ["\u3164Ann\u2800\uFEFF", "Ann"],
  ["An\u034Fn\uFE0F\u{E0041}", "Ann"],
  ["A\u200Dn\u2060n", "Ann"],
  ["Ann\u00A0\u3000 Lee", "Ann Lee"],
  ["Zoe\u200B\u0308", "Zo\u00EB"],
  ["e\u0301".repeat(20), "\u00E9".repeat(20)],
  ["小明 <b>", "小明 <b>"],
  ["👩\u200D🚀❤\uFE0F", "👩\u200D🚀❤\uFE0F"],
  ["علی\u200Cرضا", "علی\u200Cرضا"],
])("the name %j is kept as %j", (typed, kept) => {
  expect(nameSchema.parse(typed)).toBe(kept);
});

test.each(["\u200B\u3164", "\u2800", "Ann\u202E", "[Era\u200Bsed]", "［erased］"])(
  "%j is no name",
  (typed) => {
    expect(nameSchema.safeParse(typed).success).toBe(false);
  },
);

test("a name far over the limit is refused before it is normalised, with the limit that people are told", () => {
  expect(nameSchema.parse(`Ann${"\u200B".repeat(100)}`)).toBe("Ann");
  expect(nameSchema.safeParse(`Ann${"\u200B".repeat(1000)}`).error.issues).toMatchObject([
    { code: "too_big", maximum: MAX_NAME_LENGTH },
  ]);
});

test("names that differ in case, width or what cannot be seen are one name", () => {
  expect(["ANN", "Ａｎｎ", "A\u200Bnn"].map(nameKey)).toEqual(["ann", "ann", "ann"]);
  expect(nameKey("علی\u200Cرضا")).toBe(nameKey("علیرضا"));
  expect(nameKey("Anne")).not.toBe(nameKey("Änne"));
});
