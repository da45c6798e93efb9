import { expect, test } from "vitest";
import { decompose, waitingTiles } from "../../../shared/shape/decompose.ts";
import { shanten } from "../../../shared/shape/shanten.ts";
import { Tally } from "../../../shared/shape/tally.ts";
import { formatTiles, parseTiles } from "../../../shared/tiles/notation.ts";
import { countTiles } from "../../../shared/tiles/tile.ts";
import { randomOf } from "../../support/seeded.ts";

test.each([
  ["111222333m456p77z", ["sets", "sets"]],
  ["112233m445566p77z", ["sets", "seven-pairs"]],
  ["147m258p369s123m55z", ["knitted-straight"]],
  ["19m19p19s12345677z", ["thirteen-orphans"]],
  ["147m258p36s123456z", ["honors-and-knitted"]],
  ["89m1p11z", []],
  ["123z11m", []],
])("%s has the forms %j", (hand, forms) => {
  expect(decompose(Tally.of(parseTiles(hand))).map(({ form }) => form)).toEqual(forms);
});

test.each([
  ["1112345678999p", "123456789p"],
  ["19m19p19s1234567z", "19m19p19s1234567z"],
  ["2345m", "25m"],
  ["1357m", ""],
])("%s waits on %s", (hand, waits) => {
  expect(formatTiles(waitingTiles(parseTiles(hand)))).toBe(waits);
});

test("shanten is -1 exactly when a decomposition exists", () => {
  const random = randomOf("one suit");
  const suit = parseTiles("111122223333444455556666777788889999s");
  let complete = 0;
  for (let trial = 0; trial < 3000; trial++) {
    random.shuffle(suit);
    const tiles = suit.slice(0, 2 + 3 * random.below(5));
    const hand = countTiles(tiles);
    expect(shanten(hand) === -1).toBe(decompose(Tally.of(tiles)).length > 0);
    complete += Number(shanten(hand) === -1);
  }
  expect(complete).toBeGreaterThan(100);
});
