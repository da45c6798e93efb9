import type { Translation } from "../../../../shared/base/wording.ts";
import type { ResultRecord } from "../../../../shared/game/record.ts";
import type { Contributor, HeldTiles, PROOF_REASONS } from "../../../../shared/proof/reasons.ts";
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

const nameOf = (who: Contributor): string =>
  "seat" in who ? seatName(who.seat) : `第 ${who.entrant + 1} 位报名的参赛者`;

const FIELDS: Readonly<Record<string, string>> = {
  actions: "行牌记录",
  players: "玩家",
  wall: "牌墙",
  result: "结果",
  status: "对局状态",
  rules: "规则",
  startedAt: "开始时间",
  commitment: "承诺",
  shuffle: "洗牌方式",
};
const fieldName = (field: string): string =>
  (Object.hasOwn(FIELDS, field) && FIELDS[field]) || `字段“${field}”`;

export const PROOFS: Translation<typeof PROOF_REASONS> = {
  "signature-broken": () => "牌谱或它的签名在签名之后被改动过。",
  "signed-part-changed": ({ field }) => `${fieldName(field)}在签名之后被改动过。`,
  "signed-hand-removed": () => "这一盘在签名之后被删掉了。",
  "unsigned-hand-added": () => "这一盘是签名之后加上去的。",
  "field-given-twice": () => "有字段出现了两次，文件的内容多于签名时的内容。",
  "not-signed": ({ expected }) => `牌谱没有签名，而它本应由指纹为 ${expected} 的密钥签名。`,
  "other-key": ({ expected, found }) => `签名密钥的指纹是 ${found}，而不是 ${expected}。`,
  "receipt-under-other-key": ({ expected, found }) =>
    `凭据里的签名出自指纹为 ${expected} 的密钥，服务器的却是 ${found}。要么服务器换了密钥，要么凭据不是来自它。`,
  "promise-withheld": () => "服务器为这一盘签过承诺，牌谱里却略去了它。",
  "record-overdue": () => "有一盘已经结束，服务器却还没有给出牌谱。",
  "earlier-record-overdue": () => "服务器还没有证明这个房间的上一局已经打完。",
  "promise-not-signed": () => "签了名的承诺不是这副牌墙所遵守的那一份。",

  "hand-out-of-place": ({ due }) => `这个位置上应当是第 ${due} 盘。`,
  "hand-count": ({ status, count, due }) =>
    `对局${STATUSES[status]}，规定 ${due} 盘，牌谱里却有 ${count} 盘。`,
  "two-rules-versions": ({ rulesVersion, inRules }) =>
    `牌谱标明规则版本为 ${rulesVersion}，其中的规则却是版本 ${inRules}。`,
  "seed-not-committed": () => "种子和设置不是当初承诺的那一份。",
  "value-left-out": (who) => `${nameOf(who)}承诺了随机值，但牌墙没有用到它。`,
  "value-not-committed": (who) => `${nameOf(who)}的随机值不是当初承诺的那一个。`,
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
  "board-lacks-revealed-value": () => "有参赛者公开了随机值，复式牌副却没有用到它。",
  "board-of-other-event": () => "这副牌墙与本局第一副不是出自同一场比赛、同一组随机值。",
  "board-number": ({ board, hand }) => `第 ${board} 副牌不可能是所在轮次的第 ${hand} 盘。`,

  "in-action": ({ action, cause }) => `第 ${action} 步：${cause.message}`,
  "actions-stop-early": () => "这一盘还没结束，行牌记录就中断了。",
  "actor-count": ({ actions, actors }) => `共有 ${actions} 步，却记了 ${actors} 步的操作者。`,
  "other-payments": ({ recorded, derived }) =>
    `各家收支记录为 ${recorded.join("、")}，按行牌应为 ${derived.join("、")}。`,
  "other-result": ({ recorded, derived }) =>
    `记录为：${resultName(recorded)}。按行牌应为：${resultName(derived)}。`,

  "hand-not-recorded": () => "牌谱里没有这一盘。",
  "table-showed-nonsense": () => "牌桌上出现了不可能存在的承诺、手牌或结果。",
  "two-promises": () => "服务器为这一盘出示过两套不同的承诺。",
  "table-went-back": () => "这副牌墙已有一部分亮出过。恢复旧备份会这样，想换一个结果的服务器也会这样。",
  "seed-not-promised": () => "种子和设置与发牌前出示的承诺不符。",
  "commitment-changed": ({ seat }) => `${seatName(seat)}的承诺不是发牌前出示的那一个。`,
  "board-not-joined": () => "这副牌墙属于一场比赛，而此浏览器没有报名参加。",
  "board-not-promised": () => "这副牌墙不在玩家报名前比赛出示的那些之中。",
  "entry-value-unused": () => "牌墙没有用到玩家报名时提供的随机值。",
  "other-promise-signed": ({ field, was, now }) =>
    `发牌前服务器签名的${fieldName(field)}是 ${was}，牌谱里却是 ${now}。`,
  "promise-of-other-hand": () => "出示的那份签名承诺属于另一盘。",
  "shown-promise-not-signed": () => "随承诺出示的签名无效。",
  "promised-hand-dropped": () => "服务器为这一盘签过承诺，牌谱里却没有这一盘。",
  "copy-not-signed": () => "较早的那份牌谱在签名之后被改动过。",
  "other-than-copy": ({ field, was = "空", now = "空" }) =>
    `${fieldName(field)}在另一份签名牌谱里是 ${was}，在这里却是 ${now}。`,
  "hand-only-in-copy": () => "另一份签名牌谱里有这一盘，这份却没有。",
  "hand-not-in-copy": () => "另一份签名牌谱里，对局没有打这一盘就结束了。",
  "other-than-first-served": () => "牌墙、行牌或结果与这一盘刚结束时服务器给出的不同。",
  "other-discard-shown": ({ seat, place, tile }) =>
    `牌桌上${seatName(seat)}的第 ${place} 张弃牌是${play.tile(tile)}，牌谱里却不是。`,
  "own-value-replaced": () => "牌墙用的随机值不是玩家提供的那一个。",
  "own-commitment-unlisted": () =>
    "玩家的承诺到得太晚，或是被忽略了。服务器没有列入它，所以它自己的统计里也没有这一次。",
  "other-tiles-held": ({ left, held, recorded }) =>
    `牌墙剩 ${left} 张时，玩家手里是${heldNames(held)}；牌谱里却${recorded ? `是${heldNames(recorded)}` : "没有这个时刻"}。`,
  "other-result-shown": ({ shown }) =>
    typeof shown === "string" ? "牌桌上显示的结果与牌谱不同。" : `牌桌上显示的是：${resultName(shown)}。`,
  "game-dropped": () => "上一局还没结束，这个房间就开始了新的一局。",
  "in-earlier-game": ({ hand, cause }) => `在这个房间先前一局的第 ${hand} 盘：${cause.message}`,

  "checkpoint-not-signed": () => "日志的检查点没有有效的签名。",
  "log-shrank": ({ was, now }) => `日志原有 ${was} 副牌墙，现在只有 ${now} 副。`,
  "log-rewritten": ({ was, now }) => `现有 ${now} 副牌墙的日志，不以原有的 ${was} 副开头。`,
  "wall-not-logged": () => "服务器称日志已是最新，其中却没有这副牌墙。",
  "other-wall-logged": () => "服务器给出的证明，证明不了这副牌墙在日志里。",
  "wall-still-not-logged": ({ minutes }) => `已过 ${minutes} 分钟，服务器仍未证明它在日志里。`,
  "log-unreadable": () => "服务器关于日志的回答无法理解。",
};
