// Who is who through the hands of a replay.
import { at } from "../../../shared/base/lists.ts";
import type { Participant } from "../../../shared/game/hand.ts";
import { playerAt, seatOf } from "../../../shared/game/match.ts";
import { WINDS, type Wind } from "../../../shared/tiles/tile.ts";
import type { ReplayItem } from "./sources.tsx";

/** One seat of one of a replay's hands, which are numbered from 1. */
export interface Seating {
  readonly hand: number;
  readonly seat: Wind;
}

export interface ReplayPlayer extends Participant {
  /** Tells apart those with no name, or with a neighbour's: the place at the table in a game, or else the seat. */
  readonly place?: number;
  readonly seatings: Seating[];
}

/** In the order in which they first sit down. Whoever takes over a place in a game is another player. */
export function playersIn(hands: readonly ReplayItem[]): ReplayPlayer[] {
  const sharedNames = new Set(
    hands.flatMap(({ hand: { seats } }) =>
      seats.map(({ name }) => name).filter((name, seat, names) => names.indexOf(name) < seat),
    ),
  ).add("");
  const players = new Map<string, ReplayPlayer>();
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

export const seatingIn = ({ seatings }: ReplayPlayer, hand: number): Seating | undefined =>
  seatings.find((seating) => seating.hand === hand);

export function playerOf(players: readonly ReplayPlayer[], { hand, seat }: Seating): ReplayPlayer {
  return at(
    players,
    players.findIndex((player) => seatingIn(player, hand)?.seat === seat),
  );
}

/** The player's seat in a hand. If they did not play it: their place in that game or, failing that, their first seat. */
export function seatFor(hands: readonly ReplayItem[], player: ReplayPlayer, hand: number): Wind {
  const own = seatingIn(player, hand);
  if (own) return own.seat;
  const { game, handNumber } = at(hands, hand - 1);
  const inGame = player.seatings.find((seating) => game && at(hands, seating.hand - 1).game === game);
  if (!inGame) return at(player.seatings, 0).seat;
  return seatOf(playerAt(inGame.seat, at(hands, inGame.hand - 1).handNumber), handNumber);
}

/** In this hand if they played it, and otherwise in their first. */
export const seatingNear = (player: ReplayPlayer, hand: number): Seating =>
  seatingIn(player, hand) ?? at(player.seatings, 0);
