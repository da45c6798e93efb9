// Where a standard deal takes its tiles from.
import { at } from "../base/lists.ts";
import { WINDS, type Wind } from "../tiles/tile.ts";
import type { Wall } from "./wall.ts";

const IN_FOURS = WINDS.flatMap((seat) => [seat, seat, seat, seat]);
/** The seat that takes each tile. */
export const DEAL_ORDER: readonly Wind[] = [...IN_FOURS, ...IN_FOURS, ...IN_FOURS, 0, 1, 2, 3, 0];

/** The first throw picks a seat, which makes the second. Both together count stacks from the right end of its wall. */
export function readDice(dice: readonly number[]): { first: number; second: number; seat: Wind } {
  const first = at(dice, 0) + at(dice, 1);
  return { first, second: at(dice, 2) + at(dice, 3), seat: ((first - 1) % 4) as Wind };
}

export function firstPlaceDealt({ tiles, dice }: Wall): number {
  const { first, second, seat } = readDice(dice);
  const side = (4 - seat) % 4;
  return ((tiles.length / 4) * side + 2 * (first + second)) % tiles.length;
}
