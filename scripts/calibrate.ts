// npm run calibrate -- [energies] [deals]: rewrites the tables of fair walls that the audit's probabilities come from.
import { writeFileSync } from "node:fs";
import { energyOf } from "../shared/audit/energy.ts";
import { QuickRandom } from "../shared/audit/quick-random.ts";
import { DEALT_TILES } from "../shared/game/duplicate.ts";
import { shanten } from "../shared/shape/shanten.ts";
import { addCopies, KIND_COUNT } from "../shared/tiles/tile.ts";
import { PILE_SIZE, sortedPiles, WALL_SIZE } from "../shared/wall/piles.ts";

const SAMPLES = 200_000_000;

function writeTable(file: string, name: string, meaning: string, sample: () => number): void {
  const counts = new Uint32Array(1200);
  for (let done = 0; done < SAMPLES; done++) {
    const value = sample();
    counts[value] = (counts[value] ?? 0) + 1;
  }
  const seen = counts.subarray(0, counts.findLastIndex((count) => count > 0) + 1);
  writeFileSync(
    new URL(`../shared/${file}`, import.meta.url),
    `// Written by scripts/calibrate.ts.

/** Of ${SAMPLES.toLocaleString("en")} uniformly random ${meaning}, from 0 up. */
export const ${name}: readonly number[] = [${seen.join(", ")}];
`,
  );
}

function calibrateEnergies(): void {
  const [random, tiles] = [new QuickRandom("calibration"), sortedPiles()];
  writeTable(
    "audit/fair-energies.ts",
    "FAIR_ENERGY_COUNTS",
    "walls, how many had each sum of four pile energies",
    () => {
      random.shuffle(tiles);
      let total = 0;
      for (let front = 0; front < WALL_SIZE; front += PILE_SIZE)
        total += energyOf(tiles, front, front + PILE_SIZE);
      return total;
    },
  );
}

function calibrateDeals(): void {
  const [random, tiles, hand] = [new QuickRandom("deals"), sortedPiles(), new Uint8Array(KIND_COUNT)];
  let next = WALL_SIZE;
  writeTable(
    "review/fair-deals.ts",
    "FAIR_SHANTEN_COUNTS",
    "deals of 13 tiles, how many had each shanten",
    () => {
      if (next + DEALT_TILES > WALL_SIZE) {
        random.shuffle(tiles);
        next = 0;
      }
      hand.fill(0);
      for (let taken = 0; taken < DEALT_TILES; taken++) addCopies(hand, tiles[next++] ?? 0, 1);
      return shanten(hand);
    },
  );
}

const wanted = (table: string): boolean => process.argv.length === 2 || process.argv.includes(table);
if (wanted("energies")) calibrateEnergies();
if (wanted("deals")) calibrateDeals();
