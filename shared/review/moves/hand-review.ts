// One seat's decisions in a finished hand, each with what it cost. Plain data, which a worker can send.

import { at } from "../../base/lists.ts";
import { applyAction, outrankedSeats } from "../../game/engine.ts";
import type { Actor, Hand, HandAction } from "../../game/hand.ts";
import { legalMoves } from "../../game/legal.ts";
import { type Moment, momentsOf } from "../../game/moments.ts";
import { type Move, sameMove } from "../../game/move.ts";
import { heldTiles, type PlayerView, viewOf } from "../../game/view.ts";
import { paymentsFor } from "../../game/win.ts";
import { isFlower, type Wind } from "../../tiles/tile.ts";
import { mostlyBy, STAND_INS } from "../hand-facts.ts";
import { costOf, type PricedMove, priceMoves } from "./move-points.ts";

/** Goes up whenever the same hand could get another review, so that a stored one is known to be stale. */
export const REVIEW_VERSION = 1;

/** `close`: too near the best for the judge to be sure that it is worse. */
export type MoveGrade = "best" | "close" | "mistake" | "big-mistake";

export const CLOSE_BELOW = 1;
export const BIG_MISTAKE_FROM = 4;

export function gradeOf(cost: number): MoveGrade {
  if (cost <= 0) return "best";
  if (cost < CLOSE_BELOW) return "close";
  return cost < BIG_MISTAKE_FROM ? "mistake" : "big-mistake";
}

/** A real choice that a seat had: not a win that it took, a flower, or its only move. */
export interface Choice {
  /** The index of the hand's moment at which it is about to be made. */
  readonly step: number;
  readonly view: PlayerView;
  readonly options: readonly Move[];
  readonly played: Move;
  readonly by: Actor;
}

export interface Decision {
  /** As in its `Choice`. */
  readonly step: number;
  /** Best first. */
  readonly options: readonly PricedMove[];
  readonly played: PricedMove;
  /** Expected points given up against the best option. */
  readonly cost: number;
  readonly grade: MoveGrade;
  /** The server made it, since the seat's person was away or out of time. It is not held against them. */
  readonly byStandIn: boolean;
}

export interface HandReview {
  readonly seat: Wind;
  readonly payment: number;
  /** The part of the payment that is for anyone's foul or false win. */
  readonly penalties: number;
  /** A stand-in made most of the seat's moves. */
  readonly away: boolean;
  readonly decisions: readonly Decision[];
}

export function choicesOf(moments: readonly Moment[], seat: Wind): Choice[] {
  return moments.flatMap((moment, step) => {
    const { state, actions } = moment;
    const action = actions.find((made) => made.seat === seat);
    if (!action || action.misshown || action.move.type === "win" || hadNoSay(moment, action)) return [];
    const [view, options] = [viewOf(state, seat), legalMoves(state, seat)];
    if (options.length < 2 || heldTiles(view.own).some(isFlower)) return [];
    return [{ step, view, options, played: action.move, by: action.by }];
  });
}

/** Another platform's log shows only the claim that succeeded, so a pass beside a better claim may never have been made. */
function hadNoSay({ state, actions }: Moment, { seat, move, by }: HandAction): boolean {
  if (by !== "unknown" || move.type !== "pass") return by === "outranked";
  const answered = actions.filter((other) => other.seat !== seat).reduce(applyAction, state);
  return outrankedSeats(answered).includes(seat);
}

export function judgeChoice({ step, view, options: moves, played: move, by }: Choice): Decision {
  const options = priceMoves(view, moves);
  const played = at(
    options,
    options.findIndex((option) => sameMove(option.move, move)),
  );
  const cost = costOf(played, at(options, 0));
  return { step, options, played, cost, grade: gradeOf(cost), byStandIn: STAND_INS.includes(by) };
}

export function reviewHand(hand: Hand, seat: Wind): HandReview {
  const decisions = choicesOf(momentsOf(hand), seat).map(judgeChoice);
  const { win, payments } = hand.result;
  const payment = at(payments, seat);
  const penalties = payment - (win ? at(paymentsFor(win), seat) : 0);
  return { seat, payment, penalties, away: mostlyBy(hand, seat, STAND_INS), decisions };
}
