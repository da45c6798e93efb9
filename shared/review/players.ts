// Who is who through a list of hands.
import { at } from "../base/lists.ts";
import type { Hand, Participant } from "../game/hand.ts";
import { playerAt } from "../game/match.ts";
import { WINDS, type Wind } from "../tiles/tile.ts";

export interface ListedHand {
  readonly hand: Hand;
  /** Hands of one game share this, and their players change seats by `handNumber`. Absent for a hand by itself. */
  readonly game?: string;
  readonly handNumber: number;
}

/** One seat of one of the hands, which are numbered from 1. */
export interface Seating {
  readonly hand: number;
  readonly seat: Wind;
}

export interface ListedPlayer extends Participant {
  /** Tells apart those with no name, or with a neighbour's: the place at the table in a game, or else the seat. */
  readonly place?: number;
  readonly seatings: Seating[];
}

/** In the order in which they first sit down. Whoever takes over a place in a game is another player. */
export function playersIn(hands: readonly ListedHand[]): ListedPlayer[] {
  const sharedNames = new Set(
    hands.flatMap(({ hand: { seats } }) =>
      seats.map(({ name }) => name).filter((name, seat, names) => names.indexOf(name) < seat),
    ),
  ).add("");
  const players = new Map<string, ListedPlayer>();
  for (const [index, { hand, game, handNumber }] of hands.entries()) {
    for (const seat of WINDS) {
      const { name, bot } = at(hand.seats, seat);
      const chair = game === undefined ? seat : playerAt(seat, handNumber);
      const place = sharedNames.has(name) ? chair : undefined;
      const key = JSON.stringify([name, bot, place]);
      const player = players.get(key) ?? { name, bot, place, seatings: [] };
      players.set(key, player);
      player.seatings.push({ hand: index + 1, seat });
    }
  }
  return [...players.values()];
}
