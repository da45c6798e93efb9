// The competition's format: each wall is played in every seating, and ranked by the sums.
import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import { at, range } from "../base/lists.ts";
import { duplicateDeal } from "../game/duplicate.ts";
import type { Deal } from "../game/hand.ts";
import { sharePrizes } from "../game/match.ts";
import type { HandResult } from "../game/state.ts";
import { WINDS } from "../tiles/tile.ts";
import { RandomStream } from "../wall/random.ts";
import { buildWall } from "../wall/wall.ts";
import { seatTables } from "./pairing.ts";
import { rank } from "./ranking.ts";

const RANKING_POINTS = [4, 3, 2, 1];

/** By seat, which of a table's entrants sits there. */
export type Seating = readonly number[];

const orders = (items: readonly number[]): number[][] =>
  items.length === 0
    ? [[]]
    : items.flatMap((first) =>
        orders(items.filter((item) => item !== first)).map((rest) => [first, ...rest]),
      );

export const ALL_SEATINGS: readonly Seating[] = orders(WINDS);
/** The six ways to seat two bots twice each. */
export const PAIR_SEATINGS: readonly Seating[] = ["0101", "1010", "0011", "1100", "0110", "1001"].map(
  (seats) => [...seats].map(Number),
);

export const keyFor = (...parts: readonly (string | number)[]): Uint8Array =>
  sha256(utf8ToBytes(JSON.stringify(parts)));

/** Boards are numbered from 0, and go through the prevalent winds in turn. */
export function seededBoard(seed: string, round: number, number: number): Deal {
  const { tiles } = buildWall(keyFor("board", seed, round, number), { mode: "rng", version: 1 }, false);
  return duplicateDeal(tiles, at(WINDS, number % 4), "seeded");
}

/** One entrant's part in some hands. A bot in two seats plays two hands at once. */
export interface Totals {
  hands: number;
  score: number;
  wins: number;
  dealIns: number;
  draws: number;
  fouls: number;
}

export const noTotals = (): Totals => ({ hands: 0, score: 0, wins: 0, dealIns: 0, draws: 0, fouls: 0 });

export function addTotals(totals: Totals, more: Totals): Totals {
  for (const field of Object.keys(more) as (keyof Totals)[]) totals[field] += more[field];
  return totals;
}

/** By entrant, from one result for each seating. */
export function totalsOf(seatings: readonly Seating[], results: readonly HandResult[]): Totals[] {
  const totals = range(Math.max(...seatings.flat()) + 1).map(noTotals);
  results.forEach(({ win, foul, payments }, hand) => {
    at(seatings, hand).forEach((entrant, seat) => {
      addTotals(at(totals, entrant), {
        hands: 1,
        score: at(payments, seat),
        wins: Number(win?.seat === seat),
        dealIns: Number(win?.from === seat),
        draws: Number(!win && !foul),
        fouls: Number(foul?.seat === seat),
      });
    });
  });
  return totals;
}

/** One wall at one table, in all seatings. Rounds, tables and walls count from 1. */
export interface BoardSummary {
  readonly round: number;
  readonly table: number;
  readonly wall: number;
  /** Places in the tournament's list of entrants. */
  readonly entrants: readonly number[];
  /** In the same order. */
  readonly totals: readonly Totals[];
}

export interface TournamentRow extends Totals {
  readonly entrant: number;
  readonly place: number;
  readonly points: number;
}

export function rankingPoints({ totals }: BoardSummary): number[] {
  return sharePrizes(
    totals.map(({ score }) => score),
    RANKING_POINTS,
  );
}

/** `order` lists the entrants, and settles who is listed first among equals. */
export function tournamentStandings(
  order: readonly number[],
  boards: readonly BoardSummary[],
): TournamentRow[] {
  const rows = new Map(order.map((entrant) => [entrant, { entrant, points: 0, ...noTotals() }]));
  for (const board of boards) {
    rankingPoints(board).forEach((points, chair) => {
      const row = rows.get(at(board.entrants, chair));
      if (!row) return;
      addTotals(row, at(board.totals, chair));
      row.points += points;
    });
  }
  return rank([...rows.values()]);
}

/** The tables of the next round, given every board of the rounds before it. The first round's are random. */
export function nextTables(entrants: number, seed: string, boards: readonly BoardSummary[]): number[][] {
  const order = range(entrants);
  new RandomStream(keyFor("order", seed)).shuffle(order);
  const ranked = tournamentStandings(order, boards).map(({ entrant }) => entrant);
  const earlier = boards.filter(({ wall }) => wall === 1).map((board) => board.entrants);
  return seatTables(ranked, range(entrants / 4).fill(4), earlier);
}
