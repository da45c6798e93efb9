// A club night: who sits where, and how people rank.

import { at, range, sum } from "../base/lists.ts";
import { PLAYERS, seatOf, sharePrizes, TABLE_POINTS, totalScores } from "../game/match.ts";
import { seatTables } from "./pairing.ts";
import { rank } from "./ranking.ts";

/** By player at the table: that person's number in the event, or null for a bot. */
export type Lineup = readonly (number | null)[];

export interface PlayedTable {
  readonly lineup: Lineup;
  /** By hand and seat, for the hands that may be seen. */
  readonly payments: readonly (readonly number[])[];
}

/** By player at the table. */
export interface TableScores {
  readonly scores: readonly number[];
  readonly points: readonly number[];
}

export interface EventStanding {
  readonly number: number;
  readonly place: number;
  readonly points: number;
  readonly score: number;
  /** Table points in each round, or null for one that was missed. */
  readonly rounds: readonly (number | null)[];
}

const MOST_POINTS = 4;

/** People are spread evenly, and bots take what is left. A duplicate round needs a second table to compare with. */
export function lineUp(
  ranked: readonly number[],
  earlier: readonly (readonly PlayedTable[])[],
  duplicate: boolean,
): Lineup[] {
  const count = Math.max(Math.ceil(ranked.length / 4), duplicate ? 2 : 1);
  const sizes = range(count).map((table) => Math.ceil((ranked.length - table) / count));
  const met = earlier.flat().map(({ lineup }) => lineup.filter((number) => number !== null));
  const tables = seatTables(
    ranked,
    sizes.filter((size) => size > 0),
    met,
  );
  // The same chairs at every table, so that people are compared with people; and others each round.
  return sizes.map((_, table) =>
    PLAYERS.map((player) => tables[table]?.[(player + earlier.length) % 4] ?? null),
  );
}

/** The tables of one round, as they stand. */
export function scoreRound(tables: readonly PlayedTable[], duplicate: boolean): TableScores[] {
  return tables.map((table) => {
    const scores = totalScores(table.payments);
    if (table.payments.length === 0) return { scores, points: [0, 0, 0, 0] };
    return {
      scores,
      points: duplicate ? againstSameSeat(table, tables) : sharePrizes(scores, TABLE_POINTS),
    };
  });
}

/** On each board a seat beats, ties or loses to the same seat at each other table. Winning all of these earns 4. */
function againstSameSeat(table: PlayedTable, tables: readonly PlayedTable[]): number[] {
  return PLAYERS.map((player) => {
    let [won, compared] = [0, 0];
    table.payments.forEach((paid, hand) => {
      const seat = seatOf(player, hand + 1);
      for (const other of tables) {
        const theirs = other.payments[hand]?.[seat];
        if (other === table || theirs === undefined) continue;
        won += (Math.sign(at(paid, seat) - theirs) + 1) / 2;
        compared++;
      }
    });
    return MOST_POINTS * (compared > 0 ? won / compared : 0.5);
  });
}

/** `numbers` lists the people, and settles who is listed first among equals. */
export function eventStandings(
  numbers: readonly number[],
  rounds: readonly (readonly (PlayedTable & TableScores)[])[],
): EventStanding[] {
  return rank(
    numbers.map((number) => {
      const results = rounds.map((tables) => {
        const table = tables.find(({ lineup }) => lineup.includes(number));
        const player = table?.lineup.indexOf(number) ?? 0;
        return table && { points: at(table.points, player), score: at(table.scores, player) };
      });
      const total = (field: "points" | "score"): number => sum(results.map((result) => result?.[field] ?? 0));
      return {
        number,
        points: total("points"),
        score: total("score"),
        rounds: results.map((result) => result?.points ?? null),
      };
    }),
  );
}
