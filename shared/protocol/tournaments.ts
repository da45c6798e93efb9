// Tournaments between bots, as the API gives them. They are run from the command line alone.
import { at } from "../base/lists.ts";
import type { BoardSummary, Seating, TournamentRow } from "../contest/tournament.ts";
import { duplicateDeal } from "../game/duplicate.ts";
import type { Hand } from "../game/hand.ts";
import { formatAction, parseAction } from "../game/move.ts";
import type { ResultRecord } from "../game/record.ts";
import { readResult, recordResult } from "../game/recording.ts";
import type { HandResult } from "../game/state.ts";
import { parseTiles } from "../tiles/notation.ts";
import type { Wind } from "../tiles/tile.ts";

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

/** One wall at one table, with a hand for each seating. */
export interface TournamentBoard {
  /** Those at the table, whom the seatings count from 0. */
  readonly names: readonly string[];
  readonly prevalent: Wind;
  readonly tiles: string;
  readonly hands: readonly {
    readonly seating: Seating;
    readonly actions: readonly string[];
    readonly result: ResultRecord & Pick<HandResult, "foul">;
  }[];
}

export function recordSeatings(
  hands: readonly Hand[],
  seatings: readonly Seating[],
): TournamentBoard["hands"] {
  return hands.map(({ actions, result }, index) => ({
    seating: at(seatings, index),
    actions: actions.map(formatAction),
    result: recordResult(result),
  }));
}

export function readSeatings({ names, tiles, prevalent, hands }: TournamentBoard): Hand[] {
  const deal = duplicateDeal(parseTiles(tiles), prevalent, "seeded");
  return hands.map(({ seating, actions, result }) => ({
    ...deal,
    seats: seating.map((entrant) => ({ name: at(names, entrant) })),
    // Only programs can enter a tournament.
    actions: actions.map((text) => ({ ...parseAction(text), by: "bot" })),
    result: readResult(result),
  }));
}
