import type { Translation } from "../../../../shared/base/wording.ts";
import type { HAND_REASONS } from "../../../../shared/scoring/reasons.ts";
import type { NOTATION_REASONS } from "../../../../shared/tiles/reasons.ts";
import { play } from "../play.ts";
import { tileNames } from "./play.ts";

export const NOTATION: Translation<typeof NOTATION_REASONS> = {
  "not-a-suit": ({ text }) => `“${text}”不是花色字母。万、饼、条、字牌依次写作“m”“p”“s”“z”，跟在数字后面。`,
  "suit-without-ranks": ({ text }) => `“${text}”前面缺少数字。`,
  "no-such-rank": ({ text, highest }) => `没有“${text}”这张牌，这种花色只有 1 到 ${highest}。`,
  "ranks-without-suit": ({ text }) => `“${text}”后面缺少花色字母（“m”“p”“s”或“z”）。`,
  "not-one-tile": ({ count }) => `这里应当是一张牌，却写了 ${count} 张。`,
};

const SETS = { chow: "顺子", pung: "刻子", kong: "杠", "concealed-kong": "暗杠" };
const impossible = (why: string): string => `这手牌不可能出现：${why}。`;

export const HANDS: Translation<typeof HAND_REASONS> = {
  "second-plus": () => "只有和的那张牌前面可以写加号。",
  "lone-bracket": () => "有一个括号没有配对。",
  "no-winning-tile": () => impossible("缺少和的那张牌"),
  "flowers-in-hand": () => impossible("花牌不留在手里，请去掉花牌"),
  "flowers-in-win": () => impossible("花牌不留在手里，只需填写张数"),
  "hand-size": ({ count }) => impossible(`共有 ${count} 张（杠按三张算），应当是 13 或 14 张`),
  "winning-hand-size": ({ count }) => impossible(`连同和的那张共有 ${count} 张（杠按三张算），应当是 14 张`),
  "too-many-copies": ({ tile, count, withSeen }) =>
    impossible(`${withSeen ? "加上已亮出的牌，" : ""}${play.tile(tile)}有 ${count} 张，而每种牌只有四张`),
  "not-a-set": ({ tiles, kind }) =>
    impossible(`${tileNames(tiles) || "空的一组"}不能组成${kind ? SETS[kind] : "顺子、刻子或杠"}`),
  "replacement-without-kong": () => impossible("没有杠，就不能杠上开花"),
  "robbed-tile-held": ({ tile }) => impossible(`被抢的杠已用尽四张${play.tile(tile)}，手里不会还有一张`),
  "robbed-after-last-tile": () => impossible("牌墙摸完后不能开杠，也就无杠可抢"),
  "last-copy-held": ({ tile }) => impossible(`手里还有一张${play.tile(tile)}，另外三张就不可能都已亮明`),
};
