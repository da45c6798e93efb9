// Why a hand cannot be scored.
import { reasonsOf } from "../base/wording.ts";
import type { MeldKind } from "../tiles/meld.ts";
import { formatTiles } from "../tiles/notation.ts";
import type { Tile } from "../tiles/tile.ts";

const impossible = (why: string): string => `That hand is impossible: ${why}.`;

export const HAND_REASONS = {
  "second-plus": () => "Only the winning tile takes a + before it.",
  "lone-bracket": () => "A bracket has no partner.",
  "no-winning-tile": () => impossible("it has no winning tile"),
  "flowers-in-hand": () => impossible("flowers are set aside, so leave them out"),
  "flowers-in-win": () => impossible("flowers are set aside, so give only their number"),
  "hand-size": ({ count }: { count: number }) =>
    impossible(`it has ${count} tiles (a kong counts as three) and needs 13 or 14`),
  "winning-hand-size": ({ count }: { count: number }) =>
    impossible(`it has ${count} tiles with the winning one (a kong counts as three) and needs 14`),
  "too-many-copies": (
    { tile, count, withSeen }: { tile: Tile; count: number; withSeen: boolean },
    name = formatTiles,
  ) =>
    impossible(
      `${withSeen ? "with the tiles seen, " : ""}it has ${count} copies of ${name([tile])} and only four exist`,
    ),
  /** Without a `kind`, any claimed set would have done. */
  "not-a-set": ({ tiles, kind }: { tiles: readonly Tile[]; kind?: MeldKind }, name = formatTiles) =>
    impossible(
      `${name(tiles) || "an empty set"} is not a ${kind?.replace("-", " ") ?? "chow, pung or kong"}`,
    ),
  "replacement-without-kong": () => impossible("a replacement tile needs a kong"),
  "robbed-tile-held": ({ tile }: { tile: Tile }, name = formatTiles) =>
    impossible(`a robbed kong has all four ${name([tile])}, yet it holds another`),
  "robbed-after-last-tile": () => impossible("no kong can be declared, or robbed, once the wall is empty"),
  "last-copy-held": ({ tile }: { tile: Tile }, name = formatTiles) =>
    impossible(`the other three ${name([tile])} cannot all be on show while it conceals one`),
};

export const { explain, refusal } = reasonsOf(HAND_REASONS);
