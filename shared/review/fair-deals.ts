// Written by scripts/calibrate.ts.

/** Of 200,000,000 uniformly random deals of 13 tiles, how many had each shanten, from 0 up. */
export const FAIR_SHANTEN_COUNTS: readonly number[] = [
  16870, 1279255, 19754761, 79229458, 84222120, 15451578, 45958,
];
