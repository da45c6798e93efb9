// Tournaments between bots, as the API gives them. They are run from the command line alone.
import { at } from "../base/lists.ts";
import type { DuplicateHand } from "../botzone/duplicate-hand.ts";
import type { BoardSummary, Seating, TournamentRow } from "../contest/tournament.ts";
import { formatAction, parseAction } from "../game/move.ts";
import { type ResultRecord, readResult, recordResult } from "../game/record.ts";
import type { HandResult } from "../game/state.ts";
import { parseTiles } from "../tiles/notation.ts";
import { WINDS } from "../tiles/tile.ts";

export interface TournamentListing {
  readonly id: string;
  readonly title: string;
  readonly startedAt: string;
  readonly entrants: readonly string[];
  readonly rounds: number;
  /** For each table in each round. */
  readonly walls: number;
}

export interface TournamentReport extends TournamentListing {
  readonly finished: boolean;
  readonly standings: readonly TournamentRow[];
  /** The round whose boards follow. */
  readonly round: number;
  readonly boards: readonly (BoardSummary & { readonly tiles: string })[];
}

export interface SeatedHand {
  readonly seating: Seating;
  readonly actions: readonly string[];
  readonly result: ResultRecord & Pick<HandResult, "foul">;
}

export interface BoardRecord {
  /** Those at the table, whom the seatings count from 0. */
  readonly names: readonly string[];
  readonly prevalent: number;
  readonly tiles: string;
  readonly hands: readonly SeatedHand[];
}

export function recordSeatedHand({ actions, result }: DuplicateHand, seating: Seating): SeatedHand {
  return {
    seating,
    actions: actions.map(formatAction),
    result: { ...recordResult(result), foul: result.foul },
  };
}

export function readSeatedHand(
  { tiles, prevalent }: BoardRecord,
  { actions, result }: SeatedHand,
): DuplicateHand {
  return {
    wall: parseTiles(tiles),
    prevalent: at(WINDS, prevalent),
    actions: actions.map(parseAction),
    result: { ...readResult(result), foul: result.foul },
  };
}
