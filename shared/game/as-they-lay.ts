import { at } from "../base/lists.ts";
import { meldTiles } from "../tiles/meld.ts";
import type { Tile } from "../tiles/tile.ts";
import { withoutFlowers } from "../wall/piles.ts";
import { step } from "./engine.ts";
import { type Deal, firstState, type Hand } from "./hand.ts";
import { placesLeft } from "./live-wall.ts";
import type { HandState } from "./state.ts";

export const lastState = (hand: Deal & Pick<Hand, "actions">): HandState =>
  hand.actions.reduce(step, firstState(hand));

/**
 * The 136 tiles as a hand left them: each seat's concealed tiles, melds and discards, from East, and then the rest of
 * the wall. Stored walls start from this, so it never changes.
 */
export function asTheyLay({ seats, wall, progress }: HandState): Tile[] {
  return withoutFlowers([
    ...seats.flatMap(({ concealed, melds, discards }) => [
      ...concealed,
      ...melds.flatMap(meldTiles),
      ...discards,
    ]),
    ...placesLeft(progress).map((place) => at(wall.tiles, place)),
  ]);
}
