// How much shuffling is enough? Each shuffle, at more and more effort, is played hand after hand at one table.
import { pileEnergies } from "../audit/energy.ts";
import type { AuditedWall } from "../audit/totals.ts";
import { wallsNeeded } from "../audit/walls-needed.ts";
import { sum } from "../base/lists.ts";
import { greedy } from "../bots/greedy.ts";
import { seated } from "../bots/policy.ts";
import { lastState } from "../game/as-they-lay.ts";
import { seededDeal } from "../game/hand.ts";
import { playHand } from "../game/play.ts";
import { auditedWall } from "../review/game-audit.ts";
import { PILE_COUNT } from "../wall/piles.ts";
import { defaultShuffle, type Shuffle, shuffleKey, startsFromLastHand } from "../wall/shuffles.ts";
import { buildWall } from "../wall/wall.ts";
import { keyFor } from "./tournament.ts";

export interface EffortPoint {
  readonly shuffle: Shuffle;
  readonly meanEnergy: number;
  /** Until nine series in ten are suspect. Null if that takes more than the most that were tried. */
  readonly walls: number | null;
}

export interface EffortCurve<Point = EffortPoint> {
  /** What grows along it. */
  readonly effort: "strokes" | "cut" | "passes";
  readonly points: readonly Point[];
}

export interface EffortTrial {
  readonly seed: string;
  /** Series for each point, and the most walls in one. */
  readonly runs: number;
  readonly mostWalls: number;
}

export interface Effort extends EffortTrial {
  readonly curves: readonly EffortCurve[];
}

const handCut = (cut: number, passes: number, from?: "last-hand"): Shuffle => ({
  mode: "hand-cut",
  version: 1,
  cut,
  passes,
  ...(from && { from }),
});

export const EFFORT_CURVES: readonly EffortCurve<Shuffle>[] = [
  {
    effort: "strokes",
    points: [10, 20, 40, 60, 80, 100, 120, 160, 240].map((strokes) => ({
      mode: "wash",
      version: 1,
      strokes,
    })),
  },
  ...([undefined, "last-hand"] as const).flatMap((from): EffortCurve<Shuffle>[] => [
    { effort: "cut", points: [5, 11, 15, 20, 25, 28, 30, 31, 34].map((cut) => handCut(cut, 30, from)) },
    // The least cut that moves every tile, and the paper's, which no number of passes mends.
    ...[31, 11].map((cut) => ({
      effort: "passes" as const,
      points: [1, 2, 3, 4, 10, 30].map((passes) => handCut(cut, passes, from)),
    })),
  ]),
];

/** The mean energy is taken over at least this many walls. */
const ENERGY_WALLS = 500;

export function measureEffort({
  shuffle,
  seed,
  runs,
  mostWalls,
}: EffortTrial & { shuffle: Shuffle }): EffortPoint {
  let made = 0;
  const play = (how: Shuffle, before?: AuditedWall): AuditedWall => {
    const start = startsFromLastHand(how) ? before?.lay : undefined;
    const wall = buildWall(keyFor("effort", seed, shuffleKey(shuffle), made++), how, true, start);
    const deal = seededDeal(wall, 0);
    // A shuffle from sorted piles owes nothing to the play, which would take most of the time.
    return auditedWall(
      deal,
      startsFromLastHand(shuffle) ? lastState(playHand(deal, seated(greedy))) : undefined,
    );
  };
  const energy = { total: 0, walls: 0 };
  // A real table has played before, so a series starts from a hand on a fair wall, which is not counted.
  const next = (before = play(defaultShuffle("rng"))): AuditedWall => {
    const wall = play(shuffle, before);
    energy.total += sum(pileEnergies(wall.tiles)) / PILE_COUNT;
    energy.walls++;
    return wall;
  };
  const walls = wallsNeeded(next, runs, mostWalls) ?? null;
  for (let wall: AuditedWall | undefined; energy.walls < Math.min(ENERGY_WALLS, runs * mostWalls); )
    wall = next(wall);
  return { shuffle, meanEnergy: Number((energy.total / energy.walls).toFixed(1)), walls };
}
