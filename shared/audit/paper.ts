import type { Experiment } from "./simulate.ts";

/** The figures printed in Y. Ueoka, "The problem of shuffle in mahjong" (2022). */
export const PAPER = {
  meanEnergy: 49.5,
  orderedPileMeans: [33.4, 44.0, 53.9, 66.9],
  orderedPileDeviation: 10,
  overallDeviation: 18,
  cuts: [
    { cut: 11, settlesAt: 114 },
    { cut: 20, settlesAt: 89 },
    { cut: 30, settlesAt: 49 },
  ],
} as const;

/** The paper's whole experiment: 3,000 uniform walls, then 100 trials of 3,000 passes for each cut. */
export function paperExperiments(seed: string): Experiment[] {
  return [
    { shuffle: { mode: "rng", version: 1 }, trials: 3000, seed },
    ...PAPER.cuts.map(
      ({ cut }): Experiment => ({
        shuffle: { mode: "hand-cut", version: 1, cut, passes: 3000 },
        trials: 100,
        seed,
      }),
    ),
  ];
}
