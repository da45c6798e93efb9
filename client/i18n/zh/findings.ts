import {
  type DiceEvent,
  type Earlier,
  isDistances,
  type Likeness,
  type NamedClass,
  type Region,
  type Spacing,
  type Subject,
  type TileClass,
  type Trace,
} from "../../../shared/audit/battery/subject.ts";
import { isRun, isRunOfDraws, type ToldFinding } from "../../../shared/audit/finding-numbers.ts";
import type { SeriesFinding } from "../../../shared/audit/series-verdict.ts";
import { play } from "./play.ts";

const listOf = (numbers: readonly number[]): string =>
  isRun(numbers) ? `${numbers[0]} 至 ${numbers.at(-1)}` : numbers.join("、");

const CLASS_NAMES: Record<NamedClass | "suit" | "rank" | "kind", string> = {
  characters: "万子",
  dots: "筒子",
  bamboo: "条子",
  honors: "字牌",
  winds: "风牌",
  dragons: "箭牌",
  "terminals-and-honors": "幺九牌和字牌",
  flowers: "花牌",
  suit: "各种花色",
  rank: "各个点数",
  kind: "每种牌的四张",
};

function className(tiles: TileClass | "suit" | "rank" | "kind"): string {
  if (typeof tiles === "string") return CLASS_NAMES[tiles];
  if ("tile" in tiles) return `“${play.tile(tiles.tile)}”`;
  return "name" in tiles ? CLASS_NAMES[tiles.name] : `点数为 ${listOf(tiles.ranks)} 的牌`;
}

function regionName(region: Region, fromBreak: boolean): string {
  const wall = fromBreak ? "从开门处算起的牌墙" : "牌墙";
  switch (region.part) {
    case "upper-layer":
      return "上层";
    case "middle-half":
      return `${wall}中间一半`;
    case "pile":
      return `${wall}第 ${region.number} 摞`;
    case "every-fourth":
      return `${wall}每四张的第 ${region.number} 张`;
    case "front":
      return `${wall}最前 ${region.tiles} 张`;
    case "first-draws":
      return `发牌之后的前 ${region.tiles} 张`;
    case "back":
      return `${wall}最后 ${region.tiles} 张`;
    case "pile-fronts":
      return `${wall}每摞最前 ${region.tiles} 张`;
    case "pile-backs":
      return `${wall}每摞最后 ${region.tiles} 张`;
    case "dealt-hand":
      return `${fromBreak ? "" : "从牌墙开头发牌时"}${play.winds[region.seat]}家的起手牌`;
  }
}

const ALIKE: Record<Likeness, string> = {
  bond: "相近的牌",
  chow: "能组成同一顺子的牌",
  rank: "同点数不同花色的牌",
  copy: "相同的牌",
  flower: "花牌",
};

function spacingName(spacing: Spacing): string {
  if (spacing === "dealt-hand") return "同在一家起手牌的位置上";
  if (!isDistances(spacing)) return "落在同一家先后两次摸牌的位置上";
  return spacing.join() === "1" ? "相邻" : `相距 ${listOf(spacing)} 张`;
}

const EARLIER_NAMES: Record<Earlier, string> = {
  wall: "在上一副牌墙中",
  table: "在上一盘打完时",
  "wall-before-last": "在上上副牌墙中",
};

function traceName(trace: Trace, earlier: string): string {
  switch (trace.kept) {
    case "neighbours":
      return `${earlier}相邻的牌再次相邻`;
    case "order":
      return `${earlier}${spacingName([trace.was])}的牌，以${trace.is > 0 ? "相同" : "相反"}的顺序${spacingName([Math.abs(trace.is)])}`;
    case "place":
      return `牌留在它${earlier}的位置`;
    case "mirrored-place":
      return `牌的顺序与${earlier}正好相反`;
    case "area":
      return `牌留在它${earlier}的位置前后 ${trace.within} 张以内`;
    case "layer":
      return `牌留在它${earlier}的位置附近且在同一层`;
    case "pattern":
      return `${earlier}放着相同牌的位置再次放着相同的牌`;
    case "route":
      return `某个位置的牌来自${earlier}的同一个位置`;
    case "energy":
      return `能量与${earlier}同样偏高或同样偏低`;
  }
}

function diceSentence(dice: DiceEvent, more: boolean, often: string): string {
  const which = (numbers: readonly number[]): string => `第 ${listOf(numbers)} 颗骰子`;
  switch (dice.event) {
    case "face":
      return `${dice.die ? which([dice.die]) : "骰子"}掷出 ${dice.face} 点${often}`;
    case "pips":
      return `${which(dice.dice)}的点数偏${more ? "大" : "小"}，无法用偶然解释。`;
    case "total":
      return `第 ${dice.throw} 次掷骰合计 ${dice.total} 点${often}`;
    case "equal":
      return `${which(dice.dice)}点数相同${often}`;
    case "apart":
      return `${which(dice.dice)}的点数之差偏${more ? "大" : "小"}，无法用偶然解释。`;
    case "side":
      return `骰子选中${play.winds[dice.seat]}家牌墙${often}`;
    case "doubles":
      return `一次掷出两颗同点${often}`;
    case "as-before":
      return `骰子与上一盘点数相同${often}`;
  }
}

function tell(subject: Subject, more: boolean): [sentence: string, unit: string] {
  const often = `的情况偏${more ? "多" : "少"}，无法用偶然解释。`;
  switch (subject.about) {
    case "energy":
      return [`相近的牌相邻${often}`, "每摞平均能量"];
    case "energy-band":
      return [`每摞平均能量在 ${subject.low} 到 ${subject.high} 之间${often}`, "牌墙占比"];
    case "places":
      return [`不同牌墙在同一位置上是同一种牌${often}`, "两副牌墙相同的位置数"];
    case "place":
      return [`${className(subject)}出现在第 ${subject.place} 张${often}`, "牌墙占比"];
    case "suspect-walls":
      return [`单副牌墙可疑${often}`, "可疑牌墙数"];
    case "rarest-energy":
      return [`第 ${subject.wall} 副牌墙中，相近的牌相邻${often}`, "它的每摞平均能量"];
    case "rarest-agreement":
      return [`第 ${subject.wall} 副牌墙中，四摞牌在同一位置上是同一种牌。`, "四摞相同的位置数"];
    case "repeats":
      return ["同一副牌墙出现了不止一次，这不可能是偶然。", "重复的牌墙数"];
    case "pairs": {
      const { likeness, spacing } = subject;
      const why = isRunOfDraws(spacing) ? "同一家先后摸到的牌正好相距 4 张。" : "";
      return [
        `${ALIKE[likeness]}${spacingName(spacing)}${often}${why}`,
        likeness === "bond" ? "每副牌墙中它们的键之和" : "每副牌墙中的对数",
      ];
    }
    case "lean":
      return [
        `${className(subject.tiles)}落在${regionName(subject.region, subject.fromBreak)}${often}`,
        "每副牌墙中的张数",
      ];
    case "spread":
      return [
        `${subject.stretch === "layer" ? "按上下两层" : `按每 ${subject.stretch} 张一段`}来看，${className(subject.tiles)}分布得过于${more ? "集中" : "均匀"}，无法用偶然解释。`,
        subject.stretch === "layer" ? "同在一层的对数" : "同在一段的对数",
      ];
    case "memory":
      return [`${traceName(subject.trace, EARLIER_NAMES[subject.of])}${often}`, "每副牌墙中的次数"];
    case "dice":
      return [
        diceSentence(subject.dice, more, often),
        subject.dice.event === "pips" || subject.dice.event === "apart" ? "每盘的点数" : "每盘的次数",
      ];
    case "flower-order":
      return [`花牌按编号顺序出现${often}`, "顺序排列的花牌对数"];
    case "flower-places":
      return [`花牌落在上一副牌墙的花牌位置上${often}`, "每副牌墙中的张数"];
  }
}

export function tellFinding({ subject, seen, expected }: SeriesFinding): ToldFinding {
  const [sentence, unit] = tell(subject, seen > expected);
  return { sentence, unit };
}
