export const FAIR_SHANTEN_COUNTS: readonly number[] = [1, 60, 900, 3900, 4100, 800, 30];
