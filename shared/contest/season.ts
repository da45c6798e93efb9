// How people rank over the nights of a season.
import { range, sum } from "../base/lists.ts";
import { nameKey } from "../base/plain-text.ts";
import type { EventStanding } from "./event.ts";
import { rank } from "./ranking.ts";

/** One person's night. Points and score are after penalties. */
export interface NightResult {
  readonly points: number;
  readonly score: number;
  /** In that night's own standings. Absent for someone who played no hand. */
  readonly place?: number;
  /** They were due to play, and played no hand. */
  readonly absent?: true;
  /** It is not among their best, so it is in no total. */
  readonly dropped?: true;
}

export interface NightEntrant {
  readonly name: string;
  readonly person?: string;
  readonly addedByHost?: boolean;
}

export interface NightRow extends NightEntrant {
  readonly result: NightResult;
}

export interface SeasonStanding {
  readonly place: number;
  /** As on their latest night. */
  readonly name: string;
  readonly points: number;
  readonly score: number;
  /** By night, with null for one that they had no part in. */
  readonly nights: readonly (NightResult | null)[];
}

export interface Member {
  readonly person: string;
  readonly name: string;
}

type Nights = SeasonStanding["nights"];

/** Undefined for someone who has only entered. */
export function nightResult(row: EventStanding): NightResult | undefined {
  const { place, points, score, rounds, absent, absentRounds = [], penalty } = row;
  if (rounds.some((earned, index) => earned !== null && !absentRounds.includes(index + 1)))
    return { points, score, place };
  // Their score would be a stand-in's.
  return absent || penalty
    ? { points, score: 0 - (penalty?.score ?? 0), ...(absent && { absent }) }
    : undefined;
}

/** Tells which person an entrant is. One whom the host typed in is the member of that name, if only one has it. */
export function personAmong(members: readonly Member[]): (entrant: NightEntrant) => string | undefined {
  const byName = new Map<string, string | undefined>();
  for (const { name, person } of members)
    byName.set(nameKey(name), byName.has(nameKey(name)) ? undefined : person);
  return ({ name, person, addedByHost }) => person ?? (addedByHost ? byName.get(nameKey(name)) : undefined);
}

/** `nights` are oldest first. With `best`, only so many of the nights that each person played count. */
export function seasonStandings(
  nights: readonly (readonly NightRow[])[],
  members: readonly Member[],
  best?: number,
): (SeasonStanding & { readonly person?: string })[] {
  const personOf = personAmong(members);
  const people = new Map<string, { name: string; person?: string; nights: (NightResult | null)[] }>();
  for (const [night, rows] of nights.entries()) {
    for (const row of rows) {
      const person = personOf(row);
      const key = person ? `person ${person}` : `guest ${nameKey(row.name)}`;
      const own = people.get(key)?.nights ?? nights.map(() => null);
      own[night] = together(own[night], row.result);
      people.set(key, { name: row.name, person, nights: own });
    }
  }
  return rank(
    [...people.values()]
      .filter(({ nights }) => nights.some(counts))
      .map((row) => {
        const nights = withDropped(row.nights, best);
        return { ...row, nights, ...totalOf(nights) };
      }),
  );
}

/** The table points that one person stood at after each night. */
export const runningPoints = (nights: Nights, best?: number): number[] =>
  range(nights.length, 1).map((count) => totalOf(withDropped(nights.slice(0, count), best)).points);

/** Someone can have two entries in one night, such as their own and one that the host typed in. */
function together(first: NightResult | null | undefined, second: NightResult): NightResult {
  if (!first) return second;
  const places = [first, second].flatMap(({ place }) => place ?? []);
  return {
    points: first.points + second.points,
    score: first.score + second.score,
    ...(places.length > 0
      ? { place: Math.min(...places) }
      : (first.absent || second.absent) && { absent: true }),
  };
}

/** A night that was played, or that has a penalty. */
const counts = (night: NightResult | null): night is NightResult =>
  night !== null && (night.place !== undefined || night.points !== 0 || night.score !== 0);

/** Only nights that were played compete, so an absence displaces none, and keeps its penalty. Ties go to the earlier. */
function withDropped(nights: Nights, best = Infinity): Nights {
  const ranked = rank(
    nights.flatMap((night, index) => (night?.place !== undefined ? { ...night, index } : [])),
  );
  const worst = new Set(ranked.slice(best).map(({ index }) => index));
  return nights.map((night, index) => {
    if (!night) return null;
    const { dropped: _, ...result } = night;
    return worst.has(index) ? { ...result, dropped: true } : result;
  });
}

function totalOf(nights: Nights): Pick<NightResult, "points" | "score"> {
  const kept = nights.filter(counts).filter(({ dropped }) => !dropped);
  return { points: sum(kept.map(({ points }) => points)), score: sum(kept.map(({ score }) => score)) };
}
