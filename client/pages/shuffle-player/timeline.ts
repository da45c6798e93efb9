// When each step of a shuffle is shown: the first few slowly, so that they can be followed, and then ever faster.
import { at, range, sum } from "../../../shared/base/lists.ts";
import type { ShuffleStep } from "../../../shared/wall/shuffle-step.ts";

/** One movement of the tiles, which ends at step `to`. In a long shuffle it covers many steps. */
export interface Beat {
  readonly to: number;
  readonly ms: number;
}

/** `fraction` of the way from `step` to the end of its beat. */
export interface Playhead {
  readonly step: number;
  readonly fraction: number;
}

const [LEAST_MS, USUAL_MS] = [8000, 10_000];
const END_MS = { spread: 1000, "pick-up": 1400 };
/** How long the first steps take, and the least that a later beat does. */
const PACES = {
  swap: { slow: [800, 650, 500, 400, 300], quick: 190 },
  pass: { slow: [2600, 1500, 700], quick: 190 },
  stroke: { slow: [1000, 750, 500, 300], quick: 150 },
};
/** Without motion, tiles jump from one beat to the next. Quick jumps would flicker. */
const STILL_PACE = { slow: [], quick: 800 };

export type Round = keyof typeof PACES;
export const isRound = (kind: ShuffleStep["kind"]): kind is Round => kind in PACES;

export function beatsOf(steps: readonly ShuffleStep[], still: boolean): Beat[] {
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

  const beats = [...ends, ...slow, ...quick].sort((a, b) => a.to - b.to);
  const stretch = Math.max(1, LEAST_MS / lengthOf(beats));
  return beats.map((beat) => ({ ...beat, ms: stretch * beat.ms }));
}

const lengthOf = (beats: readonly Beat[]): number => sum(beats.map(({ ms }) => ms));

/** Undefined at the end. */
export const beatAfter = (beats: readonly Beat[], step: number): Beat | undefined =>
  beats.find(({ to }) => to > step);

export function advance(beats: readonly Beat[], { step, fraction }: Playhead, ms: number): Playhead {
  const beat = beatAfter(beats, step);
  if (!beat) return { step, fraction: 0 };
  const over = ms - (1 - fraction) * beat.ms;
  if (over < 0) return { step, fraction: fraction + ms / beat.ms };
  return advance(beats, { step: beat.to, fraction: 0 }, over);
}
