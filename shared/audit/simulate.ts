import { z } from "zod";
import { ascending, at, range, sum } from "../base/lists.ts";
import { formatWall } from "../tiles/notation.ts";
import { PILE_COUNT, PILE_SIZE, sortedPiles, WALL_SIZE } from "../wall/piles.ts";
import { modeOf, passesOf, type Shuffle, shuffleSchema } from "../wall/shuffles.ts";
import { energiesOf, energyOf } from "./energy.ts";
import { QuickRandom } from "./quick-random.ts";

export const MAX_TRIALS = 10_000_000;

const badTrials = `must be a whole number from 1 to ${MAX_TRIALS}`;
export const experimentSchema = z.object({
  shuffle: shuffleSchema,
  trials: z.int(badTrials).min(1, badTrials).max(MAX_TRIALS, badTrials),
  seed: z.string(),
});
export type Experiment = z.output<typeof experimentSchema>;

/** All but `meanByPass` describe the walls after the last pass. */
export interface Outcome {
  readonly meanEnergy: number;
  /** The mean of the lowest pile of each wall, of the second lowest, and so on. */
  readonly orderedPileMeans: readonly number[];
  readonly orderedPileDeviations: readonly number[];
  /** Standard deviations of one pile, and of a wall's mean of four. */
  readonly pileDeviation: number;
  readonly meanDeviation: number;
  /** Mean pile energy from pass 0, the sorted wall. `rng` counts as one pass. */
  readonly meanByPass: readonly number[];
  /** Walls by energy: for each ordered pile, and for the sum of the four. */
  readonly orderedCounts: readonly (readonly number[])[];
  readonly totalCounts: readonly number[];
}

const MAX_PILE_ENERGY = 9 * (PILE_SIZE - 1);
export const WALLS_CSV_HEADER = "trial,pass,pile1,pile2,pile3,pile4,wall";

function totalEnergy(tiles: Uint8Array): number {
  let energy = 0;
  for (let front = 0; front < WALL_SIZE; front += PILE_SIZE)
    energy += energyOf(tiles, front, front + PILE_SIZE);
  return energy;
}

/** Runs an experiment one trial at a time, so that its caller can report progress or stop. */
export class Simulation {
  readonly #shuffle: Shuffle;
  readonly #random: QuickRandom;
  readonly #sorted = sortedPiles();
  readonly #tiles = sortedPiles();
  readonly #energyByPass: Float64Array;
  readonly #orderedCounts = range(PILE_COUNT).map(() => new Float64Array(MAX_PILE_ENERGY + 1));
  readonly #totalCounts = new Float64Array(PILE_COUNT * MAX_PILE_ENERGY + 1);
  #trials = 0;

  constructor({ shuffle, seed }: Omit<Experiment, "trials">) {
    this.#shuffle = shuffle;
    this.#random = new QuickRandom(seed);
    this.#energyByPass = new Float64Array(passesOf(shuffle) + 1);
  }

  /** `onRow` is given a CSV row for the wall after each pass. */
  runTrial(onRow?: (row: string) => void): void {
    const [tiles, byPass] = [this.#tiles, this.#energyByPass];
    tiles.set(this.#sorted);
    this.#trials++;
    let pass = 0;
    const measure = (): void => {
      byPass[pass] = (byPass[pass] ?? 0) + totalEnergy(tiles);
      if (onRow && pass > 0) onRow([this.#trials, pass, ...energiesOf(tiles), formatWall([...tiles])].join());
      pass++;
    };
    measure();
    modeOf(this.#shuffle).shuffle(this.#shuffle, this.#random, tiles, measure);
    const piles = energiesOf(tiles).sort(ascending);
    for (const [order, energy] of piles.entries()) countOne(at(this.#orderedCounts, order), energy);
    countOne(this.#totalCounts, sum(piles));
  }

  outcome(): Outcome {
    const orderedCounts = this.#orderedCounts.map((counts) => [...counts]);
    const totalCounts = [...this.#totalCounts];
    const anyPile = range(MAX_PILE_ENERGY + 1).map((energy) =>
      sum(orderedCounts.map((counts) => at(counts, energy))),
    );
    return {
      meanEnergy: meanOf(totalCounts) / PILE_COUNT,
      orderedPileMeans: orderedCounts.map(meanOf),
      orderedPileDeviations: orderedCounts.map(deviationOf),
      pileDeviation: deviationOf(anyPile),
      meanDeviation: deviationOf(totalCounts) / PILE_COUNT,
      meanByPass: [...this.#energyByPass].map((energy) => energy / PILE_COUNT / this.#trials),
      orderedCounts,
      totalCounts,
    };
  }
}

export function simulate(experiment: Experiment): Outcome {
  const simulation = new Simulation(experiment);
  for (let trial = 0; trial < experiment.trials; trial++) simulation.runTrial();
  return simulation.outcome();
}

/** Quick, and within about one unit. The closed form would be wrong for few passes and for resonant cuts. */
export function expectedEnergy(shuffle: Shuffle): number {
  const trials = Math.min(1000, Math.ceil(100_000 / passesOf(shuffle)));
  return simulate({ shuffle, trials, seed: "expected" }).meanEnergy;
}

function countOne(counts: Float64Array, value: number): void {
  counts[value] = (counts[value] ?? 0) + 1;
}

function meanOf(counts: readonly number[]): number {
  return sum(counts.map((count, value) => count * value)) / sum(counts);
}

function deviationOf(counts: readonly number[]): number {
  const mean = meanOf(counts);
  return Math.sqrt(sum(counts.map((count, value) => count * (value - mean) ** 2)) / sum(counts));
}
