import { preferences } from "../../storage/preferences.ts";
import { SAMPLE_RATE, type SoundName, samplesOf } from "./samples.ts";

let audio: AudioContext | undefined;
const buffers = new Map<SoundName, AudioBuffer>();

function wake(): void {
  if (!preferences().sound) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") void audio.resume();
}

// iOS starts sound only inside the handler of a tap, and stops it again after a call or in the background.
for (const type of ["touchend", "click", "keydown"]) addEventListener(type, wake, true);

/** `delay` is in milliseconds, and `rate` raises the pitch. Returns a way to stop it. */
export function playSound(name: SoundName, delay = 0, rate = 1): () => void {
  // Other browsers allow it once the site has had a click, which may have been on the page before.
  if (navigator.userActivation?.hasBeenActive) wake();
  if (!preferences().sound || audio?.state !== "running") return () => {};
  const source = new AudioBufferSourceNode(audio, { buffer: bufferOf(name), playbackRate: rate });
  source.connect(audio.destination);
  source.start(audio.currentTime + delay / 1000);
  return () => source.stop();
}

function bufferOf(name: SoundName): AudioBuffer {
  const known = buffers.get(name);
  if (known) return known;
  const samples = samplesOf(name);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
  buffer.copyToChannel(samples, 0);
  buffers.set(name, buffer);
  return buffer;
}
