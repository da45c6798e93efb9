import { at } from "../base/lists.ts";
import { legalMoves } from "../game/legal.ts";
import { type Move, PASS } from "../game/move.ts";
import type { HandState } from "../game/state.ts";
import { heldTiles, type PlayerView, viewOf } from "../game/view.ts";
import { isFlower, type Wind } from "../tiles/tile.ts";

/** Chooses one of the legal moves, knowing only what its seat may know. */
export type Policy = (view: PlayerView, options: readonly Move[]) => Move;

/** A policy that may take its time, as one in another process does. */
export type Thinker = (view: PlayerView, options: readonly Move[]) => Move | Promise<Move>;

/** Plays for someone who is away or out of time: it takes a win, and otherwise leaves the hand as it is. */
export const standIn: Policy = (view, options) => {
  const win = options.find((move) => move.type === "win");
  if (win) return win;
  if (view.offer) return PASS;
  const tiles = heldTiles(view.own);
  return { type: "discard", tile: at(tiles, tiles.length - 1) };
};

/** The move that needs no thought, if there is one: a win, a flower, or the only choice. */
export function forcedMove(view: PlayerView, options: readonly Move[]): Move | undefined {
  const forced = options.find(({ type, tile }) => type === "win" || (tile !== undefined && isFlower(tile)));
  if (forced) return forced;
  return options.length === 1 || heldTiles(view.own).some(isFlower) ? options.at(-1) : undefined;
}

/** Lets a policy play a whole state, of which it is shown only its own seat's view. */
export function seated<T>(
  think: (view: PlayerView, options: readonly Move[]) => T,
): (state: HandState, seat: Wind) => T {
  return (state, seat) => think(viewOf(state, seat), legalMoves(state, seat));
}
