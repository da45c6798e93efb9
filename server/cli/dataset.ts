import { existsSync } from "node:fs";
import { type Command, InvalidArgumentError } from "commander";
import { XipaiError } from "../../shared/base/errors.ts";
import { ascending, at } from "../../shared/base/lists.ts";
import { keyFor, seededBoard } from "../../shared/contest/tournament.ts";
import { isBroken, readLogs } from "../../shared/formats/log-file.ts";
import { formatPlace } from "../../shared/formats/place.ts";
import { placed } from "../../shared/formats/refusals.ts";
import { dealtTiles } from "../../shared/game/duplicate.ts";
import type { Hand } from "../../shared/game/hand.ts";
import type { Wall } from "../../shared/wall/wall.ts";
import { DecisionFolder, type Split } from "../arena/training/folder.ts";
import type { LessonJob } from "../arena/training/lessons.ts";
import { initdataFor, linesOf } from "./input.ts";
import { jobsOption, seedOption, wholeNumber } from "./options.ts";
import { Progress } from "./progress.ts";
import { withPool } from "./with-pool.ts";

interface DatasetOptions {
  readonly selfPlay?: number;
  readonly seed: string;
  readonly heldOut: number;
  readonly filter: boolean;
  readonly jobs?: number;
}

const HELP = `
Logs are any that "xipai replay" reads. A hand that is broken, fouled or differs from the engine is left out.
The filter leaves out a seat that declines a win or whose moves lose over a quarter of its hand's worth on average.`;

export function addDatasetCommand(program: Command): void {
  program
    .command("dataset")
    .description("turn logs, or lookahead's play against itself, into decisions for the trainer to imitate")
    .argument("<folder>", "a new folder to write")
    .argument("[file...]", "logs, or - for standard input")
    .option("--self-play <hands>", "hands for lookahead to play", wholeNumber(10_000_000))
    .option("--held-out <percent>", "the share of the deals to keep for testing", percentage, 5)
    .option("--no-filter", "keep poor play too")
    .addOption(seedOption())
    .addOption(jobsOption())
    .addHelpText("after", HELP)
    .action(dataset);
}

function percentage(text: string): number {
  if (!/^\d{1,3}$/.test(text) || Number(text) > 100)
    throw new InvalidArgumentError("It must be a whole number from 0 to 100.");
  return Number(text);
}

/** By the deal, so that no wall which was played many times is on both sides. */
function splitOf({ tiles }: Wall, heldOut: number): Split {
  const key = keyFor("split", ...dealtTiles(tiles).flatMap((dealt) => dealt.toSorted(ascending)));
  return (256 * at(key, 0) + at(key, 1)) % 100 < heldOut ? "held-out" : "train";
}

async function* usableHands(path: string, skip: (reason: string) => void): AsyncGenerator<Hand> {
  for await (const found of readLogs(linesOf(path), initdataFor(path))) {
    if (isBroken(found)) skip(found.error.message);
    else if (found.difference) skip(placed(found.where, found.difference).message);
    else if (found.hand.result.foul) skip(`${formatPlace(found.where)}: it ends in a foul`);
    else yield found.hand;
  }
}

async function dataset(path: string, logs: string[], options: DatasetOptions): Promise<void> {
  const { selfPlay = 0, seed, heldOut, filter } = options;
  if (logs.length + selfPlay === 0) throw new XipaiError("bad-input", "Give logs, or --self-play, or both.");
  const missing = logs.find((log) => log !== "-" && !existsSync(log));
  if (missing) throw new XipaiError("bad-input", `Cannot read "${missing}": there is no such file.`);
  const [folder, progress] = [new DecisionFolder(path), new Progress()];
  let [skipped, unsound] = [0, 0];
  async function* jobs(): AsyncGenerator<LessonJob> {
    for (const log of logs) {
      const skip = (reason: string): void => {
        skipped++;
        console.error(`xipai: left out ${log}: ${reason}`);
      };
      for await (const source of usableHands(log, skip)) yield { source, filter };
    }
    for (let hand = 0; hand < selfPlay; hand++)
      yield { source: seededBoard(`dataset ${seed}`, 0, hand), filter };
  }
  const totals = (): string => `${folder.count("decisions")} decisions from ${folder.count("hands")} hands`;
  await withPool(options.jobs, async (pool) => {
    for await (const batch of pool.map("lesson", jobs())) {
      folder.add(splitOf(batch.wall, heldOut), batch);
      unsound += batch.unsound;
      progress.report(totals);
    }
  });
  progress.end();
  if (folder.count("decisions") === 0) throw new XipaiError("bad-input", "No decision was fit to be kept.");
  folder.close({ skipped, unsound });
  console.log(
    `${totals()}, ${folder.count("decisions", "held-out")} of them held out. Left out: ${skipped} hands, and ${unsound} seats for poor play.`,
  );
}
