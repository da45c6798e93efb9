import type { Translation } from "../../../../shared/base/wording.ts";
import type { OPERATOR as ENGLISH } from "../../../../shared/protocol/operator-reasons.ts";

export const OPERATOR: Translation<typeof ENGLISH> = {
  "operator-only": () => "只有这台服务器的管理员可以这样做。",
  "unknown-operator-link": () =>
    "这个链接不正确，或已被使用或过期。请在服务器所在的机器上再次运行命令，生成新的链接。",
  banned: ({ why }) =>
    why ? `你已被这台服务器的管理员封禁。理由：${why}` : "你已被这台服务器的管理员封禁。",
  "closed-by-operator": () => "服务器管理员关闭了这个房间。",
  "members-only": () =>
    "只有这台服务器的成员才能创建房间、比赛或俱乐部。管理员可以把你设为服务器成员，也可以认可你的俱乐部，让其中所有人都成为服务器成员。任何人都可以通过链接加入。",
  "operator-protected": () =>
    "不能封禁管理员，也不能删除其账号。请先在服务器所在的机器上用命令撤销其管理员身份。",
  "own-rival": () => "对方正在你的排位对局或你参加的比赛中打牌。请等这局结束，或请另一位管理员处理。",
  "name-in-room": ({ name }) => `对方所在的房间里已经有人叫 ${name}，请换一个名字。`,
  "name-in-event": ({ name, title }) => `对方参加的比赛“${title}”中已经有人叫 ${name}，请换一个名字。`,
  "own-game": () => "你不能关闭自己的排位对局，也不能关闭自己参加的比赛的牌桌。",
};
