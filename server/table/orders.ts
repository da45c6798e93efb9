import type { Player } from "../../shared/game/match.ts";
import type { Chairs, Occupant } from "./chairs.ts";

export interface Substitute {
  /** Higher for a later order. */
  readonly order: number;
  readonly player: Player;
  /** In the event. */
  readonly number: number | null;
  readonly occupant: Occupant;
}

/** All that an event's hosts want of a table now. It is a state and not a command, so it can be given any number of times. */
export interface TableOrders {
  readonly version: number;
  /** Both in milliseconds since 1970. */
  readonly endsAt?: number;
  readonly pausedAt?: number;
  /** The next hand to end is the last. */
  readonly lastHand?: boolean;
  readonly substitutes: readonly Substitute[];
}

/** Those who are not yet seated. A rated game takes no seat from someone who is at it, since that would rate them last. */
export function substitutesDue({ substitutes }: TableOrders, chairs: Chairs, rated: boolean): Substitute[] {
  return substitutes.filter(
    ({ order, player }) => order > chairs.lastOrder(player) && !(rated && chairs.isConnected(player)),
  );
}

/** Older orders can arrive late. A substitute's name can change within one version. */
export const isNews = (orders: TableOrders, known: TableOrders): boolean =>
  orders.version > known.version ||
  (orders.version === known.version &&
    JSON.stringify(orders.substitutes) !== JSON.stringify(known.substitutes));

export const withoutPerson = (orders: TableOrders, person: string): TableOrders => ({
  ...orders,
  substitutes: orders.substitutes.filter(({ occupant }) => occupant.person !== person),
});
