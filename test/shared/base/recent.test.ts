import { expect, test } from "vitest";
import { Recent } from "../../../shared/base/recent.ts";

test("a value is made again only once it is the longest unused of too many", () => {
  const [recent, made] = [new Recent(2), []];
  const values = [..."abacab"].map((key) => recent.get(key, () => made.push(key)));
  expect([made.join(""), values]).toEqual(["abcb", [1, 2, 1, 3, 1, 4]]);
});
