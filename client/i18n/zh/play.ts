import { at } from "../../../shared/base/lists.ts";
import { FAN } from "../../../shared/scoring/fan.ts";
import { isFlower, isHonor, KIND_COUNT, rankOf, suitOf, type Tile } from "../../../shared/tiles/tile.ts";
import { presetOf } from "../../../shared/wall/wash.ts";
import type { play as english } from "../en/play.ts";
import { FAN_MEANINGS } from "./fan.ts";

const WINDS = ["东", "南", "西", "北"] as const;
const NUMERALS = "一二三四五六七八九";

function tileName(tile: Tile): string {
  if (isFlower(tile)) return at("梅兰竹菊春夏秋冬", tile - KIND_COUNT);
  if (isHonor(tile)) return at(["东风", "南风", "西风", "北风", "白板", "发财", "红中"], rankOf(tile) - 1);
  return at(NUMERALS, rankOf(tile) - 1) + at("万饼条", suitOf(tile));
}

const WASHES = { lazy: "随手搓牌", ordinary: "正常搓牌", thorough: "仔细搓牌" };

export const play: typeof english = {
  tagline: "国标麻将，每一副牌墙都能验证",
  toLobby: "返回大厅",
  loading: "加载中…",
  noSuchPage: "没有这个页面",
  close: "关闭",
  themes: { light: "浅色主题", dark: "深色主题" },
  scoreChart: (finals) => `逐盘得分，最后为：${finals.join("，")}`,
  nav: {
    play: "对局",
    events: "比赛",
    clubs: "俱乐部",
    learn: "学习",
    games: "战绩",
    shuffles: "洗牌统计",
    lab: "实验室",
  },
  tile: tileName,
  winds: WINDS,
  windLetters: WINDS,
  round: (hand) => `${WINDS[Math.floor((hand - 1) / 4)]}风${NUMERALS[(hand - 1) % 4]}`,
  handCount: (hands) => `${hands} 盘`,
  handOf: (hand, hands) => `第 ${hand} 盘，共 ${hands} 盘`,
  bot: "电脑",
  you: "你",
  botNames: { Plum: "小梅", Orchid: "小兰", Lotus: "小荷", Aster: "小菊" },
  fanName: (id) => FAN[id].chinese,
  fanMeaning: (id) => FAN_MEANINGS[id],
  emotes: {
    hello: "大家好！",
    "well-played": "打得好",
    thanks: "谢谢",
    sorry: "不好意思",
    close: "就差一点！",
    "one-moment": "请稍等",
  },
  lobby: {
    name: "昵称",
    guest: "游客",
    playBots: "和电脑对局",
    play: "马上开局",
    withFriends: "和朋友一起",
    friendsHint: "开个房间把链接发给朋友，或和正在等待的人凑一桌。",
    allReady: "大家都准备好了。",
    quickMatch: "快速匹配",
    seated: (names) => `你还有一桌未结束：${names}。`,
    goBack: "回到牌桌",
    createButton: "创建房间",
    rooms: "公开房间",
    noRooms: "暂时没有公开房间。可以自己创建，或向朋友要邀请链接。",
    join: "加入",
    watch: "观战",
    myGames: "我的对局",
    noGames: "你打过的对局及其牌墙记录会显示在这里。",
    publicGames: "公开对局",
    allGames: "全部对局",
  },
  settings: {
    hands: "盘数",
    flowers: "花牌",
    withFlowers: "有花牌",
    withoutFlowers: "无花牌",
    scoring: "计番",
    scorings: { standard: "通行规则", "green-book": "世界麻将组织绿皮书" },
    hints: "听牌与番数",
    hintsOn: "显示提示",
    hintsOff: "关闭提示",
    coach: "教练",
    coachOn: "开启教练",
    coachOff: "关闭教练",
    hintsForAll: "所有人可看提示",
    coachForAll: "所有人可用教练",
    coachSolo: "仅限独自对电脑",
    coachAlone: "真人之间不用教练",
    pace: "节奏",
    paces: { calm: "从容", normal: "正常", quick: "明快" },
    paceHint: "电脑出牌和停顿的快慢。",
    named: (setting, value) => `${setting}：${value}`,
    more: "更多设置",
    clock: "计时",
    clocks: { relaxed: "休闲", standard: "标准", fast: "快速" },
    clockHint: (turn, claim, reserve) =>
      `出牌 ${turn} 秒，吃碰杠 ${claim} 秒，每盘另有 ${reserve} 秒保留时间。`,
    noClockAlone: "独自和电脑对局时不计时。",
    visibility: "谁能找到",
    visibilities: { private: "仅凭邀请链接", public: "在大厅公开" },
  },
  shuffle: {
    title: "洗牌",
    modes: { rng: "真随机", "hand-cut": "手洗切牌", wash: "搓牌" },
    describe(shuffle) {
      if (shuffle.mode === "rng") return "真随机";
      if (shuffle.mode === "hand-cut")
        return `手洗 切 ${shuffle.cut} 张 × ${shuffle.passes} 遍${shuffle.from === "last-hand" ? "，接上一盘" : ""}`;
      const preset = presetOf(shuffle.strokes);
      return `${preset ? WASHES[preset] : "搓牌"} ${shuffle.strokes} 下`;
    },
    brief: (shuffle) =>
      shuffle.mode === "hand-cut" && shuffle.from === "last-hand"
        ? `接上一盘 切 ${shuffle.cut} × ${shuffle.passes}`
        : play.shuffle.describe(shuffle),
    presets: WASHES,
    effort: "搓得多仔细",
    strokes: "手掌推动的次数",
    from: "从哪里洗起",
    starts: { sorted: "排好序的牌", "last-hand": "上一盘打完的牌" },
    wholeCut: "每次切 34 张就是把所有的牌都取出洗乱，只需一遍，每一种排列出现的机会就都相同。",
    washed: "搓牌是把牌面朝下，用手掌在桌上推散。",
    washTraces: "搓得太少会留下原有顺序的痕迹。",
    fromLastHand: "它从上一盘打完时牌的摆放开始；每局的第一盘则从排好序的牌开始。",
    foreseen: (kept, fair) =>
      `原来相邻的 100 对牌中，约有 ${kept} 对在新牌墙里仍然相邻，纯属偶然时为 ${fair} 对。记得上一盘手牌和弃牌的人，更容易猜到自己摸到的牌旁边是什么。`,
    littleForeseen: "原来相邻的牌仍然相邻的机会与偶然相差无几，凭这一点几乎猜不到什么。",
    unmoved: (tiles) => `有 ${tiles} 张牌完全不动，发牌前就能知道它们。`,
    rngHint: "每一种排列出现的机会都相同。",
    cut: "每次切牌张数",
    passes: "遍数",
    notUniform: "手洗切牌不是均匀随机的。",
    frozen: (tiles) => `无论洗多少遍，这 ${tiles} 张牌都不会移动。每副牌墙的四摞牌都以它们结尾：`,
    noneFrozen: "这个切牌张数下没有不动的牌，但遍数少时仍会留下原有顺序的痕迹。",
    expected: (energy, fair) => `预计每摞能量约为 ${energy}，公平牌墙为 ${fair}。`,
    thisHand: "本盘",
    nextHand: "从下一盘起",
    next: "下一盘",
    apply: "从下一盘起使用",
    applyNow: "使用这种洗牌",
    hostOnly: "房主可以更改洗牌方式。",
    change: "更改洗牌方式",
    understood: "知道了",
  },
};
