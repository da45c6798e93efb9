// The audit's luck, for the hands of one player alone.
import { at } from "../base/lists.ts";
import type { Hand } from "../game/hand.ts";
import { momentsOf } from "../game/moments.ts";
import type { Wind } from "../tiles/tile.ts";
import { type Chance, chancesOf, dealsOf } from "./hand-luck.ts";
import { addChance, judgeLuck, noLuck, type PlayerLuck } from "./luck.ts";

export interface SeatLuck {
  readonly deal: string;
  readonly chances: readonly Chance[];
}

export function seatLuck(hand: Hand, seat: Wind): SeatLuck {
  const moments = momentsOf(hand);
  const dealOnly = hand.actions.length === 0 && !hand.result.foul?.onDraw;
  return {
    deal: at(dealsOf(at(moments, 0)), seat).join(),
    chances: [...chancesOf(moments, dealOnly)].filter((chance) => chance.seat === seat),
  };
}

/** A deal that came again, as on a tournament's board, was only one throw of chance. */
export function luckOver(hands: readonly SeatLuck[]): PlayerLuck {
  const sums = noLuck();
  for (const chances of new Map(hands.map(({ deal, chances }) => [deal, chances])).values())
    for (const chance of chances) addChance(sums, chance);
  return judgeLuck("", sums);
}
