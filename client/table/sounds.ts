import type { Announcement } from "./announcements.ts";

/** Pitch in hertz, start and length in seconds, and loudness. Short high notes sound like tiles. */
type Note = readonly [pitch: number, start: number, length: number, volume: number];

const clack = (start: number, volume: number): Note[] => [
  [1850, start, 0.04, volume],
  [620, start, 0.07, volume],
];
const chime = (...pitches: number[]): Note[] =>
  pitches.map((pitch, index) => [pitch, index * 0.09, 0.35, 0.12]);

const SOUNDS: Record<Announcement["kind"] | "claim", readonly Note[]> = {
  deal: [0, 0.06, 0.12, 0.18, 0.24].flatMap((start) => clack(start, 0.08)),
  draw: clack(0, 0.03),
  discard: clack(0, 0.18),
  flower: chime(1319),
  chow: chime(523, 659),
  pung: chime(587, 784),
  kong: chime(440, 587, 784),
  win: chime(523, 659, 784, 1047),
  "drawn-hand": chime(392, 330),
  claim: chime(880),
};

let audio: AudioContext | undefined;

export function playSound(name: keyof typeof SOUNDS): void {
  // Browsers allow no sound before the first click or key.
  if (navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") void audio.resume();
  for (const [frequency, start, length, volume] of audio.state === "running" ? SOUNDS[name] : []) {
    const [tone, fade] = [new OscillatorNode(audio, { type: "triangle", frequency }), new GainNode(audio)];
    const time = audio.currentTime + start;
    fade.gain.setValueAtTime(volume, time).exponentialRampToValueAtTime(0.001, time + length);
    tone.connect(fade).connect(audio.destination);
    tone.start(time);
    tone.stop(time + length);
  }
}
