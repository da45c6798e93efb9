// Verdicts in plain English, for the command line and the English pages.
import type { SeriesTest, SeriesVerdict } from "./series-verdict.ts";
import type { WallVerdict } from "./wall-verdict.ts";

/** "1 in this many", to two figures. Undefined when it is too rare to put a number on. */
export function oneIn(probability: number): number | undefined {
  return probability < 1e-6 ? undefined : Number((1 / probability).toPrecision(2));
}

export function rarity(probability: number): string {
  if (probability > 0.1) return `${Math.round(100 * probability)} in 100`;
  const odds = oneIn(probability);
  return odds ? `1 in ${Math.round(odds).toLocaleString("en")}` : "fewer than 1 in a million";
}

export function wallSentence({ reason, agreeingPlaces, ...wall }: WallVerdict): string {
  const byEnergy = `${rarity(wall.energyProbability)} fair walls`;
  const places =
    agreeingPlaces.length === 1 ? `place ${agreeingPlaces[0]}` : `${agreeingPlaces.length} places`;
  return {
    ordinary: `Looks well mixed: ${byEnergy} would be at least this far from average.`,
    clumped: `Similar tiles lie together unusually often: this happens to ${byEnergy}.`,
    "too-even": `Similar tiles are kept apart unusually well: this happens to ${byEnergy}.`,
    agreement: `All four piles hold the same tile at ${places}: this happens to ${rarity(wall.agreementProbability)} fair walls.`,
  }[reason];
}

const FAULTS: Record<SeriesTest, string> = {
  energy: "the energies are not those of fair walls",
  positions: "some tiles favour some places",
  walls: "single walls are odder than chance explains",
  repeats: "the same wall comes more than once",
};

export const TEST_NAMES: Record<SeriesTest, string> = {
  energy: "Energy distribution",
  positions: "Tile by position",
  walls: "Single walls",
  repeats: "Repeated walls",
};

export function seriesSentence({ failed, walls }: SeriesVerdict): string {
  const subject = walls === 1 ? "This wall" : `These ${walls.toLocaleString("en")} walls`;
  if (failed.length === 0) return `${subject} could well have come from a fair shuffle.`;
  return `${subject} ${walls === 1 ? "does" : "do"} not look fairly shuffled: ${failed.map((test) => FAULTS[test]).join("; ")}.`;
}

export function expectedCount(expected: number): string {
  return expected < 10 ? String(Number(expected.toPrecision(2))) : expected.toFixed(0);
}

export function suspectsSentence({ suspectWalls, walls, expectedSuspectWalls }: SeriesVerdict): string {
  return `Suspect walls: ${suspectWalls} of ${walls}, where chance predicts ${expectedCount(expectedSuspectWalls)}.`;
}
