import { at } from "../base/lists.ts";
import { dealtTiles, isWhole } from "./duplicate.ts";
import { applyAction, resolveClaims } from "./engine.ts";
import { type Deal, firstState, type Hand, type HandAction } from "./hand.ts";
import { eventsOf, type HandEvent } from "./hand-events.ts";
import { endWith, type HandState } from "./state.ts";

/** One thing that a table showed. */
export interface Moment {
  readonly state: HandState;
  /** What led to it. */
  readonly events: readonly HandEvent[];
  /** What was done about it: one seat's turn, or the answers to a claim. */
  readonly actions: HandAction[];
}

/** Every moment of a hand, from the deal on. None, if a foul came before the deal. */
export function momentsOf(hand: Deal & Pick<Hand, "actions"> & Partial<Hand>): Moment[] {
  const { actions, result, wall } = hand;
  if (result?.foul && !dealtTiles(wall.tiles).every(isWhole)) return [];
  const moments: Moment[] = [];
  const latest = (): Moment => at(moments, moments.length - 1);
  const show = (before: HandState | undefined, action: HandAction | undefined, state: HandState): void =>
    void moments.push({ state, events: eventsOf(before, action, state), actions: [] });

  let state = firstState(hand);
  show(undefined, undefined, state);
  for (const action of actions) {
    latest().actions.push(action);
    const applied = applyAction(state, action);
    // An answer to a claim shows nothing until the claims are resolved.
    if (state.phase.kind === "turn") show(state, action, applied);
    state = resolveClaims(applied);
    if (state !== applied) show(applied, undefined, state);
  }
  if (!result?.foul) return moments;

  // The engine has gone on to a draw, or to the end of the wall, which the foul came before.
  const { phase } = state;
  const undrawn = phase.kind === "turn" && phase.drawn !== undefined && !result.foul.onDraw;
  if (moments.length > 1 && (undrawn || phase.kind === "over")) moments.pop();
  show(latest().state, undefined, endWith(latest().state, result));
  return moments;
}
