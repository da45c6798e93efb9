import type { ErrorCode, Explanation, Refusal } from "../../../shared/base/errors.ts";
import { reword, type Sentences } from "../../../shared/base/wording.ts";
import type { errors as english } from "../en/errors.ts";
import { FIELDS } from "./reasons/fields.ts";
import { PLAY, SHUFFLES } from "./reasons/play.ts";
import { SERVER } from "./reasons/server.ts";

/** For a refusal whose reason is not known here, as from a newer server. */
const BY_CODE: Record<ErrorCode, string> = {
  "set-aside": "这个房间的存档已损坏，无法继续",
  "bad-notation": "无法识别这些牌",
  "impossible-hand": "这手牌不可能出现",
  "bad-record": "无法读取牌谱",
  "bad-input": "输入有误",
  "bad-message": "服务器无法识别这个请求",
  "illegal-action": "现在不能这样做",
  "stale-prompt": "操作已过时",
  "bad-token": "座位已失效",
  "not-seated": "入座后才能这样做",
  "not-host": "只有房主可以这样做",
  "wrong-phase": "现在不能这样做",
  "seat-taken": "座位已有人",
  paused: "对局已暂停",
  limit: "超出了服务器的限制，请稍后再试",
  unauthorized: "这台设备没有登录。",
  forbidden: "服务器拒绝了来自此网址的请求",
  unavailable: "服务器暂时不可用，请稍后再试",
  "not-found": "没有找到",
  internal: "服务器出错了",
};

export const FROM_SERVER = { ...SERVER, ...FIELDS, ...SHUFFLES, ...PLAY };

export const inChinese = (why: Explanation, table: Sentences): string | undefined =>
  reword(why, table, () => undefined);

export const describeWith =
  (table: Sentences) =>
  (refusal: Refusal): string =>
    inChinese(refusal, table) ?? `${BY_CODE[refusal.code] ?? "操作没有成功"}。`;

export const errors: typeof english = {
  errors: {
    network: "无法连接服务器，请稍后再试。",
    describe: describeWith(FROM_SERVER),
    form: {
      missing: "请填写这一项。",
      wholeNumber: (min, max) => `请输入 ${min} 到 ${max} 之间的整数。`,
      wholeOrHalf: (min, max) => `请输入 ${min} 到 ${max} 之间的数，可以带 0.5。`,
      invalid: "填写的内容不完整或无效。",
    },
  },
};
