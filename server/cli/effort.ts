import type { Command } from "commander";
import { FAIR_MEAN_ENERGY } from "../../shared/audit/energy.ts";
import { at } from "../../shared/base/lists.ts";
import { EFFORT_CURVES, type Effort, type EffortPoint } from "../../shared/contest/effort.ts";
import { shuffleKey } from "../../shared/wall/shuffles.ts";
import { jobsOption, seedOption, wholeNumber } from "./options.ts";
import { formatTable, shuffleName } from "./output.ts";
import { Progress } from "./progress.ts";
import { withPool } from "./with-pool.ts";

interface EffortOptions {
  readonly runs: number;
  readonly walls: number;
  readonly seed: string;
  readonly jobs?: number;
  readonly json?: boolean;
}

export function addEffortCommand(program: Command): void {
  program
    .command("effort")
    .description(
      "measure how much shuffling is enough: the walls that the audit needs to tell each shuffle from fair",
    )
    .option("--runs <count>", "series for each shuffle", wholeNumber(1000), 20)
    .option("--walls <count>", "the most in one series", wholeNumber(1_000_000), 1000)
    .addOption(seedOption())
    .addOption(jobsOption())
    .option("--json", 'print {"curves":[{"effort","points":[{"shuffle","meanEnergy","walls"}]}],…}')
    .action(effort);
}

async function effort({ runs, walls, seed, jobs, json }: EffortOptions): Promise<void> {
  const trial = { seed, runs, mostWalls: walls };
  const shuffles = new Map(
    EFFORT_CURVES.flatMap(({ points }) => points.map((shuffle) => [shuffleKey(shuffle), shuffle])),
  );
  const measured: EffortPoint[] = [];
  const progress = new Progress(() => `${measured.length} of ${shuffles.size} shuffles`);
  await withPool(jobs, async (pool) => {
    for await (const point of pool.map(
      "measureEffort",
      [...shuffles.values()].map((shuffle) => ({ ...trial, shuffle })),
    )) {
      measured.push(point);
      progress.report();
    }
  });
  progress.end();
  const keys = [...shuffles.keys()];
  const curves = EFFORT_CURVES.map(({ effort, points }) => ({
    effort,
    points: points.map((shuffle) => at(measured, keys.indexOf(shuffleKey(shuffle)))),
  }));
  console.log(json ? JSON.stringify({ ...trial, curves }) : describe({ ...trial, curves }));
}

function describe({ seed, runs, mostWalls, curves }: Effort): string {
  const rows = curves.flatMap(({ points }) => [
    [],
    ...points.map(({ shuffle, meanEnergy, walls }) => [
      shuffleName(shuffle),
      meanEnergy.toFixed(1),
      walls ? String(walls) : `over ${mostWalls}`,
    ]),
  ]);
  const method = `The walls until ${Math.ceil(0.9 * runs)} of ${runs} series are suspect, from seed ${seed}. Fair walls have a pile energy of ${FAIR_MEAN_ENERGY.toFixed(2)}.`;
  return `${method}\n\n${formatTable([["", "energy", "walls"], ...rows])}`;
}
