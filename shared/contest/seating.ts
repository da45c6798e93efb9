// Who sits where in an event's next round.
import { at, countWhere, range, sum } from "../base/lists.ts";
import { PLAYERS, type Player } from "../game/match.ts";
import type { RandomStream } from "../wall/random.ts";
import { everyoneAt, type Lineup, type Seated } from "./lineup.ts";
import { seatTables } from "./pairing.ts";

export const SEATING_METHODS = ["swiss", "random", "fewest-repeats"] as const;
export type SeatingMethod = (typeof SEATING_METHODS)[number];

export interface PlannedTable {
  readonly lineup: Lineup;
  /** It plays with real tiles. */
  readonly real?: boolean;
}

export interface Chair {
  /** From 1. */
  readonly table: number;
  readonly player: Player;
}

type Rounds = readonly (readonly Seated[])[];

/** A duplicate round needs a second table to compare with. */
const fewestTables = (duplicate: boolean): number => (duplicate ? 2 : 1);
const hasPeople = ({ lineup }: PlannedTable): boolean => lineup.some((number) => number !== null);

/** `ranked` is best first. Only Swiss seating looks at that, and only after the first round. */
export function drawSeating(
  method: SeatingMethod,
  ranked: readonly number[],
  earlier: Rounds,
  duplicate: boolean,
  random: () => RandomStream,
): Lineup[] {
  const order = [...ranked];
  if (method !== "swiss" || earlier.length === 0) random().shuffle(order);
  return lineUp(order, method === "random" ? earlier.map(() => []) : earlier, duplicate);
}

/** People are spread evenly, and bots take what is left. */
export function lineUp(ranked: readonly number[], earlier: Rounds, duplicate: boolean): Lineup[] {
  const count = Math.max(Math.ceil(ranked.length / 4), fewestTables(duplicate));
  const sizes = range(count).map((table) => Math.ceil((ranked.length - table) / count));
  const tables = seatTables(
    ranked,
    sizes.filter((size) => size > 0),
    earlier.flat().map(everyoneAt),
  );
  // The same chairs at every table, so that people are compared with people; and others each round.
  return sizes.map((_, table) =>
    PLAYERS.map((player) => tables[table]?.[(player + earlier.length) % 4] ?? null),
  );
}

/**
 * Brings a plan up to date with who is to play, and moves nobody who stays. A newcomer takes a bot's chair, at a real
 * table first and else at the emptiest. A table that nobody is left at goes, unless the round needs it.
 */
export function fitSeating(
  plan: readonly PlannedTable[],
  playing: readonly number[],
  duplicate: boolean,
): PlannedTable[] {
  const tables = plan.map(({ lineup, real }) => ({
    real,
    lineup: lineup.map((number) => (number !== null && playing.includes(number) ? number : null)),
  }));
  const free = ({ lineup }: PlannedTable): number => countWhere(lineup, (number) => number === null);
  const seated = new Set(tables.flatMap(({ lineup }) => lineup));
  for (const number of playing.filter((number) => !seated.has(number))) {
    const open = tables.filter((table) => free(table) > 0);
    const table = open.find(({ real }) => real) ?? open.toSorted((a, b) => free(b) - free(a))[0];
    if (table) table.lineup[table.lineup.indexOf(null)] = number;
    else tables.push({ real: undefined, lineup: [number, null, null, null] });
  }
  let spare = fewestTables(duplicate) - countWhere(tables, hasPeople);
  return tables.filter((table) => hasPeople(table) || spare-- > 0);
}

export function swapChairs(plan: readonly PlannedTable[], one: Chair, other: Chair): PlannedTable[] {
  const holder = ({ table, player }: Chair): number | null => at(at(plan, table - 1).lineup, player);
  return plan.map((planned, index) => ({
    ...planned,
    lineup: planned.lineup.map((number, player) => {
      const isHere = (chair: Chair): boolean => chair.table === index + 1 && chair.player === player;
      if (isHere(one)) return holder(other);
      return isHere(other) ? holder(one) : number;
    }),
  }));
}

/** How often its pairs have met before. */
export function repeatsAt(table: Seated, earlier: Rounds): number {
  const people = everyoneAt(table);
  const together = earlier.flat().map((old) => countWhere(everyoneAt(old), (one) => people.includes(one)));
  return sum(together.map((count) => (count * (count - 1)) / 2));
}
