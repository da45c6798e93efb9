// Evidence against chance, as e-values: under fair walls, the chance that one ever reaches x is at most 1 / x, however
// often it is read (Ville's inequality). A weighted mean of e-values is one too. docs/audit.md has the method.
import { range, sum } from "../base/lists.ts";

/** One quantity, added up over a series, beside what chance gives for it. */
export interface Reading {
  /** The walls, or hands, that it was added up over. */
  readonly trials: number;
  readonly seen: number;
  readonly expected: number;
  readonly variance: number;
  /** About one trial's standard deviation. It must not depend on what was seen. */
  readonly scale: number;
  /** What else is known, which bounds the tails. */
  readonly tails: Law | { readonly squaredErrors: number } | "hits";
}

/** A reading as it is told: as a mean, with the standard deviation of that mean under chance. */
export interface Figure {
  readonly seen: number;
  readonly expected: number;
  readonly deviation: number;
}

export function figureOf({ seen, expected, variance }: Reading, trials: number): Figure {
  return { seen: seen / trials, expected: expected / trials, deviation: Math.sqrt(variance) / trials };
}

export interface Moments {
  readonly mean: number;
  readonly variance: number;
}

/** The distribution of a whole number that is never negative. */
export interface Law extends Moments {
  readonly chances: readonly number[];
}

/** The biases that are bet on, in standard deviations for each trial: from 2.8 down to 0.0001. */
const BIASES = range(30).map((step) => 2 ** ((3 - step) / 2));
/** Most of the stake goes on biases that a few hundred walls can show. */
const LIKELIEST_BIAS = 0.35;
const stakeOn = (bias: number): number => 1 / (bias / LIKELIEST_BIAS + LIKELIEST_BIAS / bias);
const ALL_STAKES = 2 * sum(BIASES.map(stakeOn));
/** Nearer readings give next to no evidence, and leaving some out is always safe. */
const LEAST_DEVIATIONS = 3;
/** For rare events, whose standard deviation would make every bet too bold. */
const LEAST_SCALE = 0.5;

export const standsOut = (excess: number, variance: number): boolean =>
  excess ** 2 > LEAST_DEVIATIONS ** 2 * variance;

/** Such that exp(tilt × (seen − expected) − cumulant) cannot be expected to grow under chance. */
function cumulant({ trials, expected, variance, tails }: Reading, tilt: number): number {
  if (tails === "hits") return expected * (Math.expm1(tilt) - tilt);
  if ("squaredErrors" in tails) return (tilt ** 2 * (tails.squaredErrors + 2 * variance)) / 6;
  return (
    trials * logSum(tails.chances.map((chance, value) => Math.log(chance) + tilt * (value - tails.mean)))
  );
}

/** The logarithm of an e-value, for a bias in either direction. */
export function logEvidence(reading: Reading): number {
  const { seen, expected, variance, scale } = reading;
  const excess = seen - expected;
  if (!standsOut(excess, variance)) return -Infinity;
  return logSum(
    BIASES.map((bias) => {
      const tilt = (Math.sign(excess) * bias) / Math.max(scale, LEAST_SCALE);
      return Math.log(stakeOn(bias) / ALL_STAKES) + tilt * excess - cumulant(reading, tilt);
    }),
  );
}

/** log(Σ exp), without overflow. */
export function logSum(logs: readonly number[]): number {
  const largest = Math.max(...logs);
  return Number.isFinite(largest)
    ? largest + Math.log(sum(logs.map((log) => Math.exp(log - largest))))
    : largest;
}

/** `counts` are by value, and need not add up to 1. */
export function lawOf(counts: readonly number[]): Law {
  const total = sum(counts);
  const chances = counts.map((count) => count / total);
  const mean = sum(chances.map((chance, value) => chance * value));
  return { chances, mean, variance: sum(chances.map((chance, value) => chance * (value - mean) ** 2)) };
}

export const coin = (chance: number): Law => lawOf([1 - chance, chance]);

export function choose(n: number, k: number): number {
  return range(k).reduce((ways, index) => (ways * (n - index)) / (index + 1), 1);
}

const hypergeometrics = new Map<number, Law>();

/** How many of `marked` tiles, among `size`, fall on `places` given places. */
export function hypergeometric(size: number, marked: number, places: number): Law {
  const key = (size << 16) | (marked << 8) | places;
  const law =
    hypergeometrics.get(key) ??
    lawOf(
      range(Math.min(marked, places) + 1).map((hits) =>
        places - hits > size - marked ? 0 : choose(marked, hits) * choose(size - marked, places - hits),
      ),
    );
  hypergeometrics.set(key, law);
  return law;
}

/** For independent trials whose whole distribution is known. */
export function byLaw(law: Law, trials: number, seen: number): Reading {
  const { mean, variance } = law;
  return {
    trials,
    seen,
    expected: trials * mean,
    variance: trials * variance,
    scale: Math.sqrt(variance),
    tails: law,
  };
}

/**
 * For trials of which only each one's mean and variance are known, by Delyon's inequality (2009). `squaredErrors`
 * adds up each trial's squared distance from its mean.
 */
export function bySquares(reading: Omit<Reading, "tails">, squaredErrors: number): Reading {
  const { trials, seen, expected, variance, scale } = reading;
  return { trials, seen, expected, variance, scale, tails: { squaredErrors } };
}

/** The same, where all trials have one mean and variance. `squares` adds up their squared values. */
export function byMoments(
  { mean, variance }: Moments,
  trials: number,
  seen: number,
  squares: number,
): Reading {
  return bySquares(
    { trials, seen, expected: trials * mean, variance: trials * variance, scale: Math.sqrt(variance) },
    squares - 2 * mean * seen + trials * mean ** 2,
  );
}

/** For a count of hits, where `expected` adds up the chance of each given all that came before it. */
export function byChances(trials: number, seen: number, expected: number, scale: number): Reading {
  return { trials, seen, expected, variance: expected, scale, tails: "hits" };
}
