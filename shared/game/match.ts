// A game of several hands. Players are numbered 0 to 3 by where they sit in the first hand.
import { at, countWhere, sum } from "../base/lists.ts";
import { WINDS, type Wind } from "../tiles/tile.ts";

export const GAME_LENGTHS = [1, 4, 8, 16] as const;
export const PLAYERS = [0, 1, 2, 3] as const;
export type Player = (typeof PLAYERS)[number];

export const TABLE_POINTS = [4, 2, 1, 0];

/** Each player's chair in the East, South, West and North rounds. The East chair deals first. */
const CHAIRS: readonly (readonly Wind[])[] = [
  [0, 1, 3, 2],
  [1, 0, 2, 3],
  [2, 3, 0, 1],
  [3, 2, 1, 0],
];

/** Hands are numbered from 1. */
export function prevalentWind(hand: number): Wind {
  return at(WINDS, Math.floor((hand - 1) / 4));
}

/** The deal passes on after every hand. */
export function seatOf(player: Player, hand: number): Wind {
  const chair = at(at(CHAIRS, player), prevalentWind(hand));
  return at(WINDS, (chair + 4 - ((hand - 1) % 4)) % 4);
}

export function playerAt(seat: Wind, hand: number): Player {
  return PLAYERS.findIndex((player) => seatOf(player, hand) === seat) as Player;
}

/** Totals by player, from each hand's payments by seat. */
export function totalScores(payments: readonly (readonly number[])[]): number[] {
  return PLAYERS.map((player) => sum(payments.map((paid, index) => at(paid, seatOf(player, index + 1)))));
}

/** The totals after each hand. */
export function runningTotals(payments: readonly (readonly number[])[]): number[][] {
  return payments.map((_, hand) => totalScores(payments.slice(0, hand + 1)));
}

export interface Standing {
  readonly player: Player;
  readonly score: number;
  /** From 1. Tied players share the higher place, and the table points of the places that they cover. */
  readonly place: number;
  readonly tablePoints: number;
}

/** For each score, the prize of its place. Equal scores share the prizes of the places that they cover. */
export function sharePrizes(scores: readonly number[], prizes: readonly number[]): number[] {
  return scores.map((score) => {
    const ahead = countWhere(scores, (other) => other > score);
    const tied = countWhere(scores, (other) => other === score);
    return sum(prizes.slice(ahead, ahead + tied)) / tied;
  });
}

export interface Finisher {
  readonly score: number;
  /** Of a rated game. */
  readonly left: boolean;
}

/** From 1. Whoever left is last, behind all who stayed. */
export const placeOf = (finisher: Finisher, all: readonly Finisher[]): number =>
  finisher.left ? all.length : 1 + countWhere(all, ({ score, left }) => !left && score > finisher.score);

/** Best first. Those who `left` a rated game are placed last, but table points go by score alone. */
export function standings(scores: readonly number[], left: readonly Player[] = []): Standing[] {
  const points = sharePrizes(scores, TABLE_POINTS);
  const all = PLAYERS.map((player) => ({ score: at(scores, player), left: left.includes(player) }));
  return PLAYERS.map((player) => {
    const finisher = at(all, player);
    return { player, score: finisher.score, place: placeOf(finisher, all), tablePoints: at(points, player) };
  }).sort((a, b) => a.place - b.place);
}
