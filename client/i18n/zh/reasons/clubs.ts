import type { Translation } from "../../../../shared/base/wording.ts";
import type { CLUBS as ENGLISH } from "../../../../shared/protocol/club-reasons.ts";

export const CLUBS: Translation<typeof ENGLISH> = {
  "no-such-club": () => "没有找到这个俱乐部。",
  "no-such-invite": () => "邀请链接有误或已更换，请向组织者索取新链接。",
  "no-such-member": () => "此人不在这个俱乐部里。",
  "no-such-season": () => "没有找到这个赛季。",
  "organisers-only": () => "只有俱乐部的组织者可以这样做。",
  "last-organiser": () => "俱乐部必须有组织者，请先把另一位成员设为组织者。",
  "club-full": ({ limit }) => `一个俱乐部最多有 ${limit} 名成员。`,
  "clubs-per-person": ({ limit }) => `每人最多加入 ${limit} 个俱乐部。`,
  "seasons-per-club": ({ limit }) => `一个俱乐部最多有 ${limit} 个赛季。`,
  "nights-per-season": ({ limit }) => `一个赛季最多有 ${limit} 场比赛。`,
  "season-title-taken": () => "俱乐部里已有同名的赛季。",
  "night-title-taken": () => "本赛季已有同名的比赛。",
  "season-has-nights": () => "只能删除没有比赛的赛季。",
  "in-other-season": () => "这场比赛属于另一个赛季，请先把它移出。",
  "own-event-only": () => "只有比赛的主办人可以这样做，协办人不行。",
};
