import { expect, test } from "vitest";
import { distinctName } from "../../../server/table/distinct-name.ts";

test.each([
  ["Guest", ["Ann", "游客"], 20, "Guest"],
  ["Guest", ["guest", "Guest 2"], 20, "Guest 3"],
  ["游客", ["游客"], 20, "游客 2"],
  ["Guest", ["Guest"], 5, "Gue 2"],
  ["ab🀄c", ["ab🀄c"], 5, "ab 2"],
  ["A", ["A"], 1, "2"],
])("%s among %j, in %i characters, is %s", (name, taken, longest, expected) => {
  expect(distinctName(name, taken, longest)).toBe(expected);
});
