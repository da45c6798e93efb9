// A hand played on from one of its moments, by one person and three bots. It has only the engine, and no clock.
import { at } from "../../../shared/base/lists.ts";
import { applyAction, resolveClaims } from "../../../shared/game/engine.ts";
import { eventsOf, type HandEvent } from "../../../shared/game/hand-events.ts";
import { awaitedSeats } from "../../../shared/game/legal.ts";
import type { Moment } from "../../../shared/game/moments.ts";
import type { Action } from "../../../shared/game/move.ts";
import type { HandState } from "../../../shared/game/state.ts";
import type { Wind } from "../../../shared/tiles/tile.ts";

export interface PracticeState {
  readonly state: HandState;
  /** What led to it. */
  readonly events: readonly HandEvent[];
  /** Counts the changes since the start. */
  readonly changes: number;
}

/** Nothing is left to play at a hand's end, so from there it goes back to the seat's last move. */
export function startingStep(moments: readonly Moment[], step: number, seat: Wind): number {
  if (step < moments.length - 1) return step;
  const hasChosen = ({ actions }: Moment): boolean =>
    actions.some((action) => action.seat === seat && action.by !== "outranked" && action.move.type !== "win");
  return Math.max(0, moments.findLastIndex(hasChosen));
}

/** From here on every flower is replaced, whatever its player did with it in the real hand. */
export function startAt(moments: readonly Moment[], step: number): PracticeState {
  const { state } = at(moments, step);
  const { tiles, dice } = state.wall;
  return { state: { ...state, wall: { tiles, dice } }, events: [], changes: 0 };
}

/** The person answers a discard first, so that they get their choice whatever the bots would claim. */
export function seatToMove({ state }: PracticeState, own: Wind): Wind | undefined {
  const awaited = awaitedSeats(state);
  return awaited.includes(own) ? own : awaited[0];
}

/** With no action, the claims are resolved. */
export function playOn({ state, changes }: PracticeState, action?: Action): PracticeState {
  const after = action ? applyAction(state, action) : resolveClaims(state);
  return { state: after, events: eventsOf(state, action, after), changes: changes + 1 };
}
