import { countBits, type KindSet } from "../tiles/kind-set.ts";
import {
  DRAGON_KINDS,
  eachSuit,
  type HandTest,
  inEverySet,
  nineGates,
  OUTSIDE_KINDS,
  oneSuit,
  pairIn,
  plainOutsidePungs,
  ranks,
  type SetRelation,
  sevenInARow,
  terminalChows,
  tiles,
  WIND_KINDS,
} from "./conditions.ts";
import type { Facts } from "./facts.ts";
import { isGreenBook, type Scoring } from "./reading.ts";

export interface Fan<Id extends string = string> {
  readonly points: number;
  readonly greenBookPoints?: number;
  readonly name: string;
  readonly chinese: string;
  readonly meaning: string;
  /** A fan of the whole hand needs all that it has of these three: the tiles allowed, plain facts, and a test. */
  readonly only?: KindSet;
  readonly when?: Partial<Facts>;
  readonly test?: HandTest;
  /** For a fan that joins sets. Sets already joined, directly or through others, never join again. */
  readonly joins?: SetRelation;
  /** Smaller fan that this one implies, and that therefore do not score beside it. */
  readonly excludes?: readonly Id[];
  /** Where the green book has another list. Under rules version 1 it had not. */
  readonly greenBookExcludes?: readonly Id[];
}

const fanTable = <Id extends string>(table: Record<Id, Fan<NoInfer<Id>>>): Record<Id, Fan<Id>> => table;

/**
 * The 81 fan from the largest down, and the 5-point pair of kongs (one concealed, one melded).
 * Chicken Hand and Flower Tiles have no test: they are added once the others are known.
 */
// biome-ignore format: one fan to a block reads as a table
export const FAN = fanTable({
  "big-four-winds": {
    points: 88, name: "Big Four Winds", chinese: "大四喜",
    meaning: "Pungs of all four winds",
    when: { windPungs: 4 },
    excludes: ["all-pungs", "prevalent-wind", "seat-wind"],
  },
  "big-three-dragons": {
    points: 88, name: "Big Three Dragons", chinese: "大三元",
    meaning: "Pungs of all three dragons",
    when: { dragonPungs: 3 },
    excludes: ["dragon-pung"],
  },
  "all-green": {
    points: 88, name: "All Green", chinese: "绿一色",
    meaning: "Only 2, 3, 4, 6, 8 of bamboo and Green Dragons",
    only: tiles("23468s6z"),
    excludes: ["half-flush", "one-voided-suit"],
    greenBookExcludes: ["one-voided-suit"],
  },
  "nine-gates": {
    points: 88, name: "Nine Gates", chinese: "九莲宝灯",
    meaning: "1112345678999 of one suit, concealed, and any tile of that suit",
    when: { suits: 1, hasHonors: false, claimedSets: 0 },
    test: nineGates,
    excludes: ["full-flush", "no-honors", "fully-concealed-hand", "concealed-hand"],
    greenBookExcludes: ["full-flush", "no-honors", "concealed-hand", "pung-of-terminals-or-honors"],
  },
  "four-kongs": {
    points: 88, name: "Four Kongs", chinese: "四杠",
    meaning: "Four kongs",
    when: { kongs: 4 },
    excludes: ["all-pungs", "single-wait"],
  },
  "seven-shifted-pairs": {
    points: 88, name: "Seven Shifted Pairs", chinese: "连七对",
    meaning: "Seven pairs of one suit, in a row",
    when: { form: "seven-pairs", suits: 1, hasHonors: false },
    test: sevenInARow,
    excludes: ["seven-pairs", "full-flush", "no-honors", "fully-concealed-hand", "concealed-hand"],
  },
  "thirteen-orphans": {
    points: 88, name: "Thirteen Orphans", chinese: "十三幺",
    meaning: "One of every terminal and honour, and a second of one",
    when: { form: "thirteen-orphans" },
    excludes: ["all-terminals-and-honors", "all-types", "fully-concealed-hand", "concealed-hand"],
  },
  "all-terminals": {
    points: 64, name: "All Terminals", chinese: "清幺九",
    meaning: "Only ones and nines",
    only: ranks("19"),
    excludes: [
      "all-terminals-and-honors", "all-pungs", "outside-hand", "double-pung", "pung-of-terminals-or-honors", "no-honors",
    ],
    greenBookExcludes: ["all-terminals-and-honors", "all-pungs", "outside-hand", "pung-of-terminals-or-honors", "no-honors"],
  },
  "little-four-winds": {
    points: 64, name: "Little Four Winds", chinese: "小四喜",
    meaning: "Three wind pungs and a pair of the fourth wind",
    when: { windPungs: 3 },
    test: pairIn(WIND_KINDS),
    excludes: ["big-three-winds"],
  },
  "little-three-dragons": {
    points: 64, name: "Little Three Dragons", chinese: "小三元",
    meaning: "Two dragon pungs and a pair of the third dragon",
    when: { dragonPungs: 2 },
    test: pairIn(DRAGON_KINDS),
    excludes: ["two-dragon-pungs", "dragon-pung"],
  },
  "all-honors": {
    points: 64, name: "All Honors", chinese: "字一色",
    meaning: "Only winds and dragons",
    only: tiles("1234567z"),
    excludes: ["all-terminals-and-honors", "all-pungs", "outside-hand", "pung-of-terminals-or-honors"],
  },
  "four-concealed-pungs": {
    points: 64, name: "Four Concealed Pungs", chinese: "四暗刻",
    meaning: "Four concealed pungs or kongs",
    when: { concealedPungs: 4 },
    excludes: ["all-pungs", "fully-concealed-hand", "concealed-hand"],
  },
  "pure-terminal-chows": {
    points: 64, name: "Pure Terminal Chows", chinese: "一色双龙会",
    meaning: "123 and 789 twice and a pair of fives, in one suit",
    only: ranks("1235789"),
    when: { form: "sets", chows: 4, suits: 1 },
    test: terminalChows,
    excludes: ["full-flush", "all-chows", "pure-double-chow", "two-terminal-chows", "no-honors"],
  },
  "quadruple-chow": {
    points: 48, name: "Quadruple Chow", chinese: "一色四同顺",
    meaning: "The same chow four times",
    joins: oneSuit(4, "chow", 0),
    excludes: ["tile-hog"],
  },
  "four-pure-shifted-pungs": {
    points: 48, name: "Four Pure Shifted Pungs", chinese: "一色四节高",
    meaning: "Four pungs of one suit, each one rank higher",
    joins: oneSuit(4, "pung", 1),
    excludes: ["all-pungs"],
  },
  "four-pure-shifted-chows": {
    points: 32, name: "Four Pure Shifted Chows", chinese: "一色四步高",
    meaning: "Four chows of one suit, rising in steps of one, or of two",
    joins: oneSuit(4, "chow", 1, 2),
  },
  "three-kongs": {
    points: 32, name: "Three Kongs", chinese: "三杠",
    meaning: "Three kongs",
    when: { kongs: 3 },
  },
  "all-terminals-and-honors": {
    points: 32, name: "All Terminals and Honors", chinese: "混幺九",
    meaning: "Only ones, nines and honours",
    only: OUTSIDE_KINDS,
    excludes: ["all-pungs", "outside-hand", "pung-of-terminals-or-honors"],
  },
  "seven-pairs": {
    points: 24, name: "Seven Pairs", chinese: "七对",
    meaning: "Seven pairs; four of a kind count as two",
    when: { form: "seven-pairs" },
    excludes: ["fully-concealed-hand", "concealed-hand"],
  },
  "greater-honors-and-knitted-tiles": {
    points: 24, name: "Greater Honors and Knitted Tiles", chinese: "七星不靠",
    meaning: "All seven honours and seven single tiles from 147, 258 and 369 in different suits",
    when: { form: "honors-and-knitted" },
    test: ({ honors }) => countBits(honors) === 7,
    excludes: ["lesser-honors-and-knitted-tiles", "all-types", "fully-concealed-hand", "concealed-hand"],
  },
  "all-even-pungs": {
    points: 24, name: "All Even Pungs", chinese: "全双刻",
    meaning: "Four pungs and a pair, all of even numbers",
    only: ranks("2468"),
    when: { pungs: 4 },
    excludes: ["all-pungs", "all-simples", "no-honors"],
  },
  "full-flush": {
    points: 24, name: "Full Flush", chinese: "清一色",
    meaning: "One suit only",
    when: { suits: 1, hasHonors: false },
    excludes: ["no-honors"],
  },
  "pure-triple-chow": {
    points: 24, name: "Pure Triple Chow", chinese: "一色三同顺",
    meaning: "The same chow three times",
    joins: oneSuit(3, "chow", 0),
  },
  "pure-shifted-pungs": {
    points: 24, name: "Pure Shifted Pungs", chinese: "一色三节高",
    meaning: "Three pungs of one suit, each one rank higher",
    joins: oneSuit(3, "pung", 1),
  },
  "upper-tiles": {
    points: 24, name: "Upper Tiles", chinese: "全大",
    meaning: "Only sevens, eights and nines",
    only: ranks("789"),
    excludes: ["upper-four", "no-honors"],
  },
  "middle-tiles": {
    points: 24, name: "Middle Tiles", chinese: "全中",
    meaning: "Only fours, fives and sixes",
    only: ranks("456"),
    excludes: ["all-simples", "no-honors"],
  },
  "lower-tiles": {
    points: 24, name: "Lower Tiles", chinese: "全小",
    meaning: "Only ones, twos and threes",
    only: ranks("123"),
    excludes: ["lower-four", "no-honors"],
  },
  "pure-straight": {
    points: 16, name: "Pure Straight", chinese: "清龙",
    meaning: "123, 456 and 789 of one suit",
    joins: oneSuit(3, "chow", 3),
  },
  "three-suited-terminal-chows": {
    points: 16, name: "Three-Suited Terminal Chows", chinese: "三色双龙会",
    meaning: "123 and 789 in two suits, and a pair of fives in the third",
    only: ranks("1235789"),
    when: { form: "sets", chows: 4, suits: 3 },
    test: terminalChows,
    excludes: ["all-chows", "mixed-double-chow", "two-terminal-chows", "no-honors"],
  },
  "pure-shifted-chows": {
    points: 16, name: "Pure Shifted Chows", chinese: "一色三步高",
    meaning: "Three chows of one suit, rising in steps of one, or of two",
    joins: oneSuit(3, "chow", 1, 2),
  },
  "all-fives": {
    points: 16, name: "All Fives", chinese: "全带五",
    meaning: "A five in every set and in the pair",
    only: ranks("34567"),
    when: { form: "sets" },
    test: inEverySet(ranks("5")),
    excludes: ["all-simples", "no-honors"],
  },
  "triple-pung": {
    points: 16, name: "Triple Pung", chinese: "三同刻",
    meaning: "Pungs of one number in all three suits",
    joins: eachSuit(3, "pung", 0),
  },
  "three-concealed-pungs": {
    points: 16, name: "Three Concealed Pungs", chinese: "三暗刻",
    meaning: "Three concealed pungs or kongs",
    when: { concealedPungs: 3 },
  },
  "lesser-honors-and-knitted-tiles": {
    points: 12, name: "Lesser Honors and Knitted Tiles", chinese: "全不靠",
    meaning: "Fourteen single tiles from the honours and from 147, 258 and 369 in different suits",
    when: { form: "honors-and-knitted" },
    excludes: ["all-types", "fully-concealed-hand", "concealed-hand"],
  },
  "knitted-straight": {
    points: 12, name: "Knitted Straight", chinese: "组合龙",
    meaning: "147, 258 and 369, each in a different suit",
    when: { hasKnittedStraight: true },
  },
  "upper-four": {
    points: 12, name: "Upper Four", chinese: "大于五",
    meaning: "Only numbers above five",
    only: ranks("6789"),
    excludes: ["no-honors"],
  },
  "lower-four": {
    points: 12, name: "Lower Four", chinese: "小于五",
    meaning: "Only numbers below five",
    only: ranks("1234"),
    excludes: ["no-honors"],
  },
  "big-three-winds": {
    points: 12, name: "Big Three Winds", chinese: "三风刻",
    meaning: "Pungs of three winds",
    when: { windPungs: 3 },
  },
  "mixed-straight": {
    points: 8, name: "Mixed Straight", chinese: "花龙",
    meaning: "123, 456 and 789, each in a different suit",
    joins: eachSuit(3, "chow", 3),
  },
  "reversible-tiles": {
    points: 8, name: "Reversible Tiles", chinese: "推不倒",
    meaning: "Only tiles that look the same upside down: 1234589 of dots, 245689 of bamboo, White Dragons",
    only: tiles("1234589p245689s5z"),
    excludes: ["one-voided-suit"],
  },
  "mixed-triple-chow": {
    points: 8, name: "Mixed Triple Chow", chinese: "三色三同顺",
    meaning: "The same chow in all three suits",
    joins: eachSuit(3, "chow", 0),
  },
  "mixed-shifted-pungs": {
    points: 8, name: "Mixed Shifted Pungs", chinese: "三色三节高",
    meaning: "A pung in each suit, each one rank higher",
    joins: eachSuit(3, "pung", 1),
  },
  "chicken-hand": {
    points: 8, name: "Chicken Hand", chinese: "无番和",
    meaning: "A hand with no other fan, flowers aside",
  },
  "last-tile-draw": {
    points: 8, name: "Last Tile Draw", chinese: "妙手回春",
    meaning: "Won by drawing the last tile of the wall",
    when: { lastOfWall: true, selfDrawn: true },
    excludes: ["self-drawn"],
  },
  "last-tile-claim": {
    points: 8, name: "Last Tile Claim", chinese: "海底捞月",
    meaning: "Won on the last discard of the hand",
    when: { lastOfWall: true, selfDrawn: false },
  },
  "out-with-replacement-tile": {
    points: 8, name: "Out with Replacement Tile", chinese: "杠上开花",
    meaning: "Won on the tile drawn after a kong",
    when: { kongWin: true, selfDrawn: true },
    excludes: ["self-drawn"],
  },
  "robbing-the-kong": {
    points: 8, name: "Robbing the Kong", chinese: "抢杠和",
    meaning: "Won on a tile that another player adds to a pung",
    when: { kongWin: true, selfDrawn: false },
    excludes: ["last-tile"],
  },
  "all-pungs": {
    points: 6, name: "All Pungs", chinese: "碰碰和",
    meaning: "Four pungs or kongs and a pair",
    when: { pungs: 4 },
  },
  "half-flush": {
    points: 6, name: "Half Flush", chinese: "混一色",
    meaning: "One suit and honours",
    when: { suits: 1, hasHonors: true },
  },
  "mixed-shifted-chows": {
    points: 6, name: "Mixed Shifted Chows", chinese: "三色三步高",
    meaning: "A chow in each suit, each one rank higher",
    joins: eachSuit(3, "chow", 1),
  },
  "all-types": {
    points: 6, name: "All Types", chinese: "五门齐",
    meaning: "All three suits, winds and dragons",
    when: { suits: 3, hasWinds: true, hasDragons: true },
  },
  "melded-hand": {
    points: 6, name: "Melded Hand", chinese: "全求人",
    meaning: "Four claimed sets, won on a discard",
    when: { claimedSets: 4, selfDrawn: false },
    excludes: ["single-wait"],
  },
  "two-concealed-kongs": {
    points: 6, greenBookPoints: 8, name: "Two Concealed Kongs", chinese: "双暗杠",
    meaning: "Two concealed kongs",
    when: { concealedKongs: 2, meldedKongs: 0 },
    excludes: ["two-concealed-pungs"],
  },
  "two-dragon-pungs": {
    points: 6, name: "Two Dragon Pungs", chinese: "双箭刻",
    meaning: "Pungs of two dragons",
    when: { dragonPungs: 2 },
    excludes: ["dragon-pung"],
  },
  "concealed-kong-and-melded-kong": {
    points: 5, greenBookPoints: 6, name: "Concealed Kong and Melded Kong", chinese: "明暗杠",
    meaning: "One concealed kong and one melded kong",
    when: { concealedKongs: 1, meldedKongs: 1 },
  },
  "outside-hand": {
    points: 4, name: "Outside Hand", chinese: "全带幺",
    meaning: "A one, a nine or an honour in every set and in the pair",
    only: ranks("123789", "1234567z"),
    when: { form: "sets" },
    test: inEverySet(OUTSIDE_KINDS),
  },
  "fully-concealed-hand": {
    points: 4, name: "Fully Concealed Hand", chinese: "不求人",
    meaning: "No claimed sets, and self-drawn",
    when: { claimedSets: 0, selfDrawn: true },
    excludes: ["self-drawn"],
  },
  "two-melded-kongs": {
    points: 4, name: "Two Melded Kongs", chinese: "双明杠",
    meaning: "Two melded kongs",
    when: { meldedKongs: 2, concealedKongs: 0 },
  },
  "last-tile": {
    points: 4, name: "Last Tile", chinese: "和绝张",
    meaning: "Won on a tile whose other three copies are on show",
    when: { lastOfKind: true },
  },
  "dragon-pung": {
    points: 2, name: "Dragon Pung", chinese: "箭刻",
    meaning: "A pung of dragons",
    when: { dragonPungs: 1 },
  },
  "prevalent-wind": {
    points: 2, name: "Prevalent Wind", chinese: "圈风刻",
    meaning: "A pung of the round's wind",
    when: { prevalentWindPung: true },
  },
  "seat-wind": {
    points: 2, name: "Seat Wind", chinese: "门风刻",
    meaning: "A pung of the player's own wind",
    when: { seatWindPung: true },
  },
  "concealed-hand": {
    points: 2, name: "Concealed Hand", chinese: "门前清",
    meaning: "No claimed sets, won on a discard",
    when: { claimedSets: 0, selfDrawn: false },
  },
  "all-chows": {
    points: 2, name: "All Chows", chinese: "平和",
    meaning: "Four chows and a pair that is not of honours",
    when: { chows: 4, hasHonors: false },
    excludes: ["no-honors"],
  },
  "tile-hog": {
    points: 2, name: "Tile Hog", chinese: "四归一",
    meaning: "All four of a tile, not as a kong",
    when: { hasHog: true },
    test: ({ hoggedKinds }) => hoggedKinds,
  },
  "double-pung": {
    points: 2, name: "Double Pung", chinese: "双同刻",
    meaning: "Pungs of one number in two suits",
    joins: eachSuit(2, "pung", 0),
  },
  "two-concealed-pungs": {
    points: 2, name: "Two Concealed Pungs", chinese: "双暗刻",
    meaning: "Two concealed pungs or kongs",
    when: { concealedPungs: 2 },
  },
  "concealed-kong": {
    points: 2, name: "Concealed Kong", chinese: "暗杠",
    meaning: "One concealed kong",
    when: { concealedKongs: 1, meldedKongs: 0 },
  },
  "all-simples": {
    points: 2, name: "All Simples", chinese: "断幺",
    meaning: "No ones, nines or honours",
    only: ranks("2345678"),
    excludes: ["no-honors"],
  },
  "pure-double-chow": {
    points: 1, name: "Pure Double Chow", chinese: "一般高",
    meaning: "The same chow twice",
    joins: oneSuit(2, "chow", 0),
  },
  "mixed-double-chow": {
    points: 1, name: "Mixed Double Chow", chinese: "喜相逢",
    meaning: "The same chow in two suits",
    joins: eachSuit(2, "chow", 0),
  },
  "short-straight": {
    points: 1, name: "Short Straight", chinese: "连六",
    meaning: "Two chows of one suit that make six in a row",
    joins: oneSuit(2, "chow", 3),
  },
  "two-terminal-chows": {
    points: 1, name: "Two Terminal Chows", chinese: "老少副",
    meaning: "123 and 789 of one suit",
    joins: oneSuit(2, "chow", 6),
  },
  "pung-of-terminals-or-honors": {
    points: 1, name: "Pung of Terminals or Honors", chinese: "幺九刻",
    meaning: "A pung of ones, nines or a wind that scores nothing else",
    when: { hasOutsidePung: true },
    test: plainOutsidePungs,
  },
  "melded-kong": {
    points: 1, name: "Melded Kong", chinese: "明杠",
    meaning: "One melded kong",
    when: { meldedKongs: 1, concealedKongs: 0 },
  },
  "one-voided-suit": {
    points: 1, name: "One Voided Suit", chinese: "缺一门",
    meaning: "One of the three suits is missing",
    when: { suits: 2 },
  },
  "no-honors": {
    points: 1, name: "No Honors", chinese: "无字",
    meaning: "No winds or dragons",
    only: ranks("123456789"),
  },
  "edge-wait": {
    points: 1, name: "Edge Wait", chinese: "边张",
    meaning: "Waiting only for the 3 of 123 or the 7 of 789",
    when: { wait: "edge" },
  },
  "closed-wait": {
    points: 1, name: "Closed Wait", chinese: "坎张",
    meaning: "Waiting only for the middle of a chow",
    when: { wait: "closed" },
  },
  "single-wait": {
    points: 1, name: "Single Wait", chinese: "单钓将",
    meaning: "Waiting only for the pair",
    when: { wait: "single" },
  },
  "self-drawn": {
    points: 1, name: "Self-Drawn", chinese: "自摸",
    meaning: "Won on a tile drawn from the wall",
    when: { selfDrawn: true },
  },
  "flower-tiles": {
    points: 1, name: "Flower Tiles", chinese: "花牌",
    meaning: "Each flower; these do not count toward the 8-point minimum",
  },
});

export type FanId = keyof typeof FAN;

export function fanPoints(id: FanId, scoring?: Scoring): number {
  return (isGreenBook(scoring) && FAN[id].greenBookPoints) || FAN[id].points;
}

export function fanExcludes(id: FanId, scoring?: Scoring): readonly FanId[] {
  const { excludes = [], greenBookExcludes = excludes } = FAN[id];
  if (!isGreenBook(scoring)) return excludes;
  const listed = scoring === "green-book" ? greenBookExcludes : excludes;
  // The green book allows it even in hands that cannot but be concealed.
  return listed.filter((smaller) => smaller !== "fully-concealed-hand");
}

export const FAN_IDS = Object.keys(FAN) as FanId[];
