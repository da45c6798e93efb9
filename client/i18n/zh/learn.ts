import type { learn as english } from "../en/learn.ts";

export const learn: typeof english = {
  lessons: {
    goal: {
      title: "目标",
      text: [
        "最先凑齐四副牌加一对将。一副牌可以是同花色相连的三张（顺子），也可以是相同的三张（刻子）。",
        "七对等几种特殊牌型也能和牌。",
      ],
    },
    minimum: {
      title: "八番起和",
      text: [
        "牌型凑齐后，各番种合计达到八番才能和，花牌不计在内。所以要尽早选定番种，只吃碰对它有用的牌。",
        "花龙本身就有八番：三种花色分别为 123、456、789。",
        "三色三同顺也是八番：三种花色的同一副顺子。混一色和碰碰和各六番，还需再凑两番。",
      ],
    },
    turn: {
      title: "轮到你时",
      text: [
        "先摸一张牌，它会单独放在手牌末尾，然后打出一张。用鼠标点一下即可，触屏上要点两下。",
        "通常先打孤张的风牌和箭牌。花牌会自动亮出并补牌。",
      ],
    },
    claims: {
      title: "吃、碰、杠",
      text: [
        "可以拿别人打出的牌凑成一副：吃只限上家，碰和杠（四张相同）不限。开杠后补摸一张。",
        "吃碰的牌要亮出，不能再改，也就没有门前清了。如果对凑够八番没有帮助，就选“过”。",
      ],
    },
    waiting: {
      title: "听牌",
      text: [
        "牌上有标记，表示打出它就能听牌。绿色圆点表示能够八番，橙色菱形表示不够。",
        "提示栏列出所听的每张牌、还有几张没露面，以及点和与自摸各有几番。",
      ],
    },
    payment: {
      title: "和牌",
      text: [
        "自己摸到或别人打出所听的牌都能和。只有够八番时才会出现“和”。",
        "其余三家各付 8 分。点炮者另付这手牌的番数；自摸则三家都要另付。",
      ],
    },
  },
  learn: {
    howTo: "怎么玩",
    fan: "八十一番种",
    calculator: "算番器",
    offer: "第一次打国标麻将？打一盘不计时的教学局就会了。",
    guided: "开始教学局",
    tiles: "认识麻将牌",
    families: ["万", "饼", "条", "字牌：四种风牌和三种箭牌", "花牌：每张加一分"],
    search: "按名称、含义或番数搜索",
    fanIntro: "八十一个番种，外加明暗杠。例牌中黄色为所和的牌，和牌者坐南位，圈风为东。",
    found: (fan) => `找到 ${fan} 个`,
    points: (points) => `${points} 番`,
    claimed: "副露",
    concealed: "暗杠",
    exampleScores: (total, fan) => `这手牌共 ${total} 番：${fan.join("、")}。`,
    excludes: (names) => `不计：${names.join("、")}。`,
  },
  calculator: {
    type: "输入或粘贴一手牌",
    example: "[123万] 456饼 78条 中中中 东东 9条",
    empty: "也可以在下方选牌，最后一张是所和的牌。点这里的牌可以撤回。",
    add: "添加",
    kinds: { tile: "手牌", chow: "吃", pung: "碰", kong: "明杠", "concealed-kong": "暗杠" },
    remove: "撤回",
    clear: "清空",
    missing: (tiles) => `还差 ${tiles} 张。`,
    pickWinner: "请添加所和的牌。这手牌听",
    deadWait: "这手牌和不了，所听的牌四张都在自己手里：",
    incomplete: "这些牌不成和牌型。",
    enough: "可以和牌。",
    short: (points) => `不能和牌：不计花牌只有 ${points} 番，不够八番。`,
    flags: { selfDrawn: "自摸", lastOfKind: "和绝张", lastOfWall: "牌墙最后一张", kongWin: "杠上开花或抢杠" },
    seat: "门风",
    prevalent: "圈风",
  },
  replay: {
    open: "打开牌谱文件",
    notEnded: "这一盘还没有结束，暂时不能回放",
    options: "盘次与视角",
    audit: "牌墙检验",
    seat: "视角",
    allOpen: "显示所有手牌",
    link: "这一步的链接",
    back: "上一步",
    forward: "下一步",
    play: "播放",
    move: "步数",
    review: "复盘",
    reviewGame: "复盘本局",
  },
};
