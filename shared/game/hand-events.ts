// The one account of what happens in a hand. Hand events are derived from its states, and never stored.
import { at } from "../base/lists.ts";
import type { Meld } from "../tiles/meld.ts";
import { type Tile, WINDS, type Wind } from "../tiles/tile.ts";
import { bestClaim } from "./engine.ts";
import type { WallEnd, WallProgress } from "./live-wall.ts";
import type { Action } from "./move.ts";
import { claimedMeld } from "./placing.ts";
import type { HandResult, HandState, Win } from "./state.ts";
import { type HandView, type OwnView, ownView, viewOf } from "./view.ts";

/** An optional `tile` is told to its own seat alone. */
export type HandEvent =
  /** The table once dealt flowers have been replaced. `flowers` are by seat; of `hands`, a seat is told its own. */
  | (Pick<HandView, "prevalent" | "scoring" | "firstGreenBook" | "dice"> & {
      readonly type: "dealt";
      readonly wall: WallProgress;
      readonly flowers: readonly (readonly Tile[])[];
      readonly hands: readonly OwnView[];
    })
  | { readonly type: "drew"; readonly seat: Wind; readonly end: WallEnd; readonly tile?: Tile }
  /** Taken from the wall and set aside. Another tile follows from the back. */
  | { readonly type: "flower"; readonly seat: Wind; readonly end: WallEnd; readonly tile: Tile }
  | { readonly type: "discarded"; readonly seat: Wind; readonly tile: Tile; readonly wasDrawn: boolean }
  | { readonly type: "concealed-kong"; readonly seat: Wind; readonly tile?: Tile }
  | { readonly type: "added-kong"; readonly seat: Wind; readonly tile: Tile }
  | {
      readonly type: "claimed";
      readonly seat: Wind;
      readonly from: Wind;
      readonly tile: Tile;
      readonly meld: Meld;
    }
  | (Win & { readonly type: "won" })
  /** Always the last. All hands are turned up. */
  | { readonly type: "ended"; readonly result: HandResult; readonly hands: readonly OwnView[] };

const handsOf = (state: HandState): OwnView[] => WINDS.map((seat) => ownView(state, seat));

/**
 * All that happened between two states, in order. There is no state before the deal, and no action when claims are
 * resolved after their pause. An answer to a claim is no event, since nobody may know that it was owed.
 */
export function eventsOf(
  before: HandState | undefined,
  action: Action | undefined,
  after: HandState,
): HandEvent[] {
  if (!before) {
    const { prevalent, scoring, firstGreenBook, dice, wall, seats } = viewOf(after);
    const flowers = seats.map((held) => held.flowers);
    return [
      { type: "dealt", prevalent, scoring, firstGreenBook, dice, wall, flowers, hands: handsOf(after) },
    ];
  }
  const [was, is] = [before.phase, after.phase];
  const events: HandEvent[] = [];
  let kong = was.kind === "claims" && was.fromKong;

  if (was.kind === "turn" && action?.move.tile !== undefined) {
    const [{ seat }, { type, tile }] = [action, action.move];
    if (type === "discard") events.push({ type: "discarded", seat, tile, wasDrawn: tile === was.drawn });
    else if (type !== "chow") events.push({ type, seat, tile });
    kong = type !== "discard";
  }
  if (was.kind === "claims" && is.kind === "turn") {
    const best = bestClaim(action ? { ...was, answers: was.answers.with(action.seat, action.move) } : was);
    if (best) {
      const meld = claimedMeld(best.move, was.tile);
      events.push({ type: "claimed", seat: best.seat, from: was.seat, tile: was.tile, meld });
      kong = meld.kind === "kong";
    }
  }
  if (is.kind === "turn" && after.progress !== before.progress) {
    const { seat, drawn } = is;
    let end: WallEnd = kong ? "back" : "front";
    for (const tile of at(after.seats, seat).flowers.slice(at(before.seats, seat).flowers.length)) {
      events.push({ type: "flower", seat, end, tile });
      end = "back";
    }
    events.push({ type: "drew", seat, end, tile: drawn });
  }
  if (is.kind === "over") {
    if (is.result.win) events.push({ type: "won", ...is.result.win });
    events.push({ type: "ended", result: is.result, hands: handsOf(after) });
  }
  return events;
}

/** An event as a seat may know it or, with no seat, a spectator. Each type is listed, so a new one cannot slip out. */
export function eventFor(event: HandEvent, viewer?: Wind): HandEvent {
  switch (event.type) {
    case "dealt":
      return { ...event, hands: event.hands.filter(({ seat }) => seat === viewer) };
    case "drew":
      return event.seat === viewer ? event : { type: event.type, seat: event.seat, end: event.end };
    case "concealed-kong":
      return event.seat === viewer ? event : { type: event.type, seat: event.seat };
    case "flower":
    case "discarded":
    case "added-kong":
    case "claimed":
    case "won":
    case "ended":
      return event;
  }
}

/** Whether `eventFor` tells this seat more than it tells a spectator. */
export function hasSecretFor(event: HandEvent, seat: Wind): boolean {
  return (
    event.type === "dealt" ||
    ((event.type === "drew" || event.type === "concealed-kong") && event.seat === seat)
  );
}
