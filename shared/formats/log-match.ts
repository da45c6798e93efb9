import type { XipaiError } from "../base/errors.ts";
import type { Hand } from "../game/hand.ts";
import type { HandResult } from "../game/state.ts";

/** One match of a log, as our engine plays it. */
export interface LogMatch {
  /** Such as "match 61602cb4…, line 12". */
  readonly where: string;
  readonly hand: Hand;
  /** The log states the wall. Otherwise only the tiles that were taken are known. */
  readonly wallGiven?: boolean;
  /** How the log disagrees with the engine, if it does. */
  readonly difference?: string;
}

/** A match that is cut short, malformed or illegal. The error's message says where. */
export interface BrokenMatch {
  readonly error: XipaiError;
}

/** How a log says that a hand ended. */
export interface Ending {
  readonly winner?: number;
  readonly total?: number;
  readonly foul?: string;
  readonly payments: readonly number[];
}

export function endingOf({ win, foul, payments }: HandResult): Ending {
  return { winner: win?.seat, total: win?.total, foul: foul?.code, payments };
}

export function describeEnding({ winner, total, foul, payments }: Ending): string {
  const how = foul
    ? `a foul (${foul})`
    : winner === undefined
      ? "a drawn hand"
      : `player ${winner} wins with ${total}`;
  return `${how}, scores ${payments.join(" ")}`;
}

export function compareEndings(logged: Ending, result: HandResult): string | undefined {
  const [theirs, ours] = [logged, endingOf(result)].map(describeEnding);
  return theirs === ours ? undefined : `the log has ${theirs}; the engine has ${ours}`;
}
