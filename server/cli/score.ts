import type { Command } from "commander";
import { possibleWaits } from "../../shared/game/waits.ts";
import { FAN } from "../../shared/scoring/fan.ts";
import {
  handFromJson,
  type Noted,
  parseCircumstances,
  readWinningHand,
} from "../../shared/scoring/hand-input.ts";
import type { WinningHand } from "../../shared/scoring/reading.ts";
import {
  groupTiles,
  MINIMUM_POINTS,
  pointsWithoutFlowers,
  type Score,
  scoreHand,
} from "../../shared/scoring/score.ts";
import { waitingTiles } from "../../shared/shape/decompose.ts";
import { shanten } from "../../shared/shape/shanten.ts";
import { formatMeld, formatTile, formatTiles } from "../../shared/tiles/notation.ts";
import { countTiles } from "../../shared/tiles/tile.ts";
import { answerHands, jsonWithNotes, textWithNotes, typedLine } from "./answer-lines.ts";
import { EXIT } from "./exit.ts";
import { windOption } from "./options.ts";

const NOTATION_HELP = `
Tiles: m characters, p dots, s bamboo; 1z-4z East South West North; 5z-7z White Green Red.
Claimed sets go in [square brackets], concealed kongs in (round ones). The winning tile
follows a +, or else is the last loose tile.

  xipai score "[123m] 456p 78s 777z 11z +9s"
  xipai score "(1111p) 234p 567p 99p 55z +5z" --self-drawn --seat south

Also read: Chinese names, Unicode tiles, Botzone codes, 0 for a five, and HAND|SITUATION|FLOWERS
as GB-Mahjong and tziakcha write it. Where a hand has two readings, a note says which was taken.

  xipai score "一二三条 四五六万 七八九饼 发发发 北北"
  xipai score "[123s,1]456m789pSSSFF|WS1000|3"

With --jsonl a line is {"concealed","melds","win",…} or {"hand":"TEXT",…}, and the flags stand for
whatever it does not say.

Exit code: 0 for a complete hand, 1 for an incomplete one, 2 for an impossible one.`;

interface ScoreOptions {
  readonly json?: boolean;
  readonly jsonl?: boolean;
}

export function addScoreCommand(program: Command): void {
  program
    .command("score")
    .description("explain a hand, fan by fan")
    .argument("[hand...]", "the hand, or - to read one from each line of standard input")
    .option("--self-drawn", "the winning tile came from the wall")
    .addOption(windOption("--seat <wind>", "the winner's wind"))
    .addOption(windOption("--prevalent <wind>", "the round's wind"))
    .option("--flowers <count>", "flowers set aside", Number)
    .option("--last-of-kind", "the other three copies of the winning tile are on show")
    .option("--last-of-wall", "won on the last draw or the last discard")
    .option("--kong-win", "a kong's replacement tile if self-drawn, otherwise a robbed kong")
    .option("--scoring <name>", "standard, or green-book for the WMO's readings")
    .option("--json", 'print {"total","fan"}')
    .option(
      "--jsonl",
      'read a JSON hand from each line of standard input, and print {"total","fan"} for each',
    )
    .addHelpText("after", NOTATION_HELP)
    .action(score);
}

function score(words: string[], options: ScoreOptions): Promise<void> {
  // A bad flag is refused once, and not on each line.
  parseCircumstances(options);
  return answerHands(words, options, {
    example: 'xipai score "[123m] 456p 78s 777z 11z +9s"',
    fromText: (text) => report(readWinningHand(text, options), options),
    fromJson(json) {
      const { hand, notes } = readLine(json, options);
      return jsonWithNotes(totalAndFan(scoreHand(hand)), notes);
    },
  });
}

/** The flags stand for whatever the line does not say. */
function readLine(json: unknown, flags: ScoreOptions): Noted<WinningHand> {
  const typed = typedLine(json);
  if (typed) return readWinningHand(typed.text, typed.fields, flags);
  const isObject = json instanceof Object && !Array.isArray(json);
  return { hand: handFromJson(isObject ? { ...flags, ...json } : json), notes: [] };
}

function totalAndFan(result: Score | undefined): object {
  const fan = Object.fromEntries(result?.fan.map(({ id, count }) => [id, count]) ?? []);
  return { total: result?.total ?? 0, fan };
}

function report({ hand, notes }: Noted<WinningHand>, { json }: ScoreOptions): string {
  const result = scoreHand(hand);
  if (!result) process.exitCode = EXIT.checkFailed;
  if (json) return jsonWithNotes(totalAndFan(result), notes);
  return textWithNotes(result ? explain(hand, result) : whyIncomplete(hand), notes);
}

function explain(hand: WinningHand, result: Score): string {
  const sets = [...hand.melds.map(formatMeld), ...groupTiles(hand, result).map(formatTiles)].join(" ");
  const fan = result.fan.map((scored) => {
    const { name, chinese, meaning } = FAN[scored.id];
    const times = scored.count > 1 ? ` ×${scored.count}` : "";
    return `${String(scored.points).padStart(4)}  ${name} ${chinese}${times}: ${meaning}`;
  });
  const counted = pointsWithoutFlowers(result);
  const verdict =
    counted >= MINIMUM_POINTS
      ? "enough to win"
      : `not enough to win: ${MINIMUM_POINTS} are needed${hand.flowers ? `, and it has ${counted} without flowers` : ""}`;
  return [
    `${sets}, won on ${formatTile(hand.win)} ${hand.selfDrawn ? "from the wall" : "from another player"}`,
    ...fan,
    `${String(result.total).padStart(4)}  in total, ${verdict}`,
  ].join("\n");
}

function whyIncomplete(hand: WinningHand): string {
  const { concealed, win } = hand;
  const waits = possibleWaits(hand);
  if (waits.length === 0 && waitingTiles(concealed).length > 0)
    return `Not a winning hand: it waits only on ${formatTiles(waitingTiles(concealed))}, and has all four itself.`;
  const away = shanten(countTiles([...concealed, win])) + 1;
  return waits.length > 0
    ? `Not a winning hand: ${formatTile(win)} does not complete it. It waits on ${formatTiles(waits)}.`
    : `Not a winning hand: it is ${away} ${away === 1 ? "tile" : "tiles"} from any complete shape.`;
}
