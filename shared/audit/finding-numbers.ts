// What the telling of a finding has in common, in any language.
import { isDistances, type Spacing } from "./battery/subject.ts";
import type { Figure } from "./evidence.ts";

export interface ToldFinding {
  readonly sentence: string;
  /** What the finding's numbers count. */
  readonly unit: string;
}

/** Fair walls nearly always stay within this many standard deviations. */
const USUAL_DEVIATIONS = 3;

/** A figure's numbers, with digits enough to tell them apart. */
export function figureNumbers({
  seen,
  expected,
  deviation,
}: Figure): Record<"seen" | "expected" | "low" | "high", number> {
  const digits = Math.min(8, Math.max(0, Math.ceil(-Math.log10(deviation || 1))));
  const rounded = (value: number): number => Number(value.toFixed(digits));
  const reach = USUAL_DEVIATIONS * deviation;
  return {
    seen: rounded(seen),
    expected: rounded(expected),
    low: rounded(Math.max(0, expected - reach)),
    high: rounded(expected + reach),
  };
}

/** Three or more whole numbers in a row. */
export const isRun = (numbers: readonly number[]): boolean =>
  numbers.length > 2 && numbers.every((number, index) => number - index === numbers[0]);

export const isRunOfDraws = (spacing: Spacing): boolean =>
  isDistances(spacing) && spacing.every((distance) => distance % 4 === 0 && distance <= 32);
