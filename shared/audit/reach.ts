// How hard a series has been looked at: which of some sample biases it would have shown.
import type { SeriesTotals } from "./totals.ts";

/** The observations that catch each bias nine times in ten, rounded up from `npm run bench -- rates`. */
export const NEEDED = {
  "hand-cut": 1,
  riffled: 3,
  "lazy-wash": 20,
  "naive-swaps": 150,
  distance: 200,
  copies: 250,
  layer: 200,
  dice: 300,
  flowers: 200,
  "rare-distance": 5000,
} as const;
export type SampleBias = keyof typeof NEEDED;

export interface Reach {
  readonly bias: SampleBias;
  /** Whether this series would have shown it, nine times in ten. */
  readonly shown: boolean;
  /** About how many walls that takes. */
  readonly walls: number;
}

/** A bias is left out if these walls could never show it, such as loaded dice where none are recorded. */
export function reachOf({ walls, memory, dice, flowers }: SeriesTotals): Reach[] {
  const counted: Partial<Record<SampleBias, number>> = {
    // A first wall has none before it.
    riffled: (memory.wall?.walls ?? 0) + 1,
    "lazy-wash": memory.table || walls === 1 ? (memory.table?.walls ?? 0) + 1 : 0,
    dice: dice?.walls ?? 0,
    flowers: flowers?.walls ?? 0,
  };
  return (Object.keys(NEEDED) as SampleBias[]).flatMap((bias) => {
    const count = counted[bias] ?? walls;
    return count > 0 ? { bias, shown: count >= NEEDED[bias], walls: NEEDED[bias] } : [];
  });
}
