// Why a shuffle cannot be used.
import { reasonsOf } from "../base/wording.ts";
import { formatTiles } from "../tiles/notation.ts";
import type { Tile } from "../tiles/tile.ts";

export const SHUFFLE_REASONS = {
  "duplicate-from-last-hand": () =>
    "this shuffle starts from the tiles of the last hand, but under duplicate rules a wall must not depend on how a table played; use the true random shuffle",
  "duplicate-unmoved-tiles": (
    { tiles, leastCut }: { tiles: readonly Tile[]; leastCut: number },
    name = formatTiles,
  ) =>
    `this cut never moves ${name(tiles)}, so under duplicate rules every seat would be dealt the same known tiles; cut ${leastCut} or more, or use the true random shuffle`,
};

export const { explain } = reasonsOf(SHUFFLE_REASONS);
