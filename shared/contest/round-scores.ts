// What the tables of one round are worth to those who sat at them.
import { at, range, sum } from "../base/lists.ts";
import { PLAYERS, type Player, seatOf, sharePrizes, TABLE_POINTS, totalScores } from "../game/match.ts";
import { holderAt, holdersOf, type Seated } from "./lineup.ts";

/** Whether a seat's holder made a move of their own in a hand. Null if the hand ended before the seat had one. */
export type Attendance = boolean | null;

export interface PlayedTable extends Seated {
  /** By hand and seat, for the hands that may be seen. */
  readonly payments: readonly (readonly number[])[];
  /** Likewise. Where it is not known, everyone played. */
  readonly attendance?: readonly (readonly Attendance[])[];
  /** By player: what the host entered for a table with real tiles, which has no payments. */
  readonly entered?: readonly number[];
  /** At such a table, the players whom the host has marked as absent. */
  readonly noShows?: readonly Player[];
  /** It was closed before it had finished a hand. */
  readonly neverPlayed?: boolean;
}

/** One person's part of a seat. */
export interface SeatResult {
  readonly number: number;
  readonly player: Player;
  /** How many were dealt while they held it. */
  readonly hands: number;
  /** From those hands, before any penalty. */
  readonly score: number;
  readonly points: number;
  readonly absent?: true;
}

export interface TableScores {
  /** By player, as the record has them. */
  readonly scores: readonly number[];
  /** By player. */
  readonly points: readonly number[];
  readonly results: readonly SeatResult[];
}

interface Stay {
  readonly number: number;
  readonly player: Player;
  /** Their numbers, from 1. */
  readonly hands: readonly number[];
  readonly absent: boolean;
}

/** What a seat has earned, and the part of that which some of its hands earn. */
type Earnings = (player: Player, hands?: readonly number[]) => number;

const MOST_POINTS = 4;

export interface RoundRules {
  readonly duplicate: boolean;
  /** A person's score leaves out the boards that some table did not reach. */
  readonly commonBoardsOnly?: boolean;
  /** By number: the score that penalties take in this round. */
  readonly deductions?: ReadonlyMap<number, number>;
}

/** The tables of one round, as they stand. */
export function scoreRound(tables: readonly PlayedTable[], rules: RoundRules): TableScores[] {
  const lengths = tables.map(({ payments }) => payments.length).filter((length) => length > 0);
  const lastCounted = rules.commonBoardsOnly ? Math.min(...lengths) : Infinity;
  return tables.map((table) => {
    const scores = table.entered ?? totalScores(table.payments);
    const stays = PLAYERS.map((player) => staysAt(table, player));
    const forfeits = stays.map((seat) => {
      const missed = seat.filter(({ absent }) => absent);
      return missed.length > 0 && sum(missed.map(({ hands }) => hands.length)) === table.payments.length;
    });
    // A no-show's penalty must not cost their substitute a place.
    const deducted = ({ number, absent }: Stay): number =>
      absent ? 0 : (rules.deductions?.get(number) ?? 0);
    const forPlacing = stays.map((seat, player) =>
      forfeits[player] ? -Infinity : at(scores, player) - sum(seat.map(deducted)),
    );
    const earnings = rules.duplicate ? againstSameSeat(table, tables) : byPlace(table, forPlacing);
    const begun = table.entered !== undefined || table.payments.length > 0;
    const paid = (player: Player, hand: number): number =>
      hand > lastCounted ? 0 : at(at(table.payments, hand - 1), seatOf(player, hand));
    return {
      scores,
      points: PLAYERS.map((player) => (begun && !forfeits[player] ? earnings(player) : 0)),
      results: stays.flat().map(({ number, player, hands, absent }) => ({
        number,
        player,
        hands: hands.length,
        score: table.entered?.[player] ?? sum(hands.map((hand) => paid(player, hand))),
        points: begun && !absent ? earnings(player, hands) : 0,
        ...(absent && { absent }),
      })),
    };
  });
}

function staysAt(table: PlayedTable, player: Player): Stay[] {
  const first = holderAt(table, player, 0);
  return holdersOf(table, player).flatMap((number) => {
    const undealt = wasReplacedUndealt(table, player, number);
    // A substitute whom the host thought better of was never due.
    if (undealt && number !== first) return [];
    const hands = range(table.payments.length, 1).filter((hand) => holderAt(table, player, hand) === number);
    const moved = hands.map((hand) => table.attendance?.[hand - 1]?.[seatOf(player, hand)]);
    const missedAll = moved.includes(false) && moved.every((own) => own === false || own === null);
    const isNoShow = table.noShows?.includes(player) === true;
    const absent = missedAll || undealt || isNoShow || table.neverPlayed === true;
    return { number, player, hands, absent };
  });
}

/** It looks past the hands that may be seen, since a duplicate round's come out late. */
function wasReplacedUndealt(table: Seated, player: Player, number: number): boolean {
  const lastChange = table.substitutions?.at(-1)?.fromHand ?? 1;
  return range(lastChange, 1).every((hand) => holderAt(table, player, hand) !== number);
}

/** A seat's place earns its points, which its holders share by the number of their hands. */
function byPlace({ payments }: PlayedTable, scores: readonly number[]): Earnings {
  const points = sharePrizes(scores, TABLE_POINTS);
  return (player, hands) =>
    at(points, player) * (hands && hands.length < payments.length ? hands.length / payments.length : 1);
}

/** On each board a seat beats, ties or loses to the same seat at each other table. Winning all of these earns 4. */
function againstSameSeat(table: PlayedTable, tables: readonly PlayedTable[]): Earnings {
  const all = range(table.payments.length, 1);
  const others = tables.filter((other) => other !== table);
  const compared = sum(others.map(({ payments }) => Math.min(payments.length, all.length)));
  const won = (player: Player, hand: number): number => {
    const seat = seatOf(player, hand);
    const own = at(at(table.payments, hand - 1), seat);
    let total = 0;
    for (const { payments } of others) {
      const theirs = payments[hand - 1]?.[seat];
      if (theirs !== undefined) total += (Math.sign(own - theirs) + 1) / 2;
    }
    return total;
  };
  return (player, hands = all) =>
    MOST_POINTS *
    (compared > 0 ? sum(hands.map((hand) => won(player, hand))) / compared : hands.length / all.length / 2);
}
