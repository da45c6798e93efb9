// A hand is its wall and its actions. The engine computes everything else from them.

import type { Wind } from "../tiles/tile.ts";
import type { WallFrom, WallOrigin } from "../wall/origin.ts";
import type { Wall } from "../wall/wall.ts";
import { dealHand } from "./draw.ts";
import type { Action } from "./move.ts";
import { engineRules, type HandRules, RULES_VERSION } from "./rules.ts";
import type { HandResult, HandState } from "./state.ts";

/**
 * Who made a move. `timeout`: the seat's clock ran out. `stand-in`: its person was away. `outranked`: nobody, since
 * a better claim left the seat nothing but a pass. `unknown`: the hand's source does not say.
 */
export const ACTORS = ["player", "timeout", "stand-in", "bot", "outranked", "unknown"] as const;
export type Actor = (typeof ACTORS)[number];

export interface HandAction extends Action {
  readonly by: Actor;
  /** Only from another platform: the seat held other tiles than the engine shows, or could no longer win. */
  readonly misshown?: true;
}

export interface Participant {
  /** Empty if the hand's source gives none. */
  readonly name: string;
  readonly bot?: string;
}

/** A hand before its first move. */
export interface Deal<Origin extends WallOrigin = WallOrigin> {
  readonly rules: HandRules;
  /** By seat. */
  readonly seats: readonly Participant[];
  readonly wall: WallFrom<Origin>;
}

/** A finished hand, wherever it was played. */
export interface Hand<Origin extends WallOrigin = WallOrigin> extends Deal<Origin> {
  readonly actions: readonly HandAction[];
  readonly result: HandResult;
}

export const UNNAMED_SEATS: readonly Participant[] = new Array(4).fill({ name: "" });

/** A deal under standard rules, on a wall from a command's seed. */
export function seededDeal(wall: Wall, prevalent: Wind): Deal {
  return {
    rules: { version: RULES_VERSION, prevalent, scoring: "standard" },
    seats: UNNAMED_SEATS,
    wall: { ...wall, origin: { kind: "seeded" } },
  };
}

/** The table as it is dealt. */
export function firstState({ rules, wall, result }: Deal & Partial<Hand>): HandState {
  // A foul can come before a draw that the log then never shows, but that the engine would make.
  const tiles = result?.foul ? wall.tiles.map((tile) => Math.max(0, tile)) : wall.tiles;
  const { dice, keptFlowers } = wall;
  return dealHand({ ...engineRules(rules), wall: { tiles, dice, ...(keptFlowers && { keptFlowers }) } });
}
