// What else people call the fan, and other spellings of the words in their names.
import type { FanId } from "../../../shared/scoring/fan.ts";

// biome-ignore format: one fan to a line
export const OTHER_NAMES: Partial<Record<FanId, string>> = {
  "big-four-winds": "Four Great Blessings, Daisuushii",
  "big-three-dragons": "Three Great Scholars, Daisangen",
  "all-green": "Imperial Jade, Ryuuiisou",
  "nine-gates": "九子连环, Heavenly Gates, Chuuren Poutou",
  "four-kongs": "十八罗汉, 四杠子, All Kongs, Suukantsu",
  "seven-shifted-pairs": "连七对子, 一色连七对",
  "thirteen-orphans": "十三幺九, 国士无双, Thirteen Unique Wonders, Kokushi Musou",
  "all-terminals": "清老头, Heads and Tails, Chinroutou",
  "little-four-winds": "Shousuushii",
  "little-three-dragons": "Shousangen",
  "all-honors": "风一色, Tsuuiisou",
  "four-concealed-pungs": "坎坎和, Hidden Treasure, Suuankou",
  "four-pure-shifted-pungs": "四连刻",
  "three-kongs": "三杠子, Sankantsu",
  "all-terminals-and-honors": "混老头, 花幺九, Honroutou",
  "seven-pairs": "七对子, 七小对, 小七对, Chiitoitsu",
  "full-flush": "Pure One Suit, Pure Hand, Chinitsu",
  "pure-shifted-pungs": "三连刻",
  "pure-straight": "一条龙, 一气通贯, Ittsu",
  "triple-pung": "三色同刻, Sanshoku Doukou",
  "three-concealed-pungs": "Sanankou",
  "lesser-honors-and-knitted-tiles": "十三不靠",
  "mixed-triple-chow": "三色同顺, 三相逢, Sanshoku Doujun",
  "chicken-hand": "鸡和, 屁和",
  "last-tile-draw": "海底摸月, 海底自摸, Haitei",
  "last-tile-claim": "河底捞鱼, Houtei",
  "out-with-replacement-tile": "杠上花, 杠开, 岭上开花, Rinshan Kaihou",
  "robbing-the-kong": "Robbing a Kong, Chankan",
  "all-pungs": "对对和, 大对子, Toitoi",
  "half-flush": "凑一色, Mixed One Suit, Clean Hand, Honitsu",
  "melded-hand": "大吊车, 金钩钓",
  "outside-hand": "全带幺九, 混全带幺九, 混带幺, Chanta",
  "fully-concealed-hand": "门清自摸, 门前清自摸, Menzen Tsumo",
  "dragon-pung": "三元牌, 中发白",
  "prevalent-wind": "场风, Round Wind, Prevailing Wind",
  "seat-wind": "自风",
  "concealed-hand": "门清, Menzen",
  "all-chows": "Pinfu",
  "all-simples": "断幺九, Tanyao",
  "pure-double-chow": "一杯口, Iipeikou",
  "no-honors": "无字牌",
  "edge-wait": "Penchan",
  "closed-wait": "卡张, 夹张, Kanchan",
  "single-wait": "单骑, Pair Wait, Tanki",
  "self-drawn": "自摸和, Tsumo",
  "flower-tiles": "Flowers, Seasons",
};

/** Each word is a character of the names or meanings, and then its traditional and popular forms. */
const VARIANTS = `
  和胡糊 幺么 杠槓摃 钓釣吊 坎嵌 条條索 饼餅筒 龙龍 绿綠 莲蓮 宝寶 灯燈 连連 对對 双雙 会會 顺順 节節 带帶 组組
  于於 风風 无無 捞撈 开開 抢搶 门門 齐齊 绝絕 张張 归歸 断斷 边邊 单單 将將 东東 发發 财財 听聽 该該
  个個 种種 数數 两兩 递遞 为為爲 后後 墙牆 别別 补補 没沒 计計 间間 环環 罗羅 汉漢 国國 头頭 气氣 贯貫
  鸡雞 鱼魚 岭嶺 凑湊 车車 钩鉤鈎 场場 夹夾 骑騎 暗闇 回迴 杯盃 与與 称稱 只隻 盘盤 万萬`;

export const USUAL_CHARACTERS: ReadonlyMap<string, string> = new Map(
  VARIANTS.trim()
    .split(/\s+/)
    .flatMap(([usual = "", ...others]) => others.map((other) => [other, usual] as const)),
);

export const USUAL_WORDS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    pung: "pong pon peng triplet",
    chow: "chi chii sequence run",
    kong: "kan gang quad",
    big: "great",
    little: "small",
    concealed: "hidden",
    melded: "exposed open",
  }).flatMap(([usual, others]) => others.split(" ").map((other) => [other, usual] as const)),
);
