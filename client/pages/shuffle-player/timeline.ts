// When each step of a shuffle is shown: the first few slowly, so that they can be followed, and then ever faster.
import { at, range, sum } from "../../../shared/base/lists.ts";
import type { ShuffleStep } from "../../../shared/wall/shuffle-step.ts";

/** One movement of the tiles, which ends at step `to`. In a long shuffle it covers many steps. */
export interface TimedStep {
  readonly to: number;
  readonly ms: number;
}

/** `fraction` of the way from `step` to the next timed step. */
export interface Playhead {
  readonly step: number;
  readonly fraction: number;
}

const [LEAST_MS, USUAL_MS] = [8000, 10_000];
const END_MS = { spread: 1000, "pick-up": 1400 };
/** How long the first steps take, and the least that a later one does. */
const PACES = {
  swap: { slow: [800, 650, 500, 400, 300], quick: 190 },
  pass: { slow: [2600, 1500, 700], quick: 190 },
  stroke: { slow: [1000, 750, 500, 300], quick: 150 },
};
/** Without motion, tiles jump from one timed step to the next. Quick jumps would flicker. */
const STILL_PACE = { slow: [], quick: 800 };

export type Round = keyof typeof PACES;
export const isRound = (kind: ShuffleStep["kind"]): kind is Round => kind in PACES;

export function timeSteps(steps: readonly ShuffleStep[], still: boolean): TimedStep[] {
  const kinds = steps.map(({ kind }) => kind);
  const ends = kinds.flatMap((kind, to) =>
    kind === "spread" || kind === "pick-up" ? { to, ms: END_MS[kind] } : [],
  );
  const [first, rounds] = [kinds.findIndex(isRound), kinds.filter(isRound)];
  const pace = still ? STILL_PACE : PACES[at(rounds, 0)];
  const slow = pace.slow.slice(0, rounds.length).map((ms, index) => ({ to: first + index, ms }));

  const [left, spareMs] = [rounds.length - slow.length, USUAL_MS - lengthOf([...ends, ...slow])];
  const count = Math.min(left, Math.floor(spareMs / pace.quick));
  const ms = Math.min(spareMs / count, 3 * pace.quick);
  const quick = range(count, 1).map((done) => ({
    to: first - 1 + slow.length + done + Math.round((left - count) * (done / count) ** 3),
    ms,
  }));

  const timeline = [...ends, ...slow, ...quick].sort((a, b) => a.to - b.to);
  const stretch = Math.max(1, LEAST_MS / lengthOf(timeline));
  return timeline.map((timed) => ({ ...timed, ms: stretch * timed.ms }));
}

const lengthOf = (timeline: readonly TimedStep[]): number => sum(timeline.map(({ ms }) => ms));

/** Undefined at the end. */
export const timedStepAfter = (timeline: readonly TimedStep[], step: number): TimedStep | undefined =>
  timeline.find(({ to }) => to > step);

export function advance(timeline: readonly TimedStep[], { step, fraction }: Playhead, ms: number): Playhead {
  const timed = timedStepAfter(timeline, step);
  if (!timed) return { step, fraction: 0 };
  const over = ms - (1 - fraction) * timed.ms;
  if (over < 0) return { step, fraction: fraction + ms / timed.ms };
  return advance(timeline, { step: timed.to, fraction: 0 }, over);
}
