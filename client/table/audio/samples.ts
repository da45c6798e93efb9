// Sounds are computed, not recorded: a struck body is a few notes that die away at once, and a burst of noise.
import { QuickRandom } from "../../../shared/audit/quick-random.ts";
import { range } from "../../../shared/base/lists.ts";

export const SAMPLE_RATE = 44_100;

/** Pitch in hertz, the seconds in which it falls to a third, and loudness. */
type Ringing = readonly [pitch: number, decay: number, volume: number];

interface Strike {
  /** In seconds. */
  readonly start: number;
  readonly ringings: readonly Ringing[];
  readonly noise: number;
}

const TILE: readonly Ringing[] = [
  [1870, 0.009, 0.5],
  [2930, 0.007, 0.55],
  [4310, 0.005, 0.4],
  [6150, 0.003, 0.25],
];
const TABLE: readonly Ringing[] = [
  [165, 0.028, 0.55],
  [410, 0.016, 0.4],
];

const struck = (body: readonly Ringing[], start: number, volume: number, tuning = 1): Strike => ({
  start,
  ringings: body.map(([pitch, decay, share]) => [pitch * tuning, decay, share * volume]),
  noise: 0.5 * volume,
});
/** One tile against another. */
const click = (start: number, volume: number, tuning = 1): Strike => struck(TILE, start, volume, tuning);
/** A tile put down on the felt. */
const knock = (start: number, volume: number): Strike[] => [
  struck(TABLE, start, volume),
  click(start, volume * 0.7, 0.82),
];
const bells = (gap: number, ...pitches: number[]): Strike[] =>
  pitches.map((pitch, index) => ({
    start: index * gap,
    ringings: [
      [pitch, 0.3, 0.13],
      [pitch * 2, 0.16, 0.04],
      [pitch * 4.2, 0.04, 0.02],
    ],
    noise: 0,
  }));

function clatter(count: number, seconds: number, volume: number): Strike[] {
  const random = new QuickRandom(`clatter ${count}`);
  const share = (): number => random.below(1000) / 1000;
  return range(count).map(() => click(seconds * share(), volume * (0.2 + share() ** 2), 0.7 + 0.6 * share()));
}

const SCALE = [523, 587, 659, 784, 880, 1047, 1175, 1319, 1568];

const SOUNDS = {
  shuffle: () => clatter(260, 2.1, 0.13),
  walls: () => clatter(26, 0.45, 0.16),
  dice: () =>
    [0.22, 0.26, 0.38, 0.42, 0.62, 0.65, 0.78, 0.82].map((start, index) =>
      click(start, index % 4 < 2 ? 0.2 : 0.1, 1.35),
    ),
  deal: () => range(16).flatMap((turn) => knock(0.28 + turn * 0.058, 0.1)),
  draw: () => [click(0, 0.09)],
  discard: () => [...knock(0, 0.42), click(0.035, 0.14)],
  meld: () => [...knock(0, 0.4), click(0.05, 0.25), click(0.09, 0.2, 1.1)],
  flower: () => [...knock(0, 0.2), ...bells(0.07, 1319, 1568)],
  "fall-open": () => range(14).flatMap((index) => knock(0.3 + index * 0.022, 0.12)),
  win: () => [...knock(0, 0.5), ...bells(0.09, 523, 659, 784, 1047)],
  "great-win": () => [...knock(0, 0.5), ...bells(0.075, ...SCALE, 2093)],
  fan: () => bells(0, 880),
  points: () => clatter(14, 0.5, 0.12),
  "drawn-hand": () => bells(0.16, 392, 330),
  offer: () => bells(0.08, 784, 1047),
} satisfies Record<string, () => Strike[]>;
export type SoundName = keyof typeof SOUNDS;
export const SOUND_NAMES = Object.keys(SOUNDS) as SoundName[];

const DECAYS_HEARD = 6;
const NOISE_DECAY = 0.0016;

export function samplesOf(name: SoundName): Float32Array<ArrayBuffer> {
  const strikes = SOUNDS[name]();
  const end = Math.max(
    ...strikes.flatMap(({ start, ringings }) => ringings.map(([, decay]) => start + DECAYS_HEARD * decay)),
  );
  const samples = new Float32Array(Math.ceil(end * SAMPLE_RATE) + 1);
  const random = new QuickRandom(name);
  const add = (start: number, decay: number, volume: number, wave: (seconds: number) => number): void => {
    const first = Math.floor(start * SAMPLE_RATE);
    for (let index = 0; index < DECAYS_HEARD * decay * SAMPLE_RATE; index++) {
      const seconds = index / SAMPLE_RATE;
      samples[first + index] =
        (samples[first + index] ?? 0) + volume * Math.exp(-seconds / decay) * wave(seconds);
    }
  };
  for (const { start, ringings, noise } of strikes) {
    for (const [pitch, decay, volume] of ringings)
      add(start, decay, volume, (seconds) => Math.sin(2 * Math.PI * pitch * seconds));
    add(start, NOISE_DECAY, noise, () => random.below(2001) / 1000 - 1);
  }
  return samples;
}
