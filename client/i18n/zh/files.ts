import { type FormatTally, totalOf } from "../../../shared/formats/contents.ts";
import type { FileFormat } from "../../../shared/formats/format.ts";
import type { files as english } from "../en/files.ts";

export const FORMAT_NAMES: Readonly<Record<FileFormat, string>> = {
  xipai: "Xipai 牌谱",
  tziakcha: "雀渣牌谱",
  botzone: "Botzone 对局记录",
  organisers: "比赛的文本牌谱",
  tenhou: "天凤牌谱",
  "mahjong-soul": "雀魂牌谱",
  walls: "牌墙列表",
};

function holdingName({ format, hands, walls, unusable }: FormatTally): string {
  const parts = [hands && `${hands} 盘`, walls && `${walls} 副牌墙`, unusable && `${unusable} 盘无法使用`];
  return [FORMAT_NAMES[format], ...parts.filter(Boolean)].join("，");
}

const holdings = (held: readonly FormatTally[]): string => held.map(holdingName).join("；");

export const files: typeof english = {
  title: "打开牌谱",
  lead: "复盘、回放或检验本站和其他平台的对局。",
  drop: "把一个或多个文件拖到这里，或点击选择。文件不会离开你的浏览器。",
  taken: "Xipai、雀渣的牌谱和比赛的对局记录可以复盘、回放和检验；天凤、雀魂的牌谱和牌墙列表可以检验。",
  chooseAgain: "文件只留在打开它的标签页里，刷新或离开页面后不再保留。请重新选择文件。",
  found: "读到的内容",
  holdings,
  folded: (summaries) => `${summaries.length} 个文件：${holdings(totalOf(summaries))}`,
  more: (problems) => `……另有 ${problems} 条。`,
  notChecked: "这个文件里的 Xipai 牌谱未经验证，可能被改动过。要验证，请把每份牌谱单独存成一个文件再打开。",
  notCheckedBadge: "未验证",
  notCheckedHand: (hand) => `${hand}（未验证）`,
  review: "复盘",
  replay: (hands) => `回放 ${hands} 盘`,
  audit: "检验牌墙和手气",
  audited: "检验",
  back: "文件",
  firstOnly: (hands) => `这里只打开前 ${hands} 盘；检验会读取全部内容。`,
  inGame: (game, hand) => `第 ${game} 局 · ${hand}`,
};
