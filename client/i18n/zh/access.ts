import type { access as english } from "../en/access.ts";

export const access: typeof english = {
  access: {
    notice: "服务器公告",
    readAll: "全文",
    membersOnly: "只有这台服务器的成员才能创建房间、比赛或俱乐部。",
    stillJoin: "你仍可以通过链接加入，或在公开房间入座。",
    register: "登记我的名字",
    askOperator: (who) => `想成为服务器成员，请告诉管理员你是 ${who}，或请管理员认可你的俱乐部。`,
    operatorPage: "管理",
  },
};
