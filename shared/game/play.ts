// Plays a hand from its deal to its end, with no clock.
import { at } from "../base/lists.ts";
import type { Wind } from "../tiles/tile.ts";
import type { WallOrigin } from "../wall/origin.ts";
import { lastState } from "./as-they-lay.ts";
import { step } from "./engine.ts";
import type { Actor, Deal, Hand, HandAction } from "./hand.ts";
import { awaitedSeats } from "./legal.ts";
import type { Move } from "./move.ts";
import type { HandState } from "./state.ts";

/** With the actions taken so far, if it has begun. */
type Unfinished<Origin extends WallOrigin> = Deal<Origin> & { readonly actions?: readonly HandAction[] };

function* decisions<Origin extends WallOrigin>(
  deal: Unfinished<Origin>,
  by: Actor,
): Generator<[HandState, Wind], Hand<Origin>, Move> {
  const actions = [...(deal.actions ?? [])];
  let state = lastState({ ...deal, actions });
  while (state.phase.kind !== "over") {
    const seat = at(awaitedSeats(state), 0);
    const action = { seat, move: yield [state, seat], by };
    actions.push(action);
    state = step(state, action);
  }
  return { ...deal, actions, result: state.phase.result };
}

/** `choose` sees the whole state. A bot must be given only its seat's view of it. */
export function playHand<Origin extends WallOrigin>(
  deal: Unfinished<Origin>,
  choose: (state: HandState, seat: Wind) => Move,
  by: Actor = "bot",
): Hand<Origin> {
  const play = decisions(deal, by);
  let next = play.next();
  while (!next.done) next = play.next(choose(...next.value));
  return next.value;
}

/** The same, for bots whose network answers only by a promise. */
export async function playHandAsync(
  deal: Deal,
  choose: (state: HandState, seat: Wind) => Move | Promise<Move>,
): Promise<Hand> {
  const play = decisions(deal, "bot");
  let next = play.next();
  while (!next.done) next = play.next(await choose(...next.value));
  return next.value;
}
