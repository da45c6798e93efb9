import { type Command, Option } from "commander";
import { z } from "zod";
import { XipaiError } from "../../shared/base/errors.ts";
import { BOT_NAMES } from "../../shared/bots/names.ts";
import { seededBoard } from "../../shared/contest/tournament.ts";
import { tryJson } from "../../shared/formats/json-file.ts";
import { DecisionFolder } from "../arena/training/folder.ts";
import { CRITIC_FIELDS, type RolloutJob } from "../arena/training/rollouts.ts";
import { linesOf } from "./input.ts";
import { jobsOption, positiveNumber } from "./options.ts";
import { write } from "./output.ts";
import { Progress } from "./progress.ts";
import { type CommandPool, withPool } from "./with-pool.ts";

interface RolloutOptions extends Pick<RolloutJob, "opponent" | "temperature" | "forCritic"> {
  readonly jobs?: number;
}

const order = z.object({
  model: z.string(),
  folder: z.string(),
  walls: z.int().min(1).max(1_000_000),
  seed: z.string(),
  choices: z.string(),
});

const HELP = `
The trainer runs this. It stays for a whole run, since its workers take some seconds to reach full speed.
Each line of standard input is an order, and {"hands","decisions"} is printed when it is done:

  {"model":"ONNX FILE","folder":"NEW FOLDER","walls":100,"seed":"for the walls","choices":"for the moves"}

A wall is played once against itself, or in all six seatings against a bot.`;

export function addRolloutCommand(program: Command): void {
  program
    .command("rollout")
    .description("let a model try moves, and keep its decisions for the trainer to reinforce")
    .addOption(
      new Option("--opponent <name>", "who has two of the seats")
        .choices(["self", ...BOT_NAMES])
        .default("self"),
    )
    .option("--temperature <number>", "the logits are divided by it", positiveNumber(100), 1)
    .option("--for-critic", "add how all four hands stand, and what lookahead scores on each wall")
    .addOption(jobsOption())
    .addHelpText("after", HELP)
    .action((options: RolloutOptions) => withPool(options.jobs, (pool) => takeOrders(pool, options)));
}

async function takeOrders(pool: CommandPool, options: RolloutOptions): Promise<void> {
  for await (const { number, text } of linesOf("-")) {
    const { data } = order.safeParse(tryJson(text));
    if (!data) throw new XipaiError("bad-input", `Line ${number} is not an order. --help shows one.`);
    const folder = new DecisionFolder(data.folder);
    const scores: number[] = [];
    const progress = new Progress(() => `${scores.length} of ${data.walls} walls`);
    for await (const batch of pool.map("rollout", jobsFor(data, number, options))) {
      folder.add("train", batch);
      scores.push(batch.score);
      progress.report();
    }
    progress.end();
    folder.close({ scores }, options.forCritic ? CRITIC_FIELDS : {});
    await write(
      `${JSON.stringify({ hands: folder.count("hands"), decisions: folder.count("decisions") })}\n`,
    );
  }
}

function* jobsFor(
  { model, walls, seed, choices }: z.infer<typeof order>,
  edition: number,
  { opponent, temperature, forCritic }: RolloutOptions,
): Generator<RolloutJob> {
  for (let wall = 0; wall < walls; wall++) {
    const board = seededBoard(`rollout ${seed}`, 0, wall);
    yield { board, model, edition, opponent, temperature, forCritic, seed: `${seed} ${choices} ${wall}` };
  }
}
