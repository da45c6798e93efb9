// npm run calibrate: rewrites the table of fair walls' energies that the audit's probabilities come from.
import { writeFileSync } from "node:fs";
import { energyOf } from "../shared/audit/energy.ts";
import { QuickRandom } from "../shared/audit/quick-random.ts";
import { PILE_SIZE, sortedPiles, WALL_SIZE } from "../shared/wall/piles.ts";

const WALLS = 200_000_000;
const counts = new Uint32Array(1200);
const random = new QuickRandom("calibration");
const tiles = sortedPiles();
for (let wall = 0; wall < WALLS; wall++) {
  random.shuffle(tiles);
  let total = 0;
  for (let front = 0; front < WALL_SIZE; front += PILE_SIZE)
    total += energyOf(tiles, front, front + PILE_SIZE);
  counts[total] = (counts[total] ?? 0) + 1;
}

const seen = counts.subarray(0, counts.findLastIndex((count) => count > 0) + 1);
writeFileSync(
  new URL("../shared/audit/fair-energies.ts", import.meta.url),
  `// Written by scripts/calibrate.ts.

/** Of ${WALLS.toLocaleString("en")} uniformly random walls, how many had each sum of four pile energies, from 0 up. */
export const FAIR_ENERGY_COUNTS: readonly number[] = [${seen.join(", ")}];
`,
);
