import { finished } from "node:stream/promises";
import { type Command, Option } from "commander";
import { closedFormEnergy, FAIR_MEAN_ENERGY, isResonant } from "../../shared/audit/energy.ts";
import {
  type Experiment,
  experimentSchema,
  type Outcome,
  Simulation,
  WALLS_CSV_HEADER,
} from "../../shared/audit/simulate.ts";
import { XipaiError } from "../../shared/base/errors.ts";
import { parseWith } from "../../shared/base/parse.ts";
import { formatTiles } from "../../shared/tiles/notation.ts";
import { DEFAULT_CUT, DEFAULT_PASSES, frozenTiles } from "../../shared/wall/hand-cut.ts";
import { SHUFFLE_MODES, shuffleSchema } from "../../shared/wall/shuffles.ts";
import { WASH_PRESETS } from "../../shared/wall/wash.ts";
import { seedOption } from "./options.ts";
import { openOutput, write } from "./output.ts";
import { Progress } from "./progress.ts";

interface SimulateOptions {
  readonly mode: string;
  readonly cut?: number;
  readonly passes?: number;
  readonly strokes?: number;
  readonly trials: number;
  readonly seed: string;
  readonly json?: boolean;
  readonly csv?: string;
}

export function addSimulateCommand(program: Command): void {
  program
    .command("simulate")
    .description("shuffle many walls, each from sorted piles, and report their pile energies")
    .addOption(new Option("--mode <mode>", "the shuffle").choices(SHUFFLE_MODES).makeOptionMandatory())
    .option("--cut <tiles>", `for hand-cut: tiles in each cut (default: ${DEFAULT_CUT})`, Number)
    .option("--passes <count>", `for hand-cut: passes (default: ${DEFAULT_PASSES})`, Number)
    .option("--strokes <count>", `for wash: strokes of the palm (default: ${WASH_PRESETS.ordinary})`, Number)
    .option("--trials <count>", "walls to shuffle", Number, 1000)
    .addOption(seedOption())
    .option("--json", 'print {"meanEnergy","orderedPileMeans",…}')
    .option("--csv <file>", "also write every trial's wall and energies after every pass; - prints only that")
    .action(simulate);
}

async function simulate({
  mode,
  cut,
  passes,
  strokes,
  trials,
  seed,
  json,
  csv,
}: SimulateOptions): Promise<void> {
  if (mode !== "hand-cut" && (cut ?? passes) !== undefined)
    throw new XipaiError("bad-input", "--cut and --passes go with --mode hand-cut.");
  if (mode !== "wash" && strokes !== undefined)
    throw new XipaiError("bad-input", "--strokes goes with --mode wash.");
  const given = Object.entries({ mode, cut, passes, strokes }).filter(([, value]) => value !== undefined);
  const shuffle = parseWith(shuffleSchema, Object.fromEntries(given));
  const experiment = parseWith(experimentSchema, { shuffle, trials, seed });
  const file = csv === undefined ? undefined : openOutput(csv);
  const [simulation, progress] = [new Simulation(experiment), new Progress()];

  if (file) await write(`${WALLS_CSV_HEADER}\n`, file);
  for (let trial = 1; trial <= trials; trial++) {
    const rows: string[] = [];
    simulation.runTrial(file && ((row) => rows.push(`${row}\n`)));
    if (file) await write(rows.join(""), file);
    progress.report(() => `${trial} of ${trials} trials`);
  }
  progress.end();
  if (file === process.stdout) return;
  if (file) await finished(file.end());

  const { orderedCounts, totalCounts, ...summary } = simulation.outcome();
  console.log(json ? JSON.stringify({ ...summary, ...experiment }) : describe(experiment, summary));
}

function describe(
  { shuffle, trials, seed }: Experiment,
  outcome: Omit<Outcome, "orderedCounts" | "totalCounts">,
): string {
  const list = (values: readonly number[]): string => values.map((value) => value.toFixed(1)).join("  ");
  const error = outcome.meanDeviation / Math.sqrt(trials);
  const rows = [
    ["Walls", `${trials}, from seed ${seed}`],
    [
      "Mean pile energy",
      `${outcome.meanEnergy.toFixed(2)} ± ${error.toFixed(2)} (fair: ${FAIR_MEAN_ENERGY.toFixed(2)})`,
    ],
    ["Piles in ascending order", list(outcome.orderedPileMeans)],
    ["  standard deviations", list(outcome.orderedPileDeviations)],
    ["Deviation of one pile", outcome.pileDeviation.toFixed(2)],
    ["  of the mean of four", outcome.meanDeviation.toFixed(2)],
  ];
  if (shuffle.mode === "hand-cut") {
    const { cut } = shuffle;
    rows.push(
      [
        "Settles at (closed form)",
        isResonant(cut) ? "does not apply: this cut is resonant" : closedFormEnergy(cut).toFixed(2),
      ],
      ["Tiles that never move", formatTiles(frozenTiles(cut)) || "none"],
    );
  }
  return rows.map(([name = "", value]) => `${name.padEnd(26)}${value}`).join("\n");
}
