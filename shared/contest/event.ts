// How the people of an event rank.
import { sum } from "../base/lists.ts";
import { rank } from "./ranking.ts";
import type { TableScores } from "./round-scores.ts";

export interface Deduction {
  /** Table points. */
  readonly points: number;
  readonly score: number;
}

export interface EventStanding {
  readonly number: number;
  readonly place: number;
  /** Both after penalties. */
  readonly points: number;
  readonly score: number;
  /** Table points earned in each round, or null for one without a seat. */
  readonly rounds: readonly (number | null)[];
  /** They were due to play some round, and played no hand of it. */
  readonly absent?: true;
  /** Which, from 1. */
  readonly absentRounds?: readonly number[];
  /** In all. */
  readonly penalty?: Deduction;
}

export interface ScoredRound {
  readonly tables: readonly Pick<TableScores, "results">[];
  /** Those who were entered, and were given no seat since they were not there. */
  readonly leftOut?: readonly number[];
}

/** `numbers` lists the people, and settles who is listed first among equals. */
export function eventStandings(
  numbers: readonly number[],
  rounds: readonly ScoredRound[],
  penalties: readonly (Deduction & { readonly number: number })[] = [],
): EventStanding[] {
  const byRound = rounds.map(({ tables }) => tables.flatMap(({ results }) => results));
  const rows = numbers.map((number): Omit<EventStanding, "place"> => {
    const own = byRound.map((results) => results.filter((result) => result.number === number));
    const absentRounds = own.flatMap((results, index) => {
      const absent =
        results.length > 0 ? results.every(({ absent }) => absent) : rounds[index]?.leftOut?.includes(number);
      return absent ? index + 1 : [];
    });
    const fined = penalties.filter((penalty) => penalty.number === number);
    const [earned, penalty] = [totalOf(own.flat()), totalOf(fined)];
    return {
      number,
      points: earned.points - penalty.points,
      score: earned.score - penalty.score,
      rounds: own.map((results) => (results.length > 0 ? totalOf(results).points : null)),
      ...(absentRounds.length > 0 && { absent: true, absentRounds }),
      ...(fined.length > 0 && { penalty }),
    };
  });
  // A stand-in's score must not lift someone who never came above someone who came and lost.
  const neverCame = ({ absentRounds, rounds }: Omit<EventStanding, "place">): boolean =>
    absentRounds !== undefined &&
    rounds.every((points, index) => points === null || absentRounds.includes(index + 1));
  const keys = rows.map((row) => ({
    row,
    points: row.points,
    score: neverCame(row) ? Number.MIN_SAFE_INTEGER : row.score,
  }));
  return rank(keys).map(({ row, place }) => ({ ...row, place }));
}

const totalOf = (parts: readonly Deduction[]): Deduction => ({
  points: sum(parts.map(({ points }) => points)),
  score: sum(parts.map(({ score }) => score)),
});
