import { finished } from "node:stream/promises";
import type { Command } from "commander";
import { at } from "../../shared/base/lists.ts";
import { count } from "../../shared/base/wording.ts";
import { estimate } from "../../shared/contest/statistics.ts";
import {
  addTotals,
  noTotals,
  PAIR_SEATINGS,
  seededBoard,
  totalsOf,
} from "../../shared/contest/tournament.ts";
import { formatTextLog } from "../../shared/formats/text-export.ts";
import { admit, ENTRANT_HELP, type Entrant } from "../arena/entrants.ts";
import type { BoardJob } from "../arena/play.ts";
import { jobsOption, seedOption, timeLimitOption, wholeNumber } from "./options.ts";
import { formatTable, openOutput, percent, signed, write } from "./output.ts";
import { Progress } from "./progress.ts";
import { withPool } from "./with-pool.ts";

interface MatchOptions {
  readonly walls: number;
  readonly seed: string;
  readonly timeLimit: number;
  readonly jobs?: number;
  readonly logs?: string;
  readonly json?: boolean;
}

export function addMatchCommand(program: Command): void {
  program
    .command("match")
    .description("play two bots against each other under duplicate rules, in two seats each")
    .argument("<first>", "an entrant")
    .argument("<second>", "another")
    .option("--walls <count>", "walls, each played in all six seatings", wholeNumber(1_000_000), 100)
    .addOption(seedOption())
    .addOption(timeLimitOption())
    .addOption(jobsOption())
    .option("--logs <file>", "also write every hand, in the organisers' text format; - prints only that")
    .option("--json", 'print {"hands","drawRate","players":[{"name","meanScore","ci95",…}]}')
    .addHelpText("after", ENTRANT_HELP)
    .action(match);
}

function* jobsFor(entrants: readonly Entrant[], { walls, seed }: MatchOptions): Generator<BoardJob> {
  for (let wall = 0; wall < walls; wall++)
    yield { board: seededBoard(seed, 0, wall), entrants, seatings: PAIR_SEATINGS };
}

async function match(first: string, second: string, options: MatchOptions): Promise<void> {
  const { walls, seed } = options;
  const progress = new Progress(() => "trying the entrants");
  const entrants = await admit([{ text: first }, { text: second }], options.timeLimit);
  const logs = options.logs === undefined ? undefined : openOutput(options.logs);
  const sides = entrants.map(({ name }) => ({
    name,
    totals: noTotals(),
    byWall: [] as number[],
    turns: 0,
    milliseconds: 0,
  }));
  const hands = walls * PAIR_SEATINGS.length;
  let [done, handsDone] = [0, 0];
  progress.report(() => `${handsDone} of ${hands} hands`);
  const handDone = (): void => {
    handsDone++;
    progress.report();
  };
  await withPool(options.jobs, async (pool) => {
    for await (const { hands, thinking } of pool.map("playBoard", jobsFor(entrants, options), handDone)) {
      totalsOf(
        PAIR_SEATINGS,
        hands.map(({ result }) => result),
      ).forEach((totals, index) => {
        const side = at(sides, index);
        addTotals(side.totals, totals);
        side.byWall.push(totals.score / totals.hands);
        side.turns += at(thinking, index).turns;
        side.milliseconds += at(thinking, index).milliseconds;
      });
      done++;
      if (logs)
        await write(
          hands.map((hand, seating) => formatTextLog(hand, `${seed} ${done} ${seating}`)).join(""),
          logs,
        );
    }
  });
  progress.end();
  if (logs === process.stdout) return;
  if (logs) await finished(logs.end());

  const drawRate = at(sides, 0).totals.draws / (2 * hands);
  // Hands on one wall are not independent, so the interval is over walls.
  const players = sides.map(({ name, totals, byWall }) => ({
    name,
    meanScore: totals.score / totals.hands,
    ci95: estimate(byWall).ci95,
    winRate: totals.wins / totals.hands,
    dealInRate: totals.dealIns / totals.hands,
    fouls: totals.fouls,
  }));
  if (options.json) return console.log(JSON.stringify({ hands, walls, seed, drawRate, players }));
  const rows = players.map(({ name, meanScore, ci95, winRate, dealInRate, fouls }, index) => {
    const { milliseconds, turns } = at(sides, index);
    return [
      name,
      signed(meanScore, 2),
      ci95 === null ? "" : `±${ci95.toFixed(2)}`,
      percent(winRate),
      percent(dealInRate),
      String(fouls),
      (milliseconds / turns || 0).toFixed(2),
    ];
  });
  console.log(
    `${hands} hands on ${count(walls, "wall")} from seed ${seed}, ${percent(drawRate)} of them drawn. Figures are for one seat.\n`,
  );
  console.log(formatTable([["", "points a hand", "95%", "wins", "deal-ins", "fouls", "ms a turn"], ...rows]));
}
