import { sum } from "../base/lists.ts";

export interface Estimate {
  readonly mean: number;
  /** Half the width of the 95% interval. Null for a single sample. */
  readonly ci95: number | null;
}

const FIRST_QUANTILES = [12.706, 4.303, 3.182, 2.776, 2.571];
const NORMAL_QUANTILE = 1.959964;

/** Student's t at 97.5%: from a table at first, and then by Fisher's expansion. */
function tQuantile(degrees: number): number {
  const z = NORMAL_QUANTILE;
  const terms = [
    (z ** 3 + z) / 4,
    (5 * z ** 5 + 16 * z ** 3 + 3 * z) / 96,
    (3 * z ** 7 + 19 * z ** 5 + 17 * z ** 3 - 15 * z) / 384,
  ];
  return FIRST_QUANTILES[degrees - 1] ?? z + sum(terms.map((term, power) => term / degrees ** (power + 1)));
}

/** The mean of independent samples. */
export function estimate(samples: readonly number[]): Estimate {
  const count = samples.length;
  const mean = sum(samples) / count;
  const variance = sum(samples.map((sample) => (sample - mean) ** 2)) / (count - 1);
  return { mean, ci95: count > 1 ? tQuantile(count - 1) * Math.sqrt(variance / count) : null };
}
