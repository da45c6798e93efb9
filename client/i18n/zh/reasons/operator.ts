import type { Translation } from "../../../../shared/base/wording.ts";
import type { OPERATOR as ENGLISH } from "../../../../shared/protocol/operator-reasons.ts";

export const OPERATOR: Translation<typeof ENGLISH> = {
  "operator-only": () => "只有这台服务器的管理员可以这样做。",
  "unknown-operator-link": () =>
    "这个链接不正确，或已被使用或过期。请在服务器所在的机器上再次运行命令，生成新的链接。",
  banned: ({ why }) =>
    why ? `你已被这台服务器的管理员封禁。理由：${why}` : "你已被这台服务器的管理员封禁。",
  "closed-by-operator": () => "服务器管理员关闭了这个房间。",
  "members-only": () => "这台服务器只允许成员创建房间、比赛或俱乐部。任何人都可以通过链接加入。",
  "operator-protected": () => "不能封禁或注销管理员。请先在服务器所在的机器上用命令撤销其管理员身份。",
  "own-rival": () => "对方正在你的排位对局或你参加的比赛中打牌。请等这局结束，或请另一位管理员处理。",
  "own-game": () => "你不能关闭自己的排位对局，也不能关闭自己参加的比赛的牌桌。",
};
