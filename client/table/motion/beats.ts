import type { HandEvent } from "../../../shared/game/hand-events.ts";

/** When one event is acted, in milliseconds from the first of those that came with it. */
export interface Beat {
  readonly event: HandEvent;
  readonly start: number;
  readonly duration: number;
}

const DURATIONS: Record<HandEvent["type"], number> = {
  dealt: 0,
  drew: 280,
  flower: 380,
  discarded: 280,
  claimed: 400,
  "concealed-kong": 400,
  "added-kong": 320,
  won: 420,
  ended: 450,
};

/** More than these at once, and the client is late. */
const MOST_EVENTS = 6;

/** One after another. There are none after a jump, which is not acted. `tempo` stretches them all. */
export function beatsOf(events: readonly HandEvent[], tempo: number): Beat[] | undefined {
  if (events.length > MOST_EVENTS || events.some(({ type }) => type === "dealt")) return undefined;
  let end = 0;
  return events.map((event) => {
    const duration = DURATIONS[event.type] * tempo;
    end += duration;
    return { event, start: end - duration, duration };
  });
}
