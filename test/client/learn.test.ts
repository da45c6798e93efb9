import { expect, test } from "vitest";
import { FAN_MEANINGS } from "../../client/i18n/zh/fan.ts";
import { searchFan } from "../../client/pages/learn/fan-search.ts";
import { formatPicked, pickTyped, withAdded } from "../../client/pages/learn/picked-hand.ts";
import { FAN, FAN_IDS } from "../../shared/scoring/fan.ts";
import { parseTile } from "../../shared/tiles/notation.ts";

const MEANINGS = [(id) => FAN[id].meaning, (id) => FAN_MEANINGS[id]];

test.each([
  [8, ["8", "8 points", "8pts", "8-point", "eight points", "8番", "８ 番", "八番", "八", "8分", "8 fan"]],
  [24, ["24番", "二十四番", "廿四番", "twenty-four points"]],
  [88, ["八十八番", "88 Points"]],
  [2, ["两番", "兩番", "二番"]],
  [12, ["十二番"]],
  [1, ["1 point", "一番"]],
])("the fan of %d points are found by %j", (points, queries) => {
  const worth = FAN_IDS.filter((id) => FAN[id].points === points);
  for (const query of queries) expect(searchFan(query, MEANINGS[0]), query).toEqual(worth);
});

test.each([
  ["thirteen-orphans", ["13 orphans", "13", "十三么", "13幺", "國士無雙", "thirteen wonders"]],
  ["mixed-straight", ["花龍", "8 points straight", "8番 龙"]],
  ["all-pungs", ["碰碰胡", "對對糊", "all pongs", "all triplets"]],
  ["seven-pairs", ["7 pairs", "七對子", "7对"]],
  ["nine-gates", ["九蓮寶燈", "9 gates"]],
  ["big-three-dragons", ["big 3 dragons"]],
  ["robbing-the-kong", ["搶槓胡"]],
  ["chicken-hand", ["無番和", "雞胡"]],
  ["single-wait", ["單吊將"]],
  ["self-drawn", ["self drawn", "自摸"]],
  ["all-honors", ["all honours"]],
  ["upper-four", ["大於五"]],
])("%s comes first for %j, in either language", (id, queries) => {
  for (const meaningOf of MEANINGS)
    for (const query of queries) expect(searchFan(query, meaningOf)[0], query).toBe(id);
});

test("each fan comes first for its own names, and nonsense finds none", () => {
  const first = (query) => searchFan(query, MEANINGS[0])[0];
  expect(FAN_IDS.map((id) => [first(FAN[id].name), first(FAN[id].chinese)])).toEqual(
    FAN_IDS.map((id) => [id, id]),
  );
  expect(["7 points", "九番", "xyzzy"].map(first)).toEqual([undefined, undefined, undefined]);
  expect(searchFan(" ", MEANINGS[0])).toEqual(FAN_IDS);
});

const add = (hand, kind, tile) => withAdded(hand, kind, parseTile(tile));

test("the winning tile stays while another tile or a set is taken back and added again", () => {
  const { hand } = pickTyped("[123m] 456p 78s 777z 11z 9s");
  expect(formatPicked(hand)).toBe("[123m] 456p78s11777z +9s");
  expect(add({ ...hand, concealed: hand.concealed.slice(1) }, "tile", "4p")).toEqual(hand);
  expect(add({ ...hand, melds: [] }, "chow", "1m")).toEqual(hand);
  expect(add({ ...hand, win: undefined }, "tile", "6s").win).toBe(parseTile("6s"));
});

test("nothing is added beyond four copies or fourteen tiles", () => {
  const { hand } = pickTyped("[5555m] 46m 123p 456s 11z");
  expect([add(hand, "tile", "5m"), add(hand, "pung", "9p"), add(pickTyped("").hand, "chow", "8m")]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
  expect(() => pickTyped("55555m")).toThrow("5 copies");
  expect(() => pickTyped("123456789m123456p")).toThrow("15 tiles");
});
