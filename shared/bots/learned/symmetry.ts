// Swapping the three number suits makes another hand, which is as good a lesson if it scores the same.
import { XipaiError } from "../../base/errors.ts";
import { at } from "../../base/lists.ts";
import { step } from "../../game/engine.ts";
import { firstState, type Hand, type HandAction } from "../../game/hand.ts";
import { isSuited, KINDS, rankOf, SUIT_ORDERS, suitOf, type Tile, tileOf } from "../../tiles/tile.ts";
import { ACTIONS, actionNamed } from "./actions.ts";

/** Where each kind and each action goes. The first permutation changes nothing. */
export const SUIT_PERMUTATIONS = SUIT_ORDERS.map((suits) => {
  const tiles = KINDS.map((tile) => (isSuited(tile) ? tileOf(at(suits, suitOf(tile)), rankOf(tile)) : tile));
  const actions = ACTIONS.map(({ kind, tile }) =>
    actionNamed({ kind, tile: tile === undefined ? tile : tiles[tile] }),
  );
  return { tiles, actions };
});

export function permuteHand(hand: Hand, tiles: readonly Tile[]): Hand {
  const actions = hand.actions.map(
    ({ seat, move, by }): HandAction => ({
      seat,
      by,
      move: move.tile === undefined ? move : { type: move.type, tile: at(tiles, move.tile) },
    }),
  );
  return {
    ...hand,
    wall: { ...hand.wall, tiles: hand.wall.tiles.map((tile) => tiles[tile] ?? tile) },
    actions,
  };
}

/** Whether every move stays legal and every payment the same, as they need not with All Green or Reversible Tiles. */
export function keepsScore(hand: Hand, tiles: readonly Tile[]): boolean {
  const permuted = permuteHand(hand, tiles);
  try {
    const { phase } = permuted.actions.reduce(step, firstState(permuted));
    return (
      phase.kind === "over" &&
      phase.result.payments.every((paid, seat) => paid === hand.result.payments[seat])
    );
  } catch (error) {
    if (error instanceof XipaiError) return false;
    throw error;
  }
}
