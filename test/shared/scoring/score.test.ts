import { expect, test } from "vitest";
import { FAN, FAN_IDS } from "../../../shared/scoring/fan.ts";
import { handFromJson, handFromText } from "../../../shared/scoring/hand-input.ts";
import { meetsMinimum, scoreHand } from "../../../shared/scoring/score.ts";
import { readRows } from "../../conformance/checks.ts";

const score = (text, circumstances) => scoreHand(handFromText(text, circumstances));
const fanOf = (result) => Object.fromEntries(result?.fan.map(({ id, count }) => [id, count]) ?? []);

test("the table runs from the largest fan down, and a fan excludes only later ones", () => {
  const points = FAN_IDS.map((id) => FAN[id].points);
  expect(points).toEqual(points.toSorted((a, b) => b - a));
  for (const id of FAN_IDS) {
    for (const smaller of FAN[id].excludes ?? [])
      expect(FAN_IDS.indexOf(smaller)).toBeGreaterThan(FAN_IDS.indexOf(id));
  }
});

test("fan lists equal the key's where it has no tie", () => {
  for (const hand of readRows("test/fixtures/scoring/hands.jsonl").filter(({ tie }) => !tie)) {
    expect(fanOf(scoreHand(handFromJson(hand))), hand.concealed).toEqual(hand.fan);
  }
});

test("four chows join three times at most", () => {
  const fan = fanOf(score("[123m] 456m 123p 45p 77z +6p"));
  expect(fan).toEqual({ "mixed-double-chow": 2, "short-straight": 1, "one-voided-suit": 1 });
});

test("the best reading is taken", () => {
  expect(fanOf(score("111222333m 789p 5z +5z"))).toMatchObject({
    "pure-shifted-pungs": 1,
    "three-concealed-pungs": 1,
  });
});

test("a pung that a discard completes is not concealed", () => {
  expect(fanOf(score("[234s] 111m 555p 99s 22z +9s"))).toHaveProperty("two-concealed-pungs");
  expect(fanOf(score("[234s] 111m 555p 99s 22z +9s", { selfDrawn: true }))).toHaveProperty(
    "three-concealed-pungs",
  );
});

test("a hand whose own claimed sets hold the other three copies wins on the Last Tile", () => {
  expect(score("[555m] 46m 123p 456s 11z +5m").total).toBe(8);
  const melds = ["345m", "456m", "567m"].map((tiles) => ({ kind: "chow", tiles }));
  expect(fanOf(scoreHand(handFromJson({ concealed: "46m11z", melds, win: "5m" })))).toHaveProperty(
    "last-tile",
  );
  for (const text of ["555m 46m 123p 456s 11z +5m", "[345m] [456m] 5m 123p 456s +5m"])
    expect(fanOf(score(text))).not.toHaveProperty("last-tile");
});

test.each([
  ["[666z] [234s] [888s] 23s 66s +4s", 91, 97],
  ["[111p] [999p] [111s] 99s 11m +9s", 64, 68],
  ["1112345678999p +2p", 92, 91],
  // Tile Hog beside these two is disputed, and stays.
  ["22223344668888s", 142, 142],
  ["11119999m1199p11s", 92, 92],
])("%s is %d by the first green book, and %d by the second", (text, first, second) => {
  const totalBy = (scoring) => scoreHand({ ...handFromText(text), scoring }).total;
  expect(["green-book-1", "green-book"].map(totalBy)).toEqual([first, second]);
});

test("flowers add to the total but not toward the minimum", () => {
  const result = score("[123m] 456m 123p 45p 77z +6p", { flowers: 5 });
  expect([result.total, meetsMinimum(result)]).toEqual([9, false]);
  expect(fanOf(score("[123m] [444p] 345s 67m 22z +8m", { flowers: 2 }))).toEqual({
    "chicken-hand": 1,
    "flower-tiles": 2,
  });
});

test.each([
  ["11111m234p567p999s", {}, "5 copies of 1m"],
  ["123m456p", {}, "it has 6 tiles"],
  ["[124m] 456p 789s 777z 11z", {}, "124m is not a chow, pung or kong"],
  ["[123z] 456p 789s 777z 11z", {}, "123z is not a chow"],
  ["(111m) 456p 789s 777z 11z", {}, "111m is not a concealed kong"],
  ["[123m 456p 789s 777z 11z", {}, "no partner"],
  ["123m 456p 789s 777z 1z1f", {}, "flowers are set aside"],
  ["123m 456p 789s 777z 11z", { kongWin: true, selfDrawn: true }, "needs a kong"],
  ["123m 456p 789s 777z 11z", { kongWin: true }, "holds another"],
  ["123m 456p 777z 11z 789s", { kongWin: true, lastOfWall: true }, "once the wall is empty"],
  ["123m 456p 789s 777z 11z", { lastOfKind: true }, "cannot all be on show"],
  ["123m 456p 789s 777z 11z", { flowers: 9 }, "flowers"],
])("%s with %j is refused: %s", (text, circumstances, cause) => {
  expect(() => handFromText(text, circumstances)).toThrow(cause);
});
