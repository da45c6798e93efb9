import type { Translation } from "../../../../shared/base/wording.ts";
import type { ResultRecord } from "../../../../shared/game/record.ts";
import type { HeldTiles, PROOF_REASONS } from "../../../../shared/proof/reasons.ts";
import { tileWritten } from "../../../../shared/proof/result-text.ts";
import { play } from "../play.ts";
import { seatName, tileNames } from "./play.ts";

const STATUSES = { playing: "仍在进行", finished: "已打完", "time-up": "已到时结束", abandoned: "已中止" };

function resultName({ win, payments }: ResultRecord): string {
  const paid = `各家收支 ${payments.join("、")}`;
  if (!win) return `荒庄，${paid}`;
  const tile = tileWritten(win.tile);
  const how = win.from === undefined ? "自摸" : `和牌，和的是${seatName(win.from)}打出的`;
  const fan = win.fan.map(
    ({ id, count, points }) => `${play.fanName(id)}${count === 1 ? "" : ` ×${count}`} ${points} 番`,
  );
  return `${seatName(win.seat)}${how}${tile === undefined ? `“${win.tile}”` : play.tile(tile)}，共 ${win.total} 番（${fan.join("、")}），${paid}`;
}

const heldNames = ({ tiles, drawn }: HeldTiles): string =>
  `${tileNames(tiles)}${drawn === undefined ? "" : `，刚摸到${play.tile(drawn)}`}`;

const otherNumbers = ({ recorded, derived }: Record<"recorded" | "derived", readonly number[]>): string =>
  `记录为 ${recorded.join("、")}，推算结果却是 ${derived.join("、")}。`;

export const PROOFS: Translation<typeof PROOF_REASONS> = {
  "hand-out-of-place": ({ due }) => `这个位置上应当是第 ${due} 盘。`,
  "hand-count": ({ status, count, due }) =>
    `对局${STATUSES[status]}，规定 ${due} 盘，牌谱里却有 ${count} 盘。`,
  "seed-not-committed": () => "种子和设置不是当初承诺的那一份。",
  "value-left-out": ({ seat }) => `${seatName(seat)}承诺了随机值，但牌墙没有用到它。`,
  "value-not-committed": ({ seat }) => `${seatName(seat)}的随机值不是当初承诺的那一个。`,
  "other-wall": ({ place }) => `由种子和各家随机值得出的牌墙，从第 ${place} 张起就与记录不同。`,
  "other-dice": otherNumbers,
  "other-energies": otherNumbers,

  "start-not-allowed": () => "这种洗牌只能从排好序的牌洗起。",
  "start-under-duplicate": () => "复式规则下不能从上一盘打完的牌洗起。",
  "start-hand-missing": () => "洗牌要从上一盘打完的牌开始，但牌谱里没有上一盘。",
  "start-hand-unplayable": () => "洗牌要从上一盘打完的牌开始，但上一盘无法重演。",
  "other-start": ({ fromLastHand }) => `本应从${fromLastHand ? "上一盘打完" : "排好序"}的牌洗起。`,

  "board-missing": () => "本局第一副牌墙是比赛的复式牌副，这一副却不是。",
  "board-not-duplicate": () => "这是比赛的复式牌副，本局用的却不是复式规则。",
  "board-settings": () => "这是比赛的复式牌副，但复式比赛不会有花牌，也不会用留有不动牌的洗牌。",
  "board-with-seat-values": () => "这是比赛的复式牌副，却带有各家的随机值，而复式牌副不会用到它们。",
  "board-values-unsorted": () => "复式牌副的随机值没有按顺序排列。",
  "board-of-other-event": () => "这副牌墙与本局第一副不是出自同一场比赛、同一组随机值。",
  "board-number": ({ board, hand }) => `第 ${board} 副牌不可能是所在轮次的第 ${hand} 盘。`,

  "in-action": ({ action, cause }) => `第 ${action} 步：${cause.message}`,
  "actions-stop-early": () => "这一盘还没结束，行牌记录就中断了。",
  "actor-count": ({ actions, actors }) => `共有 ${actions} 步，却记了 ${actors} 步的操作者。`,
  "other-result": ({ recorded, derived }) =>
    `记录为：${resultName(recorded)}。按行牌应为：${resultName(derived)}。`,

  "hand-not-recorded": () => "牌谱里没有这一盘。",
  "two-promises": () => "服务器为这一盘出示过两套不同的承诺。",
  "seed-not-promised": () => "种子和设置与发牌前出示的承诺不符。",
  "commitment-changed": ({ seat }) => `${seatName(seat)}的承诺不是发牌前出示的那一个。`,
  "board-not-joined": () => "这副牌墙属于一场比赛，而此浏览器没有报名参加。",
  "board-not-promised": () => "这副牌墙不在你报名前比赛出示的那些之中。",
  "entry-value-unused": () => "牌墙没有用到你报名时提供的随机值。",
  "not-asked": () => "服务器没有向它索取随机值，或它当时不在线。",
  "own-value-replaced": () => "牌墙用的随机值不是你提供的那一个。",
  "own-commitment-unlisted": () => "你的承诺没有被列入，所以牌墙没有用到你的随机值。",
  "other-tiles-held": ({ left, held, recorded }) =>
    `牌墙剩 ${left} 张时，你手里是${heldNames(held)}；牌谱里却${recorded ? `是${heldNames(recorded)}` : "没有这个时刻"}。`,
  "other-result-shown": ({ shown }) =>
    typeof shown === "string" ? "牌桌上显示的结果与牌谱不同。" : `牌桌上显示的是：${resultName(shown)}。`,
  "game-dropped": () => "上一局还没结束，这个房间就开始了新的一局。",
};
