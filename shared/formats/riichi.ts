// What the readers of Tenhou's and Mahjong Soul's records share.
import { ascending } from "../base/lists.ts";
import { seatAfter } from "../game/state.ts";
import { type Tile, WINDS, type Wind } from "../tiles/tile.ts";
import { DEAL_ORDER } from "../wall/deal.ts";
import type { FileFormat } from "./format.ts";
import type { Place } from "./place.ts";
import { refusal } from "./reasons.ts";

/** The wall of one hand, in the order dealt. */
export interface RiichiWall {
  readonly format: FileFormat;
  readonly where: Place;
  readonly tiles: readonly Tile[];
  readonly identity: string;
}

/** `dealt` are the tiles that the deal takes, in order, and `hands` are by the platform's seats, in any order. */
export function checkDeal(
  dealt: readonly number[],
  dealer: Wind,
  hands: readonly (readonly number[])[],
): void {
  const sorted = (tiles: readonly number[] = []): string => tiles.toSorted(ascending).join();
  for (const turn of WINDS) {
    const seat = seatAfter(dealer, turn);
    const due = dealt.filter((_, place) => DEAL_ORDER[place] === turn);
    if (sorted(due) !== sorted(hands[seat])) throw refusal("bad-record", "deal-not-from-wall", { seat });
  }
}
