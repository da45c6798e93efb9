// Hands under the competition's rules, in which each seat takes its tiles from one pile.
import { range } from "../base/lists.ts";
import { type Tile, WINDS, type Wind } from "../tiles/tile.ts";
import { PILE_SIZE } from "../wall/piles.ts";
import { type Deal, UNNAMED_SEATS } from "./hand.ts";
import { UNKNOWN } from "./live-wall.ts";
import { RULES_VERSION } from "./rules.ts";
import type { HandResult } from "./state.ts";

export const DEALT_TILES = 13;
const FOUL_PAYMENT = 10;

/** `tiles` are 136. From a log they are UNKNOWN wherever it shows none. */
export function duplicateDeal(tiles: readonly Tile[], prevalent: Wind, kind: "seeded" | "imported"): Deal {
  return {
    rules: { version: RULES_VERSION, prevalent, scoring: "standard", duplicate: true },
    seats: UNNAMED_SEATS,
    wall: { tiles, dice: [], origin: { kind } },
  };
}

/** By seat, in the order in which they are taken. */
export function dealtTiles(wall: readonly Tile[]): Tile[][] {
  return WINDS.map((seat) =>
    wall.slice(PILE_SIZE * (seat + 1) - DEALT_TILES, PILE_SIZE * (seat + 1)).reverse(),
  );
}

/** The wall that gives each seat these tiles, in this order. */
export function wallFrom(taken: readonly (readonly Tile[])[]): Tile[] {
  return taken.flatMap((tiles) => range(PILE_SIZE).map((place) => tiles[PILE_SIZE - 1 - place] ?? UNKNOWN));
}

export const isWhole = (wall: readonly Tile[]): boolean => !wall.includes(UNKNOWN);

export function foulResult(seat: Wind, code: string, onDraw: boolean): HandResult {
  return {
    foul: { seat, code, onDraw },
    payments: WINDS.map((other) => (other === seat ? -3 * FOUL_PAYMENT : FOUL_PAYMENT)),
  };
}
