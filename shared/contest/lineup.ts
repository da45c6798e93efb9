// Who holds the seats of an event's table, hand by hand.
import { PLAYERS, type Player } from "../game/match.ts";

/** By player at the table: that person's number in the event, or null for a bot. */
export type Lineup = readonly (number | null)[];

export interface Substitution {
  readonly player: Player;
  /** The newcomer's first hand. */
  readonly fromHand: number;
  readonly number: number | null;
  readonly replaces: number | null;
}

export interface Seated {
  /** As it is now, or was at the end. */
  readonly lineup: Lineup;
  /** Oldest first. */
  readonly substitutions?: readonly Substitution[];
}

/** Hands are numbered from 1. */
export function holderAt({ lineup, substitutions }: Seated, player: Player, hand: number): number | null {
  const next = substitutions?.find((change) => change.player === player && change.fromHand > hand);
  return next ? next.replaces : (lineup[player] ?? null);
}

/** The people who have held that seat, in order. */
export function holdersOf({ lineup, substitutions = [] }: Seated, player: Player): number[] {
  const replaced = substitutions.filter((change) => change.player === player).map(({ replaces }) => replaces);
  return [...new Set([...replaced, lineup[player] ?? null])].filter((number) => number !== null);
}

/** The people who have held any seat. */
export const everyoneAt = ({ lineup, substitutions = [] }: Seated): number[] =>
  [...new Set([...lineup, ...substitutions.map(({ replaces }) => replaces)])].filter(
    (number) => number !== null,
  );

/** Those who have had, or are about to get, any seat in a round but this one. A moment at a table shows its last hand. */
export function seatedElsewhere<
  Table extends Seated & { substitutesDue?: readonly Pick<Substitution, "player" | "number">[] },
>(round: readonly Table[], own: Table, seat: Player): number[] {
  return round.flatMap((table) =>
    PLAYERS.filter((player) => table !== own || player !== seat).flatMap((player) => [
      ...holdersOf(table, player),
      ...(table.substitutesDue ?? []).flatMap((due) => (due.player === player ? (due.number ?? []) : [])),
    ]),
  );
}
