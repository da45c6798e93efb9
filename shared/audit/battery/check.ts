import { sum } from "../../base/lists.ts";
import type { Figure, Reading } from "../evidence.ts";
import type { Subject } from "./subject.ts";

export const SERIES_TESTS = [
  "energy",
  "positions",
  "walls",
  "repeats",
  "distances",
  "copies",
  "memory",
  "classes",
  "dice",
  "flowers",
] as const;
export type SeriesTest = (typeof SERIES_TESTS)[number];

/** One of the many sums that make up a test. */
export interface Check {
  readonly test: SeriesTest;
  /** Its part of that test's false alarms. Shares are fixed beforehand, and a test's add up to 1 at most. */
  readonly share: number;
  readonly subject: Subject;
  readonly reading: Reading;
  /** What a finding is averaged over, if not the reading's trials. */
  readonly per?: number;
}

/** The most telling check of a test. `strength` is the logarithm of the test's evidence. */
export interface Clue {
  readonly strength: number;
  readonly subject: Subject;
  readonly figure: Figure;
}

/** Gives each item a share of 1, in proportion to its weight. */
export function withShares<T extends object>(
  items: readonly T[],
  weightOf: (item: T) => number,
): (T & { readonly share: number })[] {
  const total = sum(items.map(weightOf));
  return items.map((item) => ({ ...item, share: weightOf(item) / total }));
}

export const zeros = (length: number): number[] => new Array(length).fill(0);

export function add(totals: number[], index: number, amount: number): void {
  totals[index] = (totals[index] ?? 0) + amount;
}
