import { at } from "../base/lists.ts";
import { type Move, PASS } from "../game/move.ts";
import { heldTiles, type PlayerView } from "../game/view.ts";
import { isFlower } from "../tiles/tile.ts";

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
