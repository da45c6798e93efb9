import type { Translation } from "../../../../shared/base/wording.ts";
import { fourLettered, fourOf, type HAND_REASONS } from "../../../../shared/scoring/reasons.ts";
import type { NOTATION_REASONS } from "../../../../shared/tiles/reasons.ts";
import { play } from "../play.ts";
import { tileNames } from "./play.ts";

export const NOTATION: Translation<typeof NOTATION_REASONS> = {
  "not-a-suit": ({ text }) => `“${text}”不是花色字母。万、饼、条、字牌依次写作“m”“p”“s”“z”，跟在数字后面。`,
  "suit-without-ranks": ({ text }) => `“${text}”前面缺少数字。`,
  "small-honor-letter": ({ text }) => `“${text}”应当大写。东南西北写作“ESWN”，中发白写作“CFP”。`,
  "word-in-hand": ({ text }) =>
    `“${text}”不是牌。吃、碰、明杠请写在【】里，和的那张写在最后，自摸请另外勾选。`,
  "unknown-character": ({ text }) => `“${text}”不是牌。可以写成“一二三万 东东”或“123m 11z”。`,
  "typed-too-long": ({ limit }) => `一手牌最多写 ${limit} 个字符。`,
  "no-such-rank": ({ text, highest }) => `没有“${text}”这张牌，这种花色只有 1 到 ${highest}。`,
  "ranks-without-suit": ({ text }) => `“${text}”后面缺少花色字母（“m”“p”“s”或“z”），也没有万、饼、条。`,
  "not-one-tile": ({ count }) => `这里应当是一张牌，却写了 ${count} 张。`,
};

const SETS = { chow: "顺子", pung: "刻子", kong: "杠", "concealed-kong": "暗杠" };
const SITUATION = {
  prevalent: "圈风",
  seat: "门风",
  selfDrawn: "是否自摸",
  lastOfKind: "是否绝张",
  lastOfWall: "是否牌墙最后一张",
  kongWin: "是否杠上开花或抢杠",
  flowers: "花牌张数",
};
const impossible = (why: string): string => `这手牌不可能出现：${why}。`;

export const HANDS: Translation<typeof HAND_REASONS> = {
  "second-plus": () => "只有和的那张牌前面可以写加号。",
  "lone-bracket": () => "有一个括号没有配对。",
  "set-digit": ({ tiles, digit }) =>
    `${tileNames(tiles)}后面不能写 ${digit}。吃、碰、明杠写 1 到 3，加杠写 5 到 7。`,
  "third-bar": () => "最多只能有两条竖线：手牌、和牌情况、花牌。",
  "not-a-situation": ({ text }) =>
    `“${text}”不是和牌情况。应依次写圈风、门风，再用 0 或 1 表示自摸、绝张、海底、杠，如“EE0000”。`,
  "not-flowers": ({ text }) => `“${text}”不是花牌。请写 0 到 8 的张数，或“a”到“h”中不重复的字母。`,
  "two-situations": ({ field }) => `牌里写的${SITUATION[field]}与另外指定的不一致，请只保留一处。`,
  "read-as-melded-kong": ({ tile }) =>
    `方括号里的四张${play.tile(tile)}按明杠计。雀渣等处这样写表示暗杠；若是暗杠，请改用圆括号：“(${fourOf(tile)})”。`,
  "read-as-concealed-kong": ({ tile }) =>
    `这是雀渣等处的写法，所以方括号里不带数字的四张${play.tile(tile)}按暗杠计。若是明杠，请加一个数字，如“[${fourLettered(tile)},1]”。`,
  "read-as-white-first": () =>
    "“5z”按白板计，“7z”按红中计。有的算番器正好相反；若是那种写法，请把两者对调，或直接写“中”“白”。",
  "read-as-red-first": () =>
    "这是雀渣等处的写法，所以“5z”按红中计，“7z”按白板计。若本意相反，请把两者对调，或直接写“中”“白”。",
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
