import type { Translation } from "../../../../shared/base/wording.ts";
import type { SERVER_REASONS } from "../../../../shared/protocol/reasons.ts";

export const SERVER: Translation<typeof SERVER_REASONS> = {
  "server-failed": () => "服务器出错了，原因已记入它的日志。",
  "server-starting": () => "服务器正在启动，请稍后再试。",
  "server-stopping": () => "服务器正在关闭，请稍后再试。",
  "store-failing": () => "服务器暂时无法保存数据，请稍后再试。",
  "store-unreachable": () => "服务器连不上数据库，请稍后再试。",
  "other-site": () => "服务器不接受来自其他网站的请求。如果它在代理之后，请管理员设置 PUBLIC_URL。",
  "requests-per-second": ({ limit }) => `请求太频繁：同一网络地址每秒最多 ${limit} 次。`,
  "connections-per-address": ({ limit }) => `同一网络地址最多保持 ${limit} 个连接，请先关闭一些页面。`,
  "request-too-large": () => "提交的内容太大。",
  "unreadable-request": () => "请求的网址或内容格式有误。",
  "no-such-route": () => "服务器没有这个接口，请刷新页面。",
  "no-such-file": () => "没有这个文件。",

  "name-limit": ({ limit }) => `在这台服务器上，名字最多 ${limit} 个字。`,
  "passes-limit": ({ limit }) => `在这台服务器上，洗牌最多 ${limit} 遍。`,
  "page-limit": ({ limit }) => `每页最多 ${limit} 行。`,
  "duplicate-with-flowers": () => "复式规则不用花牌。",

  "no-such-game": () => "找不到这局对局。",
  "export-needs-duplicate": () => "只有复式规则的对局才能导出为比赛牌谱。",
  "no-such-tournament": () => "找不到这场锦标赛。",
  "board-not-played": () => "这副牌还没有打过。",

  "no-such-event": () => "找不到这场比赛。",
};
