import { type Command, Option } from "commander";
import { range } from "../../shared/base/lists.ts";
import { parseWith } from "../../shared/base/parse.ts";
import { BOT_NAMES, type BotName } from "../../shared/bots/names.ts";
import type { Estimate } from "../../shared/contest/statistics.ts";
import {
  BIG_HAND_POINTS,
  HANDS_IN_A_GAME,
  type Sample,
  type ShuffleFindings,
  type Study,
  summarise,
} from "../../shared/contest/study.ts";
import { FAN } from "../../shared/scoring/fan.ts";
import { WIND_NAMES } from "../../shared/tiles/tile.ts";
import { DEFAULT_PASSES } from "../../shared/wall/hand-cut.ts";
import { type Shuffle, shuffleSchema } from "../../shared/wall/shuffles.ts";
import { jobsOption, seedOption, wholeNumber } from "./options.ts";
import { formatTable, shuffleName } from "./output.ts";
import { Progress } from "./progress.ts";
import { withPool } from "./with-pool.ts";

interface StudyOptions {
  readonly cuts: string;
  readonly passes: string;
  readonly lastHandCuts?: string;
  readonly strokes?: string;
  readonly hands: number;
  readonly bot: BotName;
  readonly seed: string;
  readonly jobs?: number;
  readonly json?: boolean;
}

export function addStudyCommand(program: Command): void {
  program
    .command("study")
    .description(
      "measure whether the shuffle changes the game: bots play on true random walls, and on others",
    )
    .option("--cuts <list>", "tiles in each cut, with commas", "11,20,30")
    .option("--passes <list>", "passes, each tried with each cut", String(DEFAULT_PASSES))
    .option("--last-hand-cuts <list>", "also these cuts, starting from the last hand")
    .option("--strokes <list>", "also washes of this many strokes")
    .option("--hands <count>", "for each shuffle", wholeNumber(1_000_000), 5000)
    .addOption(new Option("--bot <name>", "in all four seats").choices(BOT_NAMES).default("lookahead"))
    .addOption(seedOption())
    .addOption(jobsOption())
    .option("--json", 'print {"bot","seed","hands","shuffles":[…]}, each figure as {"mean","ci95"}')
    .action(study);
}

function shufflesOf({ cuts, passes, lastHandCuts, strokes }: StudyOptions): Shuffle[] {
  const numbers = (list?: string): number[] => list?.split(",").map(Number) ?? [];
  const handCuts = (list?: string): object[] =>
    numbers(list).flatMap((cut) => numbers(passes).map((passes) => ({ mode: "hand-cut", cut, passes })));
  return [
    { mode: "rng" },
    ...handCuts(cuts),
    ...handCuts(lastHandCuts).map((shuffle) => ({ ...shuffle, from: "last-hand" })),
    ...numbers(strokes).map((strokes) => ({ mode: "wash", strokes })),
  ].map((shuffle) => parseWith(shuffleSchema, shuffle));
}

async function study(options: StudyOptions): Promise<void> {
  const { hands, bot, seed, jobs, json } = options;
  const shuffles = shufflesOf(options);
  const games = range(Math.ceil(hands / HANDS_IN_A_GAME)).map((game) => {
    const first = game * HANDS_IN_A_GAME;
    return { bot, seed, first, hands: Math.min(HANDS_IN_A_GAME, hands - first) };
  });
  const findings: ShuffleFindings[] = [];
  let done = 0;
  const progress = new Progress(() => `${done} of ${shuffles.length * hands} hands`);
  await withPool(jobs, async (pool) => {
    for (const shuffle of shuffles) {
      const samples: Sample[] = [];
      for await (const played of pool.map(
        "sampleGame",
        games.map((game) => ({ ...game, shuffle })),
      )) {
        samples.push(...played);
        done += played.length;
        progress.report();
      }
      findings.push(summarise(shuffle, samples));
    }
  });
  progress.end();
  const result: Study = { bot, seed, hands, shuffles: findings };
  console.log(
    json
      ? JSON.stringify(result, (_, value) => (typeof value === "number" ? Number(value.toFixed(5)) : value))
      : describe(result),
  );
}

function describe({ bot, seed, hands, shuffles }: Study): string {
  const plain = ({ mean, ci95 }: Estimate, scale = 1, digits = 2, unit = ""): string =>
    Number.isNaN(mean)
      ? ""
      : `${(scale * mean).toFixed(digits)}${unit}${ci95 === null ? "" : ` ±${(scale * ci95).toFixed(digits)}`}`;
  const share = (found?: Estimate): string => (found ? plain(found, 100, 1, "%") : "");
  const row = (label: string, cell: (found: ShuffleFindings) => string): string[] => [
    label,
    ...shuffles.map(cell),
  ];
  const table = formatTable([
    row("", ({ shuffle }) => shuffleName(shuffle)),
    row("starting shanten", ({ shanten }) => plain(shanten)),
    row("turns to a win", ({ turnsToWin }) => plain(turnsToWin)),
    row("drawn hands", ({ drawRate }) => share(drawRate)),
    row("points of a win", ({ points }) => plain(points)),
    row(`wins of ${BIG_HAND_POINTS} or more`, ({ bigHands }) => share(bigHands)),
    row("old sets in the wall", ({ oldSetsInWall }) => plain(oldSetsInWall)),
    row("old sets dealt", ({ oldSetsDealt }) => plain(oldSetsDealt)),
    ...WIND_NAMES.map((wind, seat) => row(`${wind} wins`, ({ winsBySeat }) => share(winsBySeat[seat]))),
  ]);
  const fan = shuffles.map(({ shuffle, commonestFan }) => [
    shuffleName(shuffle),
    commonestFan.map((found) => `${FAN[found.id].name} ${share(found)}`).join(", "),
  ]);
  return `${hands} hands for each shuffle, by four ${bot} bots, from seed ${seed}, with 95% intervals.\n\n${table}\n\nCommonest fan of 6 points or more, as shares of the wins:\n${formatTable(fan, [0, 1])}`;
}
