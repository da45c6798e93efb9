import { XipaiError } from "../base/errors.ts";
import { at, range } from "../base/lists.ts";
import { dealHand } from "../game/draw.ts";
import { statesFrom } from "../game/engine.ts";
import { UNKNOWN } from "../game/live-wall.ts";
import { prevalentWind } from "../game/match.ts";
import type { Action } from "../game/move.ts";
import { parseAction } from "../game/move.ts";
import { type GameRecord, readResult } from "../game/record.ts";
import { endWith, type HandResult, type HandState } from "../game/state.ts";
import { parseTiles } from "../tiles/notation.ts";
import { type Tile, WINDS, type Wind } from "../tiles/tile.ts";
import { PILE_SIZE } from "../wall/piles.ts";

export const DEALT_TILES = 13;
const FOUL_PAYMENT = 10;

export interface Board {
  /** 136 tiles. One from a log has UNKNOWN wherever the log shows none. */
  readonly wall: readonly Tile[];
  readonly prevalent: Wind;
}

/** One hand under the competition's rules, from a log or from our own referee. */
export interface DuplicateHand extends Board {
  readonly actions: readonly Action[];
  readonly result: HandResult;
}

export function dealBoard({ wall, prevalent }: Board): HandState {
  return dealHand({ wall: { tiles: wall, dice: [] }, prevalent, scoring: "competition", duplicate: true });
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

/** Every state that a table would have shown. */
export function statesOf(hand: DuplicateHand): HandState[] {
  const { actions, result } = hand;
  if (!result.foul) return statesFrom(dealBoard(hand), actions);
  const states = statesFrom(dealPadded(hand), actions).filter(({ phase }) => phase.kind !== "over");
  const { phase } = at(states, states.length - 1);
  if (!result.foul.onDraw && phase.kind === "turn" && phase.drawn !== undefined && states.length > 1)
    states.pop();
  const dealt = dealtTiles(hand.wall).every(isWhole);
  return dealt ? [...states, endWith(at(states, states.length - 1), result)] : [];
}

/** A foul can come before a draw that the log then never shows, but that the engine would make. */
export function dealPadded({ wall, prevalent }: Board): HandState {
  return dealBoard({ wall: wall.map((tile) => Math.max(0, tile)), prevalent });
}

export function duplicateHandsOf({ rules, hands }: GameRecord): DuplicateHand[] {
  if (!rules.duplicate)
    throw new XipaiError("bad-input", "The competition's format holds only games under duplicate rules.");
  return hands.map(({ number, wall, actions, result }) => ({
    wall: parseTiles(wall.tiles),
    prevalent: prevalentWind(number),
    actions: actions.map(parseAction),
    result: readResult(result),
  }));
}
