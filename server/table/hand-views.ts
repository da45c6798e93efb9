import { at } from "../../shared/base/lists.ts";
import type { HandState } from "../../shared/game/state.ts";
import { type HandView, type OwnView, ownView, seatView, viewWith } from "../../shared/game/view.ts";
import { WINDS } from "../../shared/tiles/tile.ts";

export interface HandViews {
  readonly state: HandState;
  readonly shared: HandView;
  /** By seat. */
  readonly own: readonly OwnView[];
}

/** A move changes a seat or two. The others keep the very objects that they had, which a patch then passes over. */
export function viewsOf(state: HandState, before?: HandViews): HandViews {
  if (before?.state === state) return before;
  const over = state.phase.kind === "over";
  const unchanged = (seat: number): boolean => !over && before?.state.seats[seat] === state.seats[seat];
  const seats = state.seats.map((held, seat) =>
    before && unchanged(seat) ? at(before.shared.seats, seat) : seatView(held, over),
  );
  const own = WINDS.map((seat) => (before && unchanged(seat) ? at(before.own, seat) : ownView(state, seat)));
  return { state, shared: viewWith(state, seats), own };
}
