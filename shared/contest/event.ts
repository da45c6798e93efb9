// How the people of an event rank.
import { sum } from "../base/lists.ts";
import { rank } from "./ranking.ts";
import type { TableScores } from "./round-scores.ts";

export interface Tally {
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
  /** They played no hand of some round. */
  readonly absent?: true;
  /** Which, from 1. */
  readonly absentRounds?: readonly number[];
  /** In all. */
  readonly penalty?: Tally;
}

export interface ScoredRound {
  readonly tables: readonly Pick<TableScores, "results">[];
  /** Those who are absent from it unless they have a seat. */
  readonly leftOut?: readonly number[];
}

/** `numbers` lists the people, and settles who is listed first among equals. */
export function eventStandings(
  numbers: readonly number[],
  rounds: readonly ScoredRound[],
  penalties: readonly (Tally & { readonly number: number })[] = [],
): EventStanding[] {
  const byRound = rounds.map(({ tables }) => byNumber(tables.flatMap(({ results }) => results)));
  const finesOf = byNumber(penalties);
  const rows = numbers.map((number): Omit<EventStanding, "place"> => {
    const own = byRound.map((results) => results.get(number) ?? []);
    const absentRounds = own.flatMap((results, index) => {
      const absent =
        results.length > 0 ? results.every(({ absent }) => absent) : rounds[index]?.leftOut?.includes(number);
      return absent ? index + 1 : [];
    });
    const fined = finesOf.get(number) ?? [];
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

const totalOf = (parts: readonly Tally[]): Tally => ({
  points: sum(parts.map(({ points }) => points)),
  score: sum(parts.map(({ score }) => score)),
});

function byNumber<Item extends { readonly number: number }>(items: readonly Item[]): Map<number, Item[]> {
  const groups = new Map<number, Item[]>();
  for (const item of items) groups.set(item.number, [...(groups.get(item.number) ?? []), item]);
  return groups;
}
