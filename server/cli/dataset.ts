import { existsSync } from "node:fs";
import { type Command, InvalidArgumentError } from "commander";
import { XipaiError } from "../../shared/base/errors.ts";
import { ascending, at } from "../../shared/base/lists.ts";
import { count } from "../../shared/base/wording.ts";
import { keyFor, seededBoard } from "../../shared/contest/tournament.ts";
import { isBroken } from "../../shared/formats/log-match.ts";
import { dealtTiles } from "../../shared/game/duplicate.ts";
import type { Hand } from "../../shared/game/hand.ts";
import type { Wall } from "../../shared/wall/wall.ts";
import { DecisionFolder, type Split } from "../arena/training/folder.ts";
import type { LessonJob } from "../arena/training/lessons.ts";
import { PLAYOUT_FIELDS } from "../arena/training/playouts.ts";
import { EXIT } from "./exit.ts";
import { InputFiles } from "./input-files.ts";
import { jobsOption, seedOption, wholeNumber } from "./options.ts";
import { Progress } from "./progress.ts";
import { withPool } from "./with-pool.ts";

interface DatasetOptions {
  readonly selfPlay?: number;
  readonly seed: string;
  readonly heldOut: number;
  readonly filter: boolean;
  readonly playouts?: boolean;
  readonly jobs?: number;
}

const HELP = `
Logs are any that "xipai replay" reads. A hand is left out, and named on standard error, if it is broken, fouled or given
twice, if it differs from the engine, or if it has a false win or a flower that was held back.
The filter leaves out a seat that declines a win or whose moves lose over a quarter of its hand's worth on average.`;

export function addDatasetCommand(program: Command): void {
  program
    .command("dataset")
    .description("turn logs, or lookahead's play against itself, into decisions for the trainer to imitate")
    .argument("<folder>", "a new folder to write")
    .argument("[file...]", "logs, or - for standard input")
    .option("--self-play <hands>", "hands for lookahead to play", wholeNumber(10_000_000))
    .option(
      "--playouts",
      "also play on after each move that is close to lookahead's, for the trainer to refine a model by",
    )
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

/** Only play that our engine shows just as it was is fit to learn from, and each hand only once. */
async function* usableHands(files: InputFiles, skip: () => void): AsyncGenerator<Hand> {
  const met = new Set<string>();
  for await (const found of files.play()) {
    if (isBroken(found) || found.difference || found.remark) {
      skip();
      continue;
    }
    const { hand, identity, where } = found;
    const isAgain = identity !== undefined && met.size === met.add(identity).size;
    if (hand.result.foul || isAgain) {
      files.warn(where, { message: isAgain ? "it was given before" : "it ends in a foul" });
      skip();
    } else yield hand;
  }
}

async function dataset(path: string, logs: string[], options: DatasetOptions): Promise<void> {
  const { selfPlay = 0, seed, heldOut, filter, playouts } = options;
  if (logs.length + selfPlay === 0) throw new XipaiError("bad-input", "Give logs, or --self-play, or both.");
  if (playouts && logs.length > 0)
    throw new XipaiError("bad-input", "--playouts is for --self-play alone, not for logs.");
  const missing = logs.find((log) => log !== "-" && !existsSync(log));
  if (missing) throw new XipaiError("bad-input", `Cannot read "${missing}": there is no such file.`);
  const folder = new DecisionFolder(path);
  const files = new InputFiles(logs, { leavesOut: true });
  let [skipped, unsound] = [0, 0];
  async function* jobs(): AsyncGenerator<LessonJob> {
    for await (const source of usableHands(files, () => skipped++)) yield { source, filter };
    for (let hand = 0; hand < selfPlay; hand++)
      yield { source: seededBoard(`dataset ${seed}`, 0, hand), filter, playouts };
  }
  const totals = (): string => `${folder.count("decisions")} decisions from ${folder.count("hands")} hands`;
  const progress = new Progress(totals);
  await withPool(options.jobs, async (pool) => {
    for await (const batch of pool.map("lesson", jobs())) {
      folder.add(splitOf(batch.wall, heldOut), batch);
      unsound += batch.unsound;
      progress.report();
    }
  });
  progress.end();
  if (folder.count("decisions") === 0) throw new XipaiError("bad-input", "No decision was fit to be kept.");
  skipped -= files.failed;
  if (files.failed > 0) process.exitCode = EXIT.badInput;
  folder.close({ skipped, unsound, seed }, playouts ? PLAYOUT_FIELDS : {});
  console.log(
    `${totals()}, ${folder.count("decisions", "held-out")} of them held out. Left out: ${skipped} hands, and ${unsound} seats for poor play.${files.failed > 0 ? ` ${count(files.failed, "file")} could not be read.` : ""}`,
  );
}
