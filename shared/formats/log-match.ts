import type { Explanation, XipaiError } from "../base/errors.ts";
import type { Hand } from "../game/hand.ts";
import type { HandResult } from "../game/state.ts";
import { describeEnding, type Ending, endingOf } from "./ending.ts";
import type { Place } from "./place.ts";
import { explain } from "./reasons.ts";

/** One match of a log, as our engine plays it. */
export interface LogMatch {
  readonly where: Place;
  readonly hand: Hand;
  /** The log states the wall. Otherwise only the tiles that were taken are known. */
  readonly wallGiven?: boolean;
  /** How the log disagrees with the engine, if it does. */
  readonly difference?: Explanation;
}

/** A match that is cut short, malformed or illegal. The error's message says where. */
export interface BrokenMatch {
  readonly error: XipaiError;
}

export function compareEndings(logged: Ending, result: HandResult): Explanation | undefined {
  const played = endingOf(result);
  return describeEnding(logged) === describeEnding(played)
    ? undefined
    : explain("other-ending", { logged, played });
}
