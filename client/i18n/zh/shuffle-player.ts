import type { shufflePlayer as english } from "../en/shuffle-player.ts";

const fixed = (tiles: number): string => `${tiles} 张暗色的牌始终不动。`;

export const shufflePlayer: typeof english = {
  shufflePlayer: {
    open: "回放洗牌",
    close: "关闭洗牌回放",
    play: "播放",
    pause: "暂停",
    again: "重新播放",
    step: "洗牌进度",
    picture: "136 张牌面朝上，随洗牌移动",
    sorted: "排好序的四摞牌",
    lastHand: "上一盘留下的牌",
    titles: { spread: "摊到桌上", "pick-up": "收牌" },
    rounds: {
      swap: (done, all) => `第 ${done} / ${all} 次交换`,
      pass: (done, all) => `第 ${done} / ${all} 遍`,
      stroke: (done, all) => `第 ${done} / ${all} 下`,
    },
    notes: {
      start: "按牌谱重演这一盘真实的洗牌过程。",
      swap: "从最后一个位置往前，每个位置换入一张随机选出的牌。",
      spread: "把四摞牌一行行摊开。",
      stroke: "手掌把下面的牌拢到一起，再沿一条直线推散。",
      "pick-up": "逐行收起，码成四摞。",
    },
    fixed,
    mixed: (tiles, unmoved) => `取出 ${tiles} 张，洗乱后放回各摞最前面。${unmoved > 0 ? fixed(unmoved) : ""}`,
    piles: "各摞能量",
    ifPickedUp: "此刻收牌的各摞能量",
    fair: (energy) => `公平牌墙平均 ${energy}`,
    same: "✓ 这次回放的结果与记录的牌墙一致。",
    different: "✗ 这次回放的结果与记录的牌墙不一致。",
    flowers: "花牌在洗牌之后插入。",
  },
};
