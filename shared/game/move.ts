import { formatTile, parseTile } from "../tiles/notation.ts";
import type { Tile, Wind } from "../tiles/tile.ts";
import { refusal } from "./reasons.ts";

export const TILE_MOVES = ["discard", "chow", "concealed-kong", "added-kong"] as const;
export const PLAIN_MOVES = ["pung", "kong", "win", "pass"] as const;

/** A chow names its lowest tile. The other claims are for the tile on offer, so they name none. */
export type Move =
  | { readonly type: (typeof TILE_MOVES)[number]; readonly tile: Tile }
  | { readonly type: (typeof PLAIN_MOVES)[number]; readonly tile?: undefined };

export interface Action {
  readonly seat: Wind;
  readonly move: Move;
}

export const PASS: Move = { type: "pass" };
export const WIN: Move = { type: "win" };

const SEAT_LETTERS = "ESWN";

export function sameMove(a: Move, b: Move): boolean {
  return a.type === b.type && a.tile === b.tile;
}

export function formatMove({ type, tile }: Move): string {
  return tile === undefined ? type : `${type} ${formatTile(tile)}`;
}

/** As records hold it: `E discard 5p`, `W pung`. */
export function formatAction({ seat, move }: Action): string {
  return `${SEAT_LETTERS[seat]} ${formatMove(move)}`;
}

export function parseAction(text: string): Action {
  const [, letter, word, tile] = /^([ESWN]) ([a-z-]+)(?: (\d[mpszf]))?$/.exec(text) ?? [];
  const seat = SEAT_LETTERS.indexOf(letter ?? "") as Wind;
  const withTile = TILE_MOVES.find((type) => type === word);
  const plain = PLAIN_MOVES.find((type) => type === word);
  if (withTile && tile) return { seat, move: { type: withTile, tile: parseTile(tile) } };
  if (plain && !tile) return { seat, move: { type: plain } };
  throw refusal("bad-record", "not-an-action", { text: text.slice(0, 40) });
}
