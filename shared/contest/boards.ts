// One person's boards in a duplicate round, each beside the same seat at the other tables.
import { range } from "../base/lists.ts";
import { PLAYERS, type Player, seatOf } from "../game/match.ts";
import type { Wind } from "../tiles/tile.ts";
import { holderAt } from "./lineup.ts";
import type { PlayedTable } from "./round-scores.ts";

export type Outcome = "won" | "tied" | "lost";

export interface SeatOnBoard {
  /** From 1. */
  readonly table: number;
  /** Null for a bot. */
  readonly holder: number | null;
  readonly payment: number;
}

export interface ComparedBoard extends SeatOnBoard {
  /** From 1, in its round. */
  readonly board: number;
  readonly player: Player;
  readonly seat: Wind;
  /** Only the tables that played it. Each outcome is the compared person's. */
  readonly elsewhere: readonly (SeatOnBoard & { readonly outcome: Outcome })[];
}

const outcomeOf = (lead: number): Outcome => (lead > 0 ? "won" : lead < 0 ? "lost" : "tied");

export function compareBoards(tables: readonly PlayedTable[], number: number): ComparedBoard[] {
  const boards = range(Math.max(0, ...tables.map(({ payments }) => payments.length)), 1);
  return boards.flatMap((board) =>
    PLAYERS.flatMap((player) => {
      const seat = seatOf(player, board);
      const all = tables.flatMap((table, index): SeatOnBoard[] => {
        const payment = table.payments[board - 1]?.[seat];
        return payment === undefined
          ? []
          : [{ table: index + 1, holder: holderAt(table, player, board), payment }];
      });
      const own = all.find(({ holder }) => holder === number);
      if (!own) return [];
      const elsewhere = all
        .filter((other) => other !== own)
        .map((other) => ({ ...other, outcome: outcomeOf(own.payment - other.payment) }));
      return { ...own, board, player, seat, elsewhere };
    }),
  );
}
