// What one seat did in one hand, as far as a profile counts it.
import { at, countWhere } from "../base/lists.ts";
import type { Actor, Hand } from "../game/hand.ts";
import type { Moment } from "../game/moments.ts";
import type { Win } from "../game/state.ts";
import type { Wind } from "../tiles/tile.ts";

export interface HandFacts {
  readonly seat: Wind;
  readonly payment: number;
  /** Only this seat's own. */
  readonly win?: Win;
  /** A robbed kong counts. */
  readonly dealtIn: boolean;
  /** The seat's discards, and one more. */
  readonly turn: number;
  /** Chows, pungs and kongs of a discard. */
  readonly claims: number;
  /** The server made most of its moves, since its person was away or out of time. */
  readonly standIn: boolean;
}

export const STAND_INS: readonly Actor[] = ["stand-in", "timeout"];

/** Whether these actors made more than half of the seat's moves. */
export function mostlyBy({ actions }: Pick<Hand, "actions">, seat: Wind, actors: readonly Actor[]): boolean {
  const own = actions.filter((action) => action.seat === seat && action.by !== "outranked");
  return 2 * countWhere(own, ({ by }) => actors.includes(by)) > own.length;
}

/** `moments` are the hand's. */
export function factsOf(hand: Hand, moments: readonly Moment[], seat: Wind): HandFacts {
  const { win, payments } = hand.result;
  const own = { discarded: 0, claimed: 0 };
  for (const { events } of moments)
    for (const event of events)
      if ((event.type === "discarded" || event.type === "claimed") && event.seat === seat) own[event.type]++;
  return {
    seat,
    payment: at(payments, seat),
    win: win?.seat === seat ? win : undefined,
    dealtIn: win?.from === seat,
    turn: own.discarded + 1,
    claims: own.claimed,
    standIn: mostlyBy(hand, seat, STAND_INS),
  };
}
