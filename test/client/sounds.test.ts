import { expect, test } from "vitest";
import { SAMPLE_RATE, SOUND_NAMES, samplesOf } from "../../client/table/audio/samples.ts";

const peakOf = (samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);

test.each(SOUND_NAMES)("%s can be heard, does not clip, and has died away at its end", (name) => {
  const samples = samplesOf(name);
  expect(peakOf(samples)).toBeGreaterThan(0.05);
  expect(peakOf(samples)).toBeLessThanOrEqual(1);
  expect(peakOf(samples.slice(-50))).toBeLessThan(0.005);
});

test("a discard is a knock and not a note: nine tenths of it are over in a twentieth of a second", () => {
  const energy = (samples) => samples.reduce((total, sample) => total + sample ** 2, 0);
  const samples = samplesOf("discard");
  expect(energy(samples.slice(0, SAMPLE_RATE / 20)) / energy(samples)).toBeGreaterThan(0.9);
});
