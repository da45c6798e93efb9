import fc from "fast-check";
import { expect, test } from "vitest";
import { XipaiError } from "../../../shared/base/errors.ts";
import { ascending, range } from "../../../shared/base/lists.ts";
import { codeOf } from "../../../shared/botzone/codes.ts";
import {
  handFromJson,
  handFromText,
  readHandInPlay,
  readWinningHand,
} from "../../../shared/scoring/hand-input.ts";
import { scoreHand } from "../../../shared/scoring/score.ts";
import { meldTiles } from "../../../shared/tiles/meld.ts";
import { formatTile, parseTiles } from "../../../shared/tiles/notation.ts";
import { checkHands } from "../../conformance/hands.ts";
import { randomOf } from "../../support/seeded.ts";
import { winningHand } from "./winning-hands.ts";

const inOrder = (hand) => ({ ...hand, concealed: hand.concealed.toSorted(ascending) });
const read = (text, given) => inOrder(handFromText(text, given));
const reasonsFor = (text) => readWinningHand(text).notes.map(({ reason }) => reason);

test("the keys of typed hands and of the green book match", () => {
  expect(checkHands("test/fixtures")).toMatchObject([
    { cases: 12, failures: [] },
    { cases: 3, failures: [] },
  ]);
});

const inChinese = (suits, honors) => (tile) =>
  tile < 27 ? "一二三四五六七八九"[tile % 9] + suits[Math.floor(tile / 9)] : honors.split(" ")[tile - 27];
const lettered = (tile) => (tile < 27 ? formatTile(tile) : "ESWNPFC"[tile - 27]);
const SYMBOLS = [..."🀇🀈🀉🀊🀋🀌🀍🀎🀏🀙🀚🀛🀜🀝🀞🀟🀠🀡🀐🀑🀒🀓🀔🀕🀖🀗🀘🀀🀁🀂🀃🀆🀅🀄"];
const fullWidth = (text) => text.replace(/[!-~]/g, (one) => String.fromCharCode(one.charCodeAt(0) + 0xfee0));

const withOurSets =
  (name, between = "", square = "[]") =>
  ({ melds, concealed, win }) => {
    const named = (tiles) => tiles.map(name).join(between);
    const sets = melds.map((meld) => {
      const [open, close] = meld.kind === "concealed-kong" ? "()" : square;
      return open + named(meldTiles(meld)) + close;
    });
    return [...sets, named([...concealed, win])].join(between);
  };

const withTheirSets =
  (name, comma) =>
  ({ melds, concealed, win }) =>
    `${melds
      .map((meld, index) => {
        const digit = meld.kind === "kong" && index % 2 ? 6 : (index % 3) + 1;
        return `[${meldTiles(meld).map(name).join("")}${meld.kind === "concealed-kong" ? "" : comma + digit}]`;
      })
      .join("")}${[...concealed, win].map(name).join("")}|EE0000`;

test.each(
  Object.entries({
    "simplified Chinese": withOurSets(inChinese("万饼条", "东 南 西 北 白 发 中"), "", "【】"),
    "traditional Chinese": withOurSets(inChinese("萬筒索", "東風 南風 西風 北風 白板 發財 紅中"), "、"),
    "Unicode tiles": withOurSets((tile) => SYMBOLS[tile]),
    "Unicode tiles with selectors": withOurSets((tile) => SYMBOLS[tile] + "\ufe0e\ufe0f"[tile % 2], " "),
    "Botzone codes": withOurSets(codeOf, " "),
    "Botzone codes run together": withOurSets(codeOf),
    "small Botzone codes": withOurSets((tile) => codeOf(tile).toLowerCase(), ","),
    "red fives": withOurSets((tile) => formatTile(tile).replace(/5(?=[mps])/, "0")),
    capitals: withOurSets((tile) => formatTile(tile).toUpperCase()),
    "GB-Mahjong": withTheirSets(lettered, ","),
    "GB-Mahjong without commas": withTheirSets(lettered, ""),
    "GB-Mahjong at full width": (hand) => fullWidth(withTheirSets(lettered, ",")(hand)),
    summerinsects: withTheirSets((tile) => formatTile(tile > 30 ? 64 - tile : tile), ","),
  }),
)("generated hands come back from %s", (_, write) => {
  const random = randomOf("typed hands");
  const tilesOf = ({ melds, concealed, win }) => ({ melds, concealed, win });
  const hands = range(200).map(() => tilesOf(winningHand(random)));
  expect(hands.map((hand) => tilesOf(handFromText(write(hand))))).toEqual(hands);
});

test.each([
  ["１２３条，４５６万，７８９饼，发财发财发财，北风北风", "123s456m789p666z4z+4z"],
  ["幺鸡 两条 三条 四万 红五万 陆萬 七八九筒子 绿发 發 発 北＋北", "123s456m789p666z4z+4z"],
  ["\ufeff123s-456m-789p-FFF-NN\u200b", "123s456m789p666z4z+4z"],
  ["WWW123m FFF123p SS", "333z123m666z123p2z+2z"],
  ["T123 W456 B789 J222 F44", "123s456m789p666z4z+4z"],
  ["1 2 3 S 4,5,6 M 789P 666Z 44Z", "123s456m789p666z4z+4z"],
])("%s is %s", (typed, plain) => {
  expect(read(typed)).toEqual(read(plain));
});

test("each place of a situation has its meaning", () => {
  const hand = "[1111s,1]456m78pSSSFF9p";
  for (const [situation, given] of [
    ["|WS1000|3", { prevalent: "west", seat: "south", selfDrawn: true, flowers: 3 }],
    ["|EN0100|cah", { seat: "north", lastOfKind: true, flowers: 3 }],
    [" | se0010 |", { prevalent: "south", lastOfWall: true }],
    ["|EE0001|0", { kongWin: true }],
    ["||8", { flowers: 8 }],
  ])
    expect(read(hand + situation), situation).toEqual(read(hand, given));
});

test("options fill in what the text leaves out, and may repeat it but not contradict it", () => {
  const hand = "[123s]456m789pSSSFF|WS1000";
  expect(handFromText(hand, { flowers: 2, seat: "south" })).toMatchObject({
    flowers: 2,
    seat: 1,
    prevalent: 2,
  });
  expect(() => handFromText(hand, { seat: "east" })).toThrow("disagree on the seat wind");
  expect(() => handFromText(hand, { selfDrawn: false })).toThrow("self-drawn");
  expect(() => handFromText(`${hand}|1`, { flowers: 2 })).toThrow("number of flowers");
  expect(readWinningHand(hand, {}, { seat: "east", flowers: 2 }).hand).toMatchObject({ seat: 1, flowers: 2 });
});

test.each([
  ["[9999p][333m]11123s55m1s", "kong", ["read-as-melded-kong"]],
  ["[9999p][333m]11123s55m+4s", "kong", ["read-as-melded-kong"]],
  ["[9999p][333m]11123s55m1s|EE0000", "concealed-kong", ["read-as-concealed-kong"]],
  ["[9999p][333m,1]11123s55m1s", "concealed-kong", ["read-as-concealed-kong"]],
  ["[9999p][333m]11123sEE1s", "concealed-kong", ["read-as-concealed-kong"]],
  ["[9999p,1][333m]11123s55m1s", "kong", []],
  ["[9999p](3333m)11123sEE1s", "kong", []],
])("%s begins with a %s, and notes %j", (text, kind, reasons) => {
  expect([handFromText(text).melds[0].kind, reasonsFor(text)]).toEqual([kind, reasons]);
});

test("the two readings of a kong are worth 6 and 9, and each note says how to write the other", () => {
  const [ours, theirs] = ["", "|EE0000"].map((mark) => readWinningHand(`[9999p][333m]11123s55m1s${mark}`));
  expect([scoreHand(ours.hand).total, scoreHand(theirs.hand).total]).toEqual([6, 9]);
  expect(ours.notes[0].message).toContain("write (9999p)");
  expect(theirs.notes[0].message).toContain("write [9999p,1]");
  expect(readWinningHand("[5555z][333m,1]11123s55m1s").notes[0].message).toContain("write [CCCC,1]");
});

test.each([
  ["123p456s888s99p555z", "5z", ["read-as-white-first"]],
  ["123p456s888s99p55z+5z", "5z", []],
  ["123p456s888s99p555z|EE0000", "7z", ["read-as-red-first"]],
  ["123p456s888sEE777z", "5z", ["read-as-red-first"]],
  ["123p456s888s99p666z", "6z", []],
  ["123p456s888sEE中中中", "7z", []],
])("%s wins on our %s, and notes %j", (text, win, reasons) => {
  expect([formatTile(handFromText(text).win), reasonsFor(text)]).toEqual([win, reasons]);
});

test("a hand in play takes its winds from its situation, and the tiles seen are in its notation", () => {
  const { hand, notes } = readHandInPlay({
    concealed: "[234m,1]345p46s99sEPC|SW0000",
    seen: "五条, 5z 🀀 [123p,2]",
  });
  expect(hand).toMatchObject({ prevalent: 1, seat: 2, seen: parseTiles("123p5s7z1z") });
  expect(notes).toMatchObject([{ reason: "read-as-red-first" }]);
});

test("the fields of a JSON hand take every name of a tile, and keep our 5z", () => {
  const melds = [{ kind: "pung", tiles: "CCC" }];
  expect(inOrder(handFromJson({ concealed: "123p406s七八九万5z", melds, win: "🀆" }))).toEqual(
    read("[777z]123p456s789m5z+5z"),
  );
});

test.each([
  ["[234m,4]567p345s88s678s", "cannot take the digit 4"],
  ["[222m,5]567p345s88s678s", "cannot take the digit 5"],
  ["123s456m789pFFFnn", "must be a capital"],
  ["123m456p789s东东东中中 自摸", "choose self-drawn apart"],
  ["123s456m789ENN", '"789" has no suit'],
  ["一二三 东", '"一二三" has no suit'],
  ["万", "no numbers before it"],
  ["123s456m789p000z44z", "there is no 0z"],
  ["J4", "there is no J4"],
  ["123s🀫", '"🀫" is not a suit or a tile'],
  ["1-9m", '"1" has no suit'],
  ["123s456m789pFFFNN|EE00", "is not a situation"],
  ["123s456m789pFFFNN|EE0000|9", "is not flowers"],
  ["123s456m789pFFFNN|EE0000|aa", "is not flowers"],
  ["123s456m789pFFFNN|EE0000|1|2", "two | at most"],
  ["1".repeat(1e6), "at most 2000 characters"],
])("bad text %# is refused with its cause", (text, cause) => {
  expect(() => handFromText(text)).toThrow(cause);
});

test("damaged text is read or refused, and never crashes", () => {
  const pieces = [..."0159mpszfESWNCFPBTJ[]()【】|+, 一万东红风🀄\ufe0f\0", "EE0000", "111m", "[CCC,1]"];
  const damaged = (at, piece) =>
    "[123s,1]456m789pSSSFF|WS1000|3".replace(new RegExp(`(?<=^.{${at}}).?`), piece);
  const survives = (at, parts) => {
    try {
      return scoreHand(handFromText(damaged(at, parts.join(""))))?.total !== 0;
    } catch (error) {
      return error instanceof XipaiError;
    }
  };
  fc.assert(fc.property(fc.nat(30), fc.array(fc.constantFrom(...pieces), { maxLength: 4 }), survives), {
    seed: 1,
    numRuns: 2000,
  });
});

test("the parser of records and walls stays strict", () => {
  for (const text of ["0m", "E", "一万", "🀇", "W1", "１m"])
    expect(() => parseTiles(text), text).toThrow(XipaiError);
});
