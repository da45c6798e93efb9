// A person's running totals, and the statistics that they give. The totals are plain JSON, and are stored.
import type { Win } from "../game/state.ts";
import type { FanId } from "../scoring/fan.ts";
import type { Wind } from "../tiles/tile.ts";
import type { HandFacts } from "./hand-facts.ts";

/** A game is against people if anyone else at its table was no bot, when this person first sat down to it. */
export const COMPANIES = ["people", "bots"] as const;
export type Company = (typeof COMPANIES)[number];

const BEST_HANDS = 5;

export interface HandPlace {
  readonly gameId: string;
  readonly number: number;
  /** Of its game. */
  readonly startedAt: string;
}

export interface BestHand extends HandPlace, Pick<Win, "total" | "fan"> {
  readonly seat: Wind;
  readonly standIn: boolean;
}

export interface Counts {
  hands: number;
  wins: number;
  selfDraws: number;
  dealIns: number;
  score: number;
  claims: number;
  standInHands: number;
}

export interface Totals extends Counts {
  games: number;
  /** Summed over wins. */
  winPoints: number;
  winTurns: number;
  /** Games in each place, from the first. */
  places: number[];
  /** The wins that had each. */
  fan: Partial<Record<FanId, number>>;
  /** By UTC month, as `2026-03`. */
  months: Record<string, Counts>;
  best: BestHand[];
  bestPublic: BestHand[];
}

export interface Statistics extends Readonly<Counts> {
  readonly games: number;
  /** Of a win, with its flowers. Absent until there is one. */
  readonly meanFan?: number;
  readonly meanWinningTurn?: number;
  readonly places: readonly number[];
  /** Most often first. */
  readonly fan: readonly { readonly id: FanId; readonly wins: number }[];
  /** Oldest first. */
  readonly months: readonly (Readonly<Counts> & { readonly month: string })[];
  readonly bestHands: readonly BestHand[];
}

const noCounts = (): Counts => ({
  hands: 0,
  wins: 0,
  selfDraws: 0,
  dealIns: 0,
  score: 0,
  claims: 0,
  standInHands: 0,
});

export const noTotals = (): Totals => ({
  ...noCounts(),
  games: 0,
  winPoints: 0,
  winTurns: 0,
  places: [0, 0, 0, 0],
  fan: {},
  months: {},
  best: [],
  bestPublic: [],
});

/** Hands may come in any order. */
export function addHand(totals: Totals, facts: HandFacts, place: HandPlace, isPublic: boolean): void {
  const { seat, payment, win, dealtIn, turn, claims, standIn } = facts;
  const month = place.startedAt.slice(0, "2026-03".length);
  totals.months[month] ??= noCounts();
  for (const counts of [totals, totals.months[month]]) {
    counts.hands++;
    counts.wins += Number(win !== undefined);
    counts.selfDraws += Number(win !== undefined && win.from === undefined);
    counts.dealIns += Number(dealtIn);
    counts.score += payment;
    counts.claims += claims;
    counts.standInHands += Number(standIn);
  }
  if (!win) return;
  const { total, fan } = win;
  totals.winPoints += total;
  totals.winTurns += turn;
  for (const { id } of fan) totals.fan[id] = (totals.fan[id] ?? 0) + 1;
  const hand = { ...place, total, fan, seat, standIn };
  totals.best = bestOf([...totals.best, hand]);
  if (isPublic) totals.bestPublic = bestOf([...totals.bestPublic, hand]);
}

function bestOf(hands: BestHand[]): BestHand[] {
  const earlier = (a: BestHand, b: BestHand): number =>
    a.startedAt.localeCompare(b.startedAt) || a.gameId.localeCompare(b.gameId) || a.number - b.number;
  return hands.sort((a, b) => b.total - a.total || earlier(a, b)).slice(0, BEST_HANDS);
}

/** A best hand names its game, so only the person sees those of private games. */
export function statisticsOf(totals: Totals, isOwn: boolean): Statistics {
  const { winPoints, winTurns, fan, months, best, bestPublic, ...counts } = totals;
  const { wins } = counts;
  return {
    ...counts,
    ...(wins > 0 && { meanFan: winPoints / wins, meanWinningTurn: winTurns / wins }),
    fan: Object.entries(fan)
      .map(([id, wins]) => ({ id: id as FanId, wins }))
      .sort((a, b) => b.wins - a.wins || a.id.localeCompare(b.id)),
    months: Object.entries(months)
      .map(([month, counts]) => ({ month, ...counts }))
      .sort((a, b) => a.month.localeCompare(b.month)),
    bestHands: isOwn ? best : bestPublic,
  };
}
