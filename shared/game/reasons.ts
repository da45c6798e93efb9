// Why the engine cannot play a move.
import { reasonsOf } from "../base/wording.ts";
import { formatTiles } from "../tiles/notation.ts";
import { type Tile, WIND_NAMES, type Wind } from "../tiles/tile.ts";

/** A `Move`. That file refuses text with these reasons, so it cannot be imported here. */
interface NamedMove {
  readonly type: "discard" | "chow" | "pung" | "kong" | "concealed-kong" | "added-kong" | "win" | "pass";
  readonly tile?: Tile;
}

export const PLAY_REASONS = {
  "hand-over": () => "The hand is over.",
  "illegal-move": ({ seat, move: { type, tile } }: { seat: Wind; move: NamedMove }, name = formatTiles) =>
    `${WIND_NAMES[seat]} may not ${type}${tile === undefined ? "" : ` ${name([tile])}`} now.`,
  "not-an-action": ({ text }: { text: string }) => `${JSON.stringify(text)} is not an action.`,
  "draw-not-logged": ({ seat }: { seat: Wind }) =>
    `Player ${seat} is due to draw, but no such draw is logged.`,
  "newer-rules": ({ version }: { version: number }) => `Rules version ${version} needs a newer Xipai.`,
};

export const { refusal } = reasonsOf(PLAY_REASONS);
