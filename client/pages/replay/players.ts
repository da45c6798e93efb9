// Follows one player through the hands of a replay.
import { at } from "../../../shared/base/lists.ts";
import { playerAt, seatOf } from "../../../shared/game/match.ts";
import type { ListedHand, ListedPlayer, Seating } from "../../../shared/review/players.ts";
import type { Wind } from "../../../shared/tiles/tile.ts";

const seatingIn = ({ seatings }: ListedPlayer, hand: number): Seating | undefined =>
  seatings.find((seating) => seating.hand === hand);

export function playerOf(players: readonly ListedPlayer[], { hand, seat }: Seating): ListedPlayer {
  return at(
    players,
    players.findIndex((player) => seatingIn(player, hand)?.seat === seat),
  );
}

/** The player's seat in a hand. If they did not play it: their place in that game or, failing that, their first seat. */
export function seatFor(hands: readonly ListedHand[], player: ListedPlayer, hand: number): Wind {
  const own = seatingIn(player, hand);
  if (own) return own.seat;
  const { game, handNumber } = at(hands, hand - 1);
  const inGame = player.seatings.find((seating) => game && at(hands, seating.hand - 1).game === game);
  if (!inGame) return at(player.seatings, 0).seat;
  return seatOf(playerAt(inGame.seat, at(hands, inGame.hand - 1).handNumber), handNumber);
}

/** In this hand if they played it, and otherwise in their first. */
export const seatingNear = (player: ListedPlayer, hand: number): Seating =>
  seatingIn(player, hand) ?? at(player.seatings, 0);
