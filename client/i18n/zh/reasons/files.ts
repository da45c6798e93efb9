import type { Translation } from "../../../../shared/base/wording.ts";
import type { Ending } from "../../../../shared/formats/ending.ts";
import type { OtherKind } from "../../../../shared/formats/format.ts";
import type { Place } from "../../../../shared/formats/place.ts";
import type { FILE_REASONS } from "../../../../shared/formats/reasons.ts";
import { DEALT_TILES } from "../../../../shared/game/duplicate.ts";
import { PILE_SIZE } from "../../../../shared/wall/piles.ts";
import { FORMAT_NAMES } from "../files.ts";
import { play } from "../play.ts";
import { foulName } from "./fouls.ts";

const ABOUT_IDS = "一副牌墙里，0 到 135 的编号各出现一次，有花牌时到 143；编号从 0 算起。";
const many = (count: number): string => count.toLocaleString("zh");

const OTHER_KINDS: Readonly<Record<OtherKind, string>> = {
  empty: "这个文件是空的。",
  picture: "这是一张图片。",
  pdf: "这是 PDF 文档。",
  archive: "这是压缩包，请先解压，再提供里面的文件。",
  database: "这是 SQLite 数据库。请从保存它的服务器上下载某一局的牌谱。",
  "web-page": "这是保存下来的网页，而不是网页所显示的牌谱。",
  link: "这是一个链接。Xipai 不会去别的网站抓取，请先把牌谱保存成文件，再提供那个文件。",
  xml: "这是 XML 文件，但不是天凤牌谱。",
  table: "这是一张表格（CSV），里面既没有牌墙，也没有行牌记录。",
  json: "这段 JSON 不是 Xipai 认识的任何一种牌谱。",
  receipt: "这是玩家的凭据，用来核对牌谱。",
  "tenhou-viewer": "这是天凤牌谱查看器的 JSON，里面没有牌墙，也没有种子。请提供这一局的“mjlog”文件。",
};

const TAKEN = {
  play: "可以回放的是 Xipai 牌谱、雀渣牌谱、Botzone 的 JSON 和比赛的文本牌谱。",
  audit: "可以检验的是每行 136 或 144 张牌的文本或 CSV，以及 Xipai、雀渣、Botzone、天凤和雀魂的牌谱。",
};

const TAMPERED = "文件已损坏或被改动过。";

const seatName = (seat: number): string => `${"东南西北"[seat]}家`;

const isNot =
  (what: string) =>
  ({ text }: { text: string }): string =>
    text ? `“${text}”不是${what}。` : `这一行缺少${what}。`;

export function placeName({ file, match, line, item, hand, id }: Place): string {
  const parts = [
    file && `“${file}”`,
    typeof match === "number" ? `第 ${match} 场` : match && `对局“${match}”`,
    line && `第 ${line} 行`,
    item && `第 ${item} 项`,
    hand && `第 ${hand} 盘`,
  ];
  return `${parts.filter(Boolean).join("，")}${id ? `（${hand ? "牌谱" : "对局"}“${id}”）` : ""}`;
}

function endingName({ winner, total, foul, payments }: Ending): string {
  const won =
    winner === undefined ? "荒庄" : `${seatName(winner)}和${total === undefined ? "牌" : ` ${total} 番`}`;
  return `${foul ? `犯规（${foulName(foul)}）` : won}，各家得分 ${payments.join("、")}`;
}

export const FILES: Translation<typeof FILE_REASONS> = {
  "at-place": ({ place, cause }) => `${placeName(place)}：${cause.message}`,
  "likely-encoding": ({ cause }) =>
    `${cause.message}这多半是编码问题，例如 GBK 或不带字节序标记的 UTF-16。请把文件另存为 UTF-8（在 Excel 中选“CSV UTF-8”）。`,
  "unreadable-file": () => "无法读取这个文件。",
  workbook: () => "这是电子表格工作簿或 zip 压缩包。请把工作表另存为 CSV，或先解压。",
  "damaged-gzip": () => "这是 gzip 压缩文件，但它不完整或已损坏。",
  "gzip-ratio": ({ limit }) => `这个 gzip 文件解压后超过原来的 ${limit} 倍，不会是牌谱或牌墙列表。`,
  "other-file": ({ kind }) => OTHER_KINDS[kind],
  "not-taken": ({ cause, use }) => `${cause.message}${TAKEN[use]}`,
  "line-too-long": ({ line, limit }) => `第 ${line} 行超过了 ${many(limit)} 个字符。`,
  "json-too-many-values": ({ line, limit, perBracket }) =>
    `第 ${line} 行的 JSON 超过了 ${many(limit)} 个值（每个列表或对象按 ${perBracket} 个算，列表中的文本或小数按 2 个算）。`,
  "json-too-many-keys": ({ line, limit }) =>
    `第 ${line} 行的 JSON 超过了 ${many(limit)} 个键（与前面的对象键名相同的小对象不计）。`,
  "record-cut-short": ({ format }) =>
    `JSON 已损坏或不完整，无法读取这份${FORMAT_NAMES[format].replace(/^\w/, " $&")}。`,
  "json-too-deep": ({ line, limit }) => `第 ${line} 行的 JSON 嵌套超过了 ${limit} 层。`,
  "json-too-long": ({ line, limit }) => `到第 ${line} 行为止，一段 JSON 已超过 ${many(limit)} 个字符。`,
  "json-too-many-lines": ({ line, limit }) => `到第 ${line} 行为止，一段 JSON 已超过 ${many(limit)} 行。`,
  "too-many-comments": ({ line, limit }) => `到第 ${line} 行为止，连续的注释已超过 ${many(limit)} 行。`,

  "not-a-record": () => "这不是 Xipai 牌谱。",
  "newer-record": () => "这份牌谱来自更新版本的 Xipai，升级后才能读取。",
  "record-too-large": ({ limit }) => `文件里有超过 ${many(limit)} 个值，牌谱不会这么大。`,
  "not-a-receipt": () => "这既不是凭据，也不是签了名的牌谱。",
  "broken-receipt": () => "这不是凭据：文件已损坏或不完整。",
  "receipt-too-large": ({ limit }) => `文件太大，不会是凭据：其中的值超过 ${limit} 个。`,
  "newer-receipt": () => "这份凭据来自更新的版本，请升级后再打开。",
  "receipt-of-other-game": ({ receipt, record }) => `凭据属于对局 ${receipt}，牌谱却是对局 ${record} 的。`,
  "broken-record": () => "无法读取牌谱：它的 JSON 已损坏或不完整。",

  "no-wall": ({ cause }) => `没有找到牌墙。${cause?.message ?? ""}${TAKEN.audit}`,
  "no-hand-ended": () => "这局还没有打完任何一盘，所以牌谱里没有牌墙。",
  "no-hand-dealt": () => "这份牌谱里没有一盘发过牌。",
  "sorted-deal": () =>
    "前 53 张像是四家理好的手牌，有些网站会这样显示配牌。理牌抹去了洗牌后的顺序，所以无法下结论。请提供砌好时的牌墙。",
  "too-many-skipped": ({ line, limit }) => `到第 ${line} 行为止，已连续 ${many(limit)} 行没有牌墙。`,
  "too-many-empty-rows": ({ line, limit }) => `到第 ${line} 行为止，空行已超过 ${many(limit)} 行。`,
  "row-too-long": ({ line, limit }) =>
    `第 ${line} 行超过了 ${many(limit)} 个字符，牌墙或表格的一行不会这么长。`,
  "open-quote": ({ line, limit }) =>
    `第 ${line} 行：有单元格以引号开头，但 ${many(limit)} 个字符内没有配对的引号。`,
  "broken-wall-json": () => "JSON 已损坏或不完整。",
  "json-without-wall": () => "这段 JSON 没有“wall”字段，也不是 Xipai 认识的任何一种牌谱。",
  "json-wall-type": () => "JSON 里的牌墙应当是一段文字，或由牌或整数组成的列表。",
  "header-order": () => "表头里各张牌的列必须从左到右依次编号，共 136 或 144 列。",
  "wall-in-comment": () => "这行注释里有一副牌墙。请删掉这一行，或去掉行首的注释符号。",
  "two-walls": () => "这一行有两副牌墙。请每行只写一副，或把其中一列的表头写成“牌墙”。",
  "empty-wall-cell": () => "牌墙一栏是空的，别的单元格里却有牌。",
  "unreadable-wall": () => "无法读出牌墙。",
  "wall-among-others": () => "分不清这一行里哪些是牌墙。请把牌墙单独放在一个单元格里。",
  "wall-too-long": ({ limit }) => `牌墙超过了 ${many(limit)} 个字符。`,
  "wall-too-many-tiles": ({ limit }) => `牌墙超过了 ${many(limit)} 张。`,
  "wall-after-deal": () =>
    "牌墙有 83 张，应为 136 或 144 张。发完牌正好剩这么多，雀魂在 2023 年 5 月以前也只给出这些；缺了另外 53 张的顺序就无法检验。",
  "not-a-tile": ({ text }) => `“${text}”不是一张牌。`,
  "id-twice": ({ id, count }) => `${count} 个数字中，编号 ${id} 出现了两次。${ABOUT_IDS}`,
  "not-an-id": ({ text, count }) => `${count} 个数字中，“${text}”不是牌的编号。${ABOUT_IDS}`,
  "wrong-tiles": ({ size, wrong, more }) => {
    const listed = wrong.map(({ tile, count }) =>
      count ? `${play.tile(tile)}有 ${count} 张` : `没有${play.tile(tile)}`,
    );
    const whole = size === undefined ? "牌墙里有些牌的张数不对" : `牌墙有 ${size} 张，应为 136 或 144 张`;
    return `${whole}：${listed.join("，")}${more > 0 ? `，另有 ${more} 种牌张数不对` : ""}。`;
  },

  "no-match": () => "没有找到对局。",
  "walls-not-moves": () => "这个文件列出的是牌墙，可以检验，但没有行牌记录。",
  riichi: ({ format }) =>
    format === "tenhou"
      ? "这是天凤牌谱。它是立直麻将，Xipai 无法回放，但可以检验它的牌墙。"
      : "这是雀魂牌谱。它是立直麻将，Xipai 无法回放；其中完整的牌墙可以检验。",
  "too-many-broken": ({ limit }) => `连续 ${many(limit)} 场对局都已损坏，不再继续读取。`,
  "other-ending": ({ logged, played }) =>
    `牌谱记为：${endingName(logged)}。按规则应为：${endingName(played)}。`,
  "foul-before-deal": ({ seat, foul }) =>
    `${seat} 号玩家在开局前犯规（${foulName(foul)}），没有可回放的内容。`,

  "match-too-long": ({ line, limit }) => `到第 ${line} 行为止，一场对局已超过 ${many(limit)} 个字符。`,
  "line-after-end": () => "这一盘在此之前已经结束。",
  "unknown-line": ({ text }) => `“${text}”不符合这种牌谱的格式。`,
  "no-score-line": () => "对局不完整：缺少记录得分的“Score”行。",
  "no-ending-line": () => "对局不完整：缺少记录和牌的“Fan”行或记录荒庄的“Huang”行。",
  "no-wind-line": () => "对局缺少记录圈风的“Wind”行。",
  "no-deal-line": ({ seat }) => `${seat} 号玩家缺少记录起手牌的“Deal”行。`,
  "moves-stop-early": () => "这一盘还没结束，行牌记录就中断了。",
  "bad-deal-line": () => `每位玩家只发一次牌，共 ${DEALT_TILES} 张。`,
  "words-after-move": ({ text }) => `一步操作之后不应出现“${text}”。`,
  "fifth-copy": ({ tile }) => `这已经是第五张${play.tile(tile)}。`,
  "nothing-to-draw": ({ seat }) => `${seat} 号玩家已经无牌可摸。`,
  "illegal-line": ({ text }) => `“${text}”在这里不合规则。`,
  "outranked-claim": () => "被忽略的那个吃碰杠和，其实比这一步优先。",
  "not-a-move": isNot("有效的操作"),
  "not-a-seat": isNot("座位或圈风（0 到 3）"),
  "not-a-number": isNot("数字"),
  "not-a-log-tile": isNot("复式对局用的牌"),

  "broken-match-json": () => "JSON 已损坏或不完整。",
  "not-a-match": () => "这不是 Botzone 对局：里面没有以裁判输出开头的列表。",
  "no-result": ({ turn }) => `记录在第 ${turn} 回合后中断，没有结果。`,
  "turns-stop-early": ({ turn }) => `记录到第 ${turn} 回合为止，但这一盘还没结束。`,
  "incomplete-turn": ({ turn }) => `第 ${turn} 回合缺少请求或回应。`,
  "no-prevalent-wind": () => "第一个请求没有给出圈风。",
  "match-with-flowers": () => "牌墙里有花牌，而只有复式对局可以回放。",
  "deal-size": ({ seat }) => `${seat} 号玩家的起手牌不是 ${DEALT_TILES} 张，而只有复式对局可以回放。`,
  "bad-tile-in-turn": ({ turn, text }) => `第 ${turn} 回合的“${text}”不是复式对局用的牌。`,
  "fifth-copy-dealt": ({ tile }) => `发出了第五张${play.tile(tile)}。`,
  "sub-wall-overdrawn": () => `有玩家拿到的牌超过了自己那段牌墙的 ${PILE_SIZE} 张。`,
  "no-scores": () => "结果里缺少四家的得分。",
  "other-request": ({ turn, seat, logged, played }) =>
    `第 ${turn} 回合，${seat} 号玩家收到的是“${logged}”，按规则应为“${played}”。`,
  "ends-sooner": ({ turn, turns, cause }) =>
    `牌谱有 ${turns} 回合，但按规则这一盘在第 ${turn} 回合就结束了。${cause?.message ?? ""}`,

  "bad-field": ({ text }) => `字段“${text}”缺失或已损坏。`,
  "wall-not-a-set": ({ size }) => `牌墙不是完整的一副牌：${size} 张牌应当各出现一次。`,

  "damaged-script": () => "其中的“script”不完整或已损坏。",
  "script-too-large": ({ limit }) => `其中的“script”解压后超过 ${many(limit)} 字节，一盘牌不会这么大。`,
  "other-stakes": ({ minimum, base }) => `这一盘是 ${minimum} 番起和、底分 ${base}，而国标麻将两者都是 8。`,
  "several-winners": () => "这一盘有不止一家和牌，国标麻将不允许。",
  "unknown-action": ({ action }) => `第 ${action} 步的类型或其中的牌无法识别。`,
  "tile-not-next": ({ action }) => `第 ${action} 步摸到的牌不是牌墙里的下一张。`,
  "flower-not-held": ({ action }) => `第 ${action} 步补花，但这位玩家手里没有那张花牌。`,
  "illegal-action-in-log": ({ action }) => `第 ${action} 步不合规则。`,
  "win-not-allowed": ({ action }) => `第 ${action} 步和牌，但按我们的规则，这手牌没有成和或不足 8 番。`,
  "flower-kept": ({ seat, tile }) =>
    `${seatName(seat)}把花牌“${play.tile(tile)}”留在手里或打了出去。手里留着这张花牌时的选择不计入复盘。`,
  "only-first-turn-fan": () =>
    "这手牌靠天和、地和之类的番种才够 8 番，而国标麻将没有这些番种，所以无法回放这一盘；它的牌墙仍可检验。",
  "first-turn-fan": ({ cause }) => `这手牌计了天和、地和之类的番种，国标麻将没有这些番种。${cause.message}`,
  "flower-late": ({ seat }) =>
    `${seatName(seat)}把一张花牌留了几巡才补。Xipai 总是立即补花，所以这一家有一张牌会提前出现，这几巡的选择不计入复盘。`,
  "false-win": ({ seat }) => `${seatName(seat)}错和。这一盘的得分包含罚分，但行牌过程里不会显示错和。`,

  "three-players": () => "这是三人麻将，只有 108 张牌。只有 136 或 144 张的牌墙可以检验。",
  "deal-not-from-wall": ({ seat }) => `${seat} 号座位的起手牌与牌墙不符。${TAMPERED}`,
  "draw-not-from-wall": ({ draw }) => `第 ${draw} 次摸牌与牌墙不符。${TAMPERED}`,
  "dice-not-from-seed": () => `骰子或宝牌指示牌与种子不符。${TAMPERED}`,
  "no-seed": () => "这份天凤牌谱没有种子，无法还原牌墙。",
  "other-seed": ({ text }) => `这份天凤牌谱的种子属于“${text}”方案，Xipai 无法据此还原牌墙。`,
  "damaged-seed": () => "这份天凤牌谱的种子不完整或已损坏。",
  "broken-xml": () => "XML 已损坏或不完整。",
  "xml-doctype": () => "这个 XML 带有可以声明实体的“DOCTYPE”，天凤牌谱不会有。",
  "xml-too-deep": ({ limit }) => `这个 XML 嵌套超过了 ${limit} 层，不会是天凤牌谱。`,
  "xml-too-long": ({ limit }) => `这个 XML 超过了 ${many(limit)} 个字符，不会是天凤牌谱。`,
  "walls-lack-deal": ({ hands }) =>
    `其中 ${hands} 盘的牌墙只有 136 张中的 83 张，雀魂在 2023 年 5 月以前都是如此。发出去的 53 张只记成了理好的手牌，顺序已经丢失，所以这些牌墙无法检验。`,
};
