import { useEffect, useState } from "preact/hooks";
import { advance, type Playhead, type TimedStep, timedStepAfter } from "./timeline.ts";

/** A look at the tiles before they first move. */
const OPENING_MS = 600;
/** A page that was hidden or held up goes on from where it was. */
const LONGEST_FRAME_MS = 100;
const START: Playhead = { step: 0, fraction: 0 };

export interface Playback extends Playhead {
  readonly playing: boolean;
  /** Plays or pauses. At the end it plays again from the start. */
  toggle(): void;
  seek(step: number): void;
}

/** Asks for frames only while it plays. */
export function usePlayback(timeline: readonly TimedStep[], playsAtOnce: boolean): Playback {
  const [state, setState] = useState({ ...START, playing: playsAtOnce });
  useEffect(() => {
    if (!state.playing) return;
    let before = performance.now() + (state.step === 0 && state.fraction === 0 ? OPENING_MS : 0);
    let frame = requestAnimationFrame(function tick(now) {
      frame = requestAnimationFrame(tick);
      const ms = Math.min(now - before, LONGEST_FRAME_MS);
      if (ms <= 0) return;
      before = now;
      setState((old) => {
        if (!old.playing) return old;
        const next = advance(timeline, old, ms);
        return { ...next, playing: timedStepAfter(timeline, next.step) !== undefined };
      });
    });
    return () => cancelAnimationFrame(frame);
  }, [state.playing, timeline]);
  return {
    ...state,
    toggle: () =>
      setState((old) => ({ ...(timedStepAfter(timeline, old.step) ? old : START), playing: !old.playing })),
    seek: (step) => setState({ step, fraction: 0, playing: false }),
  };
}
