import type { FIELD_REASONS, Field, SchemaReasons } from "../../../../shared/base/reasons.ts";
import type { Translation } from "../../../../shared/base/wording.ts";

/** The fields of forms, links and records. */
const NAMES = new Map(
  Object.entries({
    name: "名字",
    title: "比赛名称",
    best: "计分场数",
    role: "身份",
    invite: "邀请码",
    rounds: "轮数",
    round: "轮次",
    minutes: "每轮分钟数",
    settings: "设置",
    rules: "规则",
    hands: "盘数",
    flowers: "花牌",
    duplicate: "复式规则",
    scoring: "计番规则",
    hints: "提示",
    coach: "教练",
    pace: "节奏",
    clock: "计时",
    visibility: "公开范围",
    shuffle: "洗牌",
    mode: "方式",
    cut: "切牌张数",
    passes: "遍数",
    strokes: "搓牌次数",
    from: "起点",
    to: "截止日期",
    since: "起始时间",
    before: "截止时间",
    after: "翻页位置",
    limit: "每页行数",
    verdict: "结论",
    id: "编号",
    ids: "编号列表",
    token: "凭证",
    bot: "电脑",
    bots: "电脑",
    player: "玩家",
    players: "玩家",
    table: "桌号",
    act: "操作",
    scores: "得分",
    reason: "理由",
    text: "内容",
    type: "类型",
    version: "版本",
    rulesVersion: "规则版本",
    proofVersion: "验证版本",
    startedAt: "开始时间",
    status: "状态",
    number: "序号",
    wall: "牌墙",
    start: "起始牌序",
    commitment: "承诺",
    seed: "种子",
    contributions: "各家随机值",
    value: "随机值",
    values: "随机值",
    board: "复式牌副",
    event: "比赛",
    tiles: "牌序",
    dice: "骰子",
    piles: "各摞能量",
    actions: "行牌记录",
    by: "操作者",
    move: "操作",
    result: "结果",
    win: "和牌",
    seat: "座位",
    tile: "牌",
    total: "总番数",
    fan: "番种",
    count: "个数",
    points: "番数",
    payments: "收支",
  }),
);
const TYPES = new Map(
  Object.entries({
    string: "文字",
    number: "数字",
    int: "整数",
    boolean: "“是”或“否”",
    array: "列表",
    object: "一组字段",
  }),
);
const UNITS = { characters: " 个字", items: " 项" };

/** Such as 洗牌的遍数, or 「第 2 盘 › 牌墙 › 种子」. A key that has no name here is quoted. */
function nameOf({ field }: Field): string {
  const parts = field.flatMap((key, index) => {
    if (typeof key === "number")
      return field[index - 1] === "hands" ? `第 ${key + 1} 盘` : `第 ${key + 1} 项`;
    if (key === "hands" && typeof field[index + 1] === "number") return [];
    if ((key === "settings" || key === "rules") && index + 1 < field.length) return [];
    if (key === "from" && field[index - 1] !== "shuffle") return index === 0 ? "起始日期" : "点炮者";
    return NAMES.get(key) ?? `“${key}”`;
  });
  if (parts.length > 2) return `「${parts.join(" › ")}」`;
  return parts.join("的") || "提交的内容";
}

const isLabel = ({ field }: Field): boolean =>
  field.length === 1 && ["name", "title"].includes(String(field[0]));
const missing = (field: Field): string => `${isLabel(field) ? "请填写" : "缺少"}${nameOf(field)}。`;

export const FIELDS: Translation<typeof FIELD_REASONS> & {
  readonly [Reason in keyof SchemaReasons]: (values: SchemaReasons[Reason]) => string;
} = {
  // A cause names its own subject.
  "in-field": ({ cause }) => cause.message,
  "field-missing": missing,
  "field-type": (it) =>
    `${nameOf(it)}${TYPES.has(it.expected) ? `应当是${TYPES.get(it.expected)}` : "的类型不对"}。`,
  "field-too-small": (it) => {
    if (!it.unit) return `${nameOf(it)}不能小于 ${it.limit}。`;
    return it.limit === 1 ? missing(it) : `${nameOf(it)}至少要有 ${it.limit}${UNITS[it.unit]}。`;
  },
  "field-too-big": (it) =>
    `${nameOf(it)}${it.unit ? `最多 ${it.limit}${UNITS[it.unit]}` : `不能大于 ${it.limit}`}。`,
  "field-length": (it) => `${nameOf(it)}应当正好有 ${it.limit}${UNITS[it.unit ?? "items"]}。`,
  "field-choice": (it) =>
    `${nameOf(it)}${it.choices.every(Number.isFinite) ? `只能是 ${it.choices.join("、")}` : "不在可选的范围内"}。`,
  "field-unknown": (it) => `${nameOf(it)}里有无法识别的项目：${it.keys.map((key) => `“${key}”`).join("")}。`,
  "field-format": (it) => `${nameOf(it)}${isLabel(it) ? "不能含有控制字符" : "格式不对"}。`,
  "field-invalid": (it) => `${nameOf(it)}无法识别。`,
};
