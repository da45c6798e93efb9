// What a failed test found, in plain English, for the command line and the English pages.
import { tileName } from "../tiles/notation.ts";
import { WIND_NAMES } from "../tiles/tile.ts";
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
} from "./battery/subject.ts";
import { isRun, isRunOfDraws, type ToldFinding } from "./finding-numbers.ts";
import type { SeriesFinding } from "./series-verdict.ts";

function listOf(numbers: readonly number[], word: string): string {
  if (isRun(numbers)) return `${numbers[0]} to ${numbers.at(-1)}`;
  return numbers.length === 1
    ? String(numbers[0])
    : `${numbers.slice(0, -1).join(", ")} ${word} ${numbers.at(-1)}`;
}

const CLASS_NAMES: Record<NamedClass | "suit" | "rank" | "kind", string> = {
  characters: "Characters",
  dots: "Dots",
  bamboo: "Bamboo tiles",
  honors: "Honours",
  winds: "Winds",
  dragons: "Dragons",
  "terminals-and-honors": "Terminals and honours",
  flowers: "Flowers",
  suit: "The suits",
  rank: "The numbers",
  kind: "The copies of each tile",
};

function className(tiles: TileClass | "suit" | "rank" | "kind"): string {
  if (typeof tiles === "string") return CLASS_NAMES[tiles];
  if ("tile" in tiles) return `${tileName(tiles.tile)} tiles`;
  return "name" in tiles ? CLASS_NAMES[tiles.name] : `Tiles numbered ${listOf(tiles.ranks, "and")}`;
}

function regionName(region: Region, fromBreak: boolean): string {
  const [wall, pile] = fromBreak ? ["after the break", "quarter from the break"] : ["of the wall", "pile"];
  switch (region.part) {
    case "upper-layer":
      return "the upper layer";
    case "middle-half":
      return `the middle half of the ${fromBreak ? "broken " : ""}wall`;
    case "pile":
      return fromBreak ? `quarter ${region.number} from the break` : `pile ${region.number}`;
    case "every-fourth":
      return `every fourth place ${wall}, from place ${region.number}`;
    case "front":
      return `the first ${region.tiles} places ${wall}`;
    case "first-draws":
      return `the first ${region.tiles} places after the deal`;
    case "back":
      return `the last ${region.tiles} places of the ${fromBreak ? "broken " : ""}wall`;
    case "pile-fronts":
      return `the first ${region.tiles} places of each ${pile}`;
    case "pile-backs":
      return `the last ${region.tiles} places of each ${pile}`;
    case "dealt-hand":
      return fromBreak
        ? `${WIND_NAMES[region.seat]}'s deal`
        : `what ${WIND_NAMES[region.seat]} would be dealt from the wall's front`;
  }
}

const ALIKE: Record<Likeness, string> = {
  bond: "Similar tiles",
  chow: "Tiles that could share a chow",
  rank: "Tiles of one number in different suits",
  copy: "Copies of one tile",
  flower: "Flowers",
};

function spacingName(spacing: Spacing): string {
  if (spacing === "dealt-hand") return "where one seat is dealt both";
  if (!isDistances(spacing)) return "where one seat draws one after the other";
  return spacing.join() === "1" ? "side by side" : `${listOf(spacing, "or")} places apart`;
}

const EARLIER_NAMES: Record<Earlier, string> = {
  wall: "in the wall before",
  table: "on the table after the last hand",
  "wall-before-last": "in the wall before last",
};

function traceName(trace: Trace, earlier: string): string {
  const apart = (gap: number): string => spacingName([Math.abs(gap)]);
  switch (trace.kept) {
    case "neighbours":
      return `Tiles that lay side by side ${earlier} do so again`;
    case "order":
      return `Tiles that lay ${apart(trace.was)} ${earlier} come ${apart(trace.is)}, ${trace.is > 0 ? "in the same order" : "the other way round"},`;
    case "place":
      return `Tiles stay where they lay ${earlier}`;
    case "mirrored-place":
      return `Tiles come in the reverse of their order ${earlier}`;
    case "area":
      return `Tiles stay within ${trace.within} places of where they lay ${earlier}`;
    case "layer":
      return `Tiles stay near where they lay ${earlier}, and in the same layer,`;
    case "pattern":
      return `Places that held copies of one tile ${earlier} do so again`;
    case "route":
      return `One place gets its tile from one and the same place ${earlier}`;
    case "energy":
      return `A wall's energy is on the same side of average as it was ${earlier}`;
  }
}

function diceSentence(dice: DiceEvent, more: boolean, often: string): string {
  const which = (numbers: readonly number[]): string =>
    `${numbers.length === 1 ? "Die" : "Dice"} ${listOf(numbers, "and")}`;
  switch (dice.event) {
    case "face":
      return `${dice.die ? `Die ${dice.die} shows` : "The dice show"} a ${dice.face} ${often}`;
    case "pips":
      return `${which(dice.dice)} fall${dice.dice.length === 1 ? "s" : ""} ${more ? "higher" : "lower"} than chance explains.`;
    case "total":
      return `The ${dice.throw === 1 ? "first" : "second"} throw makes ${dice.total} ${often}`;
    case "equal":
      return `${which(dice.dice)} show the same ${often}`;
    case "apart":
      return `${which(dice.dice)} differ by ${more ? "more" : "less"} than chance explains.`;
    case "side":
      return `The dice pick ${WIND_NAMES[dice.seat]}'s wall ${often}`;
    case "doubles":
      return `A throw is a double ${often}`;
    case "as-before":
      return `A die shows what it did in the hand before ${often}`;
  }
}

function tell(subject: Subject, more: boolean): [sentence: string, unit: string] {
  const often = `${more ? "more" : "less"} often than chance explains.`;
  switch (subject.about) {
    case "energy":
      return [`Similar tiles lie side by side ${often}`, "Mean pile energy"];
    case "energy-band":
      return [
        `Walls with a mean pile energy from ${subject.low} to ${subject.high} come ${often}`,
        "Share of walls",
      ];
    case "places":
      return [`The walls have the same tiles in the same places ${often}`, "Places at which two walls match"];
    case "place":
      return [`The ${tileName(subject.tile)} lies at place ${subject.place} ${often}`, "Share of walls"];
    case "suspect-walls":
      return ["More single walls are suspect than chance explains.", "Suspect walls"];
    case "rarest-energy":
      return [`In wall ${subject.wall}, similar tiles lie side by side ${often}`, "Its mean pile energy"];
    case "rarest-agreement":
      return [
        `In wall ${subject.wall}, all four piles hold the same tile at the same place.`,
        "Places where all piles agree",
      ];
    case "repeats":
      return ["The same wall comes more than once, which never happens by chance.", "Repeated walls"];
    case "pairs": {
      const { likeness, spacing } = subject;
      const why = isRunOfDraws(spacing) ? " One player's draws are 4 places apart." : "";
      return [
        `${ALIKE[likeness]} lie ${spacingName(spacing)} ${often}${why}`,
        likeness === "bond" ? "Their bonds in a wall" : "Such pairs in a wall",
      ];
    }
    case "lean":
      return [
        `${className(subject.tiles)} lie in ${regionName(subject.region, subject.fromBreak)} ${often}`,
        "Such tiles in a wall",
      ];
    case "spread":
      return [
        `${className(subject.tiles)} are spread ${more ? "less" : "more"} evenly than chance explains, ${subject.stretch === "layer" ? "between the two layers" : `over stretches of ${subject.stretch} tiles`}.`,
        `Pairs that share a ${subject.stretch === "layer" ? "layer" : "stretch"}`,
      ];
    case "memory":
      return [`${traceName(subject.trace, EARLIER_NAMES[subject.of])} ${often}`, "Times in a wall"];
    case "dice":
      return [
        diceSentence(subject.dice, more, often),
        subject.dice.event === "pips" || subject.dice.event === "apart"
          ? "Pips in a hand"
          : "Times in a hand",
      ];
    case "flower-order":
      return [`The flowers come in the order of their numbers ${often}`, "Pairs of flowers in order"];
    case "flower-places":
      return [`Flowers lie where flowers lay in the wall before ${often}`, "Such flowers in a wall"];
  }
}

export function tellFinding({ subject, seen, expected }: SeriesFinding): ToldFinding {
  const [sentence, unit] = tell(subject, seen > expected);
  return { sentence, unit };
}
