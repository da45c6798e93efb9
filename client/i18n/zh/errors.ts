import type { ErrorCode } from "../../../shared/base/errors.ts";
import type { errors as english } from "../en/errors.ts";

const ERRORS: Record<ErrorCode, string> = {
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
  forbidden: "服务器拒绝了来自此网址的请求",
  unavailable: "服务器暂时不可用，请稍后再试",
  "not-found": "没有找到",
  internal: "服务器出错了",
};
/** For these the server's English sentence names the line, field or figure, so it is shown too. */
const DETAILED: readonly ErrorCode[] = ["bad-notation", "bad-record", "bad-input", "limit", "forbidden"];

export const errors: typeof english = {
  errors: {
    network: "无法连接服务器，请稍后再试。",
    describe: ({ code, message }) =>
      DETAILED.includes(code) ? `${ERRORS[code]}（${message}）` : `${ERRORS[code]}。`,
  },
};
