// Why a hand cannot be scored, and how a typed one was read.
import { reasonsOf } from "../base/wording.ts";
import type { MeldKind } from "../tiles/meld.ts";
import { formatTiles } from "../tiles/notation.ts";
import { EAST, type Tile } from "../tiles/tile.ts";
import { HONOR_LETTERS } from "../tiles/tile-names.ts";

const impossible = (why: string): string => `That hand is impossible: ${why}.`;

export const fourOf = (tile: Tile): string => formatTiles([tile, tile, tile, tile]);
/** For the other notation, in which our 5z and 7z would change places. */
export const fourLettered = (tile: Tile): string => HONOR_LETTERS[tile - EAST]?.repeat(4) ?? fourOf(tile);

const SITUATION = {
  prevalent: "the prevalent wind",
  seat: "the seat wind",
  selfDrawn: "whether it was self-drawn",
  lastOfKind: "whether it won on the last tile of its kind",
  lastOfWall: "whether it won on the last tile of the wall",
  kongWin: "whether it won by a kong",
  flowers: "the number of flowers",
};

export const HAND_REASONS = {
  "second-plus": () => "Only the winning tile takes a + before it.",
  "lone-bracket": () => "A bracket has no partner.",
  "set-digit": ({ tiles, digit }: { tiles: readonly Tile[]; digit: number }, name = formatTiles) =>
    `The set ${name(tiles)} cannot take the digit ${digit}: a claimed set takes 1 to 3, and an added kong 5 to 7.`,
  "third-bar": () => "A hand has two | at most: HAND|SITUATION|FLOWERS.",
  "not-a-situation": ({ text }: { text: string }) =>
    `${JSON.stringify(text)} is not a situation. Write the prevalent and seat winds, then 0 or 1 for self-drawn, last of its kind, last of the wall and kong win: EE0000.`,
  "not-flowers": ({ text }: { text: string }) =>
    `${JSON.stringify(text)} is not flowers. Write a count from 0 to 8, or different letters from a to h.`,
  "two-situations": ({ field }: { field: keyof typeof SITUATION }) =>
    `The hand's text after | and the options given with it disagree on ${SITUATION[field]}. Give it in one place.`,
  "read-as-melded-kong": ({ tile }: { tile: Tile }) =>
    `[${fourOf(tile)}] was read as a melded kong. For a concealed kong, as GB-Mahjong and tziakcha mean it, write (${fourOf(tile)}).`,
  "read-as-concealed-kong": ({ tile }: { tile: Tile }) =>
    `[${fourLettered(tile)}] was read as a concealed kong, since the hand is in the notation of GB-Mahjong and tziakcha. For a melded kong, write [${fourLettered(tile)},1].`,
  "read-as-white-first": () =>
    "5z was read as White Dragon and 7z as Red Dragon. If yours are the other way round, as summerinsects has them, swap the two, or write C for Red and P for White.",
  "read-as-red-first": () =>
    "5z was read as Red Dragon and 7z as White Dragon, since the hand is in the notation of summerinsects. For the other way round, as Xipai prints them, swap the two, or write C for Red and P for White.",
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
