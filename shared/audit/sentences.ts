// Verdicts in plain English, for the command line and the English pages.
import type { SeriesTest } from "./battery/check.ts";
import type { SampleBias } from "./reach.ts";
import type { SeriesVerdict } from "./series-verdict.ts";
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
    ordinary: `Its energy is ordinary: ${byEnergy} would be at least this far from average.`,
    clumped: `Similar tiles lie together unusually often: this happens to ${byEnergy}.`,
    "too-even": `Similar tiles are kept apart unusually well: this happens to ${byEnergy}.`,
    agreement: `All four piles hold the same tile at ${places}: this happens to ${rarity(wall.agreementProbability)} fair walls.`,
  }[reason];
}

export const TEST_NAMES: Record<SeriesTest, string> = {
  energy: "Energy distribution",
  positions: "Tile by position",
  walls: "Single walls",
  repeats: "Repeated walls",
  distances: "Tiles at a distance",
  copies: "Copies of a tile",
  memory: "Memory",
  classes: "Classes of tile",
  dice: "Dice",
  flowers: "Flowers",
};

export const BIAS_NAMES: Record<SampleBias, string> = {
  "hand-cut": "a hand cut of 11 tiles from sorted piles",
  riffled: "the last wall, riffled twice and cut",
  "lazy-wash": "a lazy wash of the last hand",
  distance: "the better of two walls for runs of draws",
  copies: "two copies in each wall moved near a twin",
  layer: "3 to 7 leaning to the upper layer",
  dice: "one die in ten turned to a six",
  flowers: "flowers leaning to the front of the wall",
  "naive-swaps": "a program that swaps each tile with any other",
  "rare-distance": "the better of two walls, in one hand of five",
};

/** Below this, no sample bias but the grossest could have shown. */
export const FEW_WALLS = 100;

export const REACH_WORDS = {
  shown: "Would have shown, nine times in ten",
  missed: "Could have been missed, and what it would take",
  needs: (walls: number): string => `(about ${walls.toLocaleString("en")} walls)`,
  never: "No number of walls rules out a weaker bias, or one that no test looks for.",
  untested: "nothing to test",
};

export function seriesSentence({ failed, walls, suspectWalls }: SeriesVerdict): string {
  const one = walls === 1;
  const these = one ? "this wall" : `these ${walls.toLocaleString("en")} walls`;
  if (failed.length > 0) return `T${these.slice(1)} ${one ? "does" : "do"} not look fairly shuffled.`;
  const few = one ? " One wall shows very little." : " So few walls show very little.";
  const alone = one ? "It is" : `${suspectWalls} of them ${suspectWalls === 1 ? "is" : "are"}`;
  const found =
    suspectWalls > 0
      ? `No test found more than chance explains in ${these}. ${alone} suspect alone, as about 1 fair wall in 1,000 is.`
      : `No test found anything in ${these}.`;
  return `${found}${walls < FEW_WALLS ? few : ""}`;
}

export function expectedCount(expected: number): string {
  return expected < 10 ? String(Number(expected.toPrecision(2))) : expected.toFixed(0);
}

export function suspectsSentence({ suspectWalls, walls, expectedSuspectWalls }: SeriesVerdict): string {
  return `Suspect walls: ${suspectWalls} of ${walls}, where chance predicts ${expectedCount(expectedSuspectWalls)}.`;
}
