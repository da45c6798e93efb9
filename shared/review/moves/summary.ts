// What one player's reviewed hands add up to.

import { at, countWhere, sum } from "../../base/lists.ts";
import type { Decision, HandReview, MoveGrade } from "./hand-review.ts";

/** In points, `score` = `deals` + `rest` + `penalties` − `loss` − `standInLoss`. */
export interface ReviewSummary {
  readonly hands: number;
  /** The player's own, as are `grades` and `loss`. */
  readonly decisions: number;
  readonly grades: Readonly<Record<MoveGrade, number>>;
  readonly loss: number;
  /** Over `handsPresent`, those that a stand-in did not mostly play: being away must not pass for faultless play. */
  readonly lossPerHand: number;
  readonly handsPresent: number;
  readonly standInMoves: number;
  readonly standInLoss: number;
  readonly score: number;
  /** What the hands were expected to bring at their first decisions. */
  readonly deals: number;
  /** For fouls and false wins, the others' too. */
  readonly penalties: number;
  /** All else: the draws, the others' play, and the judge's errors. */
  readonly rest: number;
}

export interface WorstMove {
  /** An index into the reviews. */
  readonly hand: number;
  readonly decision: Decision;
}

const totalCost = (decisions: readonly Decision[]): number => sum(decisions.map(({ cost }) => cost));

const ownDecisions = ({ decisions }: HandReview): Decision[] =>
  decisions.filter(({ byStandIn }) => !byStandIn);

export function summarise(reviews: readonly HandReview[]): ReviewSummary {
  const own = reviews.flatMap(ownDecisions);
  const standIns = reviews.flatMap(({ decisions }) => decisions.filter(({ byStandIn }) => byStandIn));
  const present = reviews.filter(({ away }) => !away);
  const graded = (wanted: MoveGrade): number => countWhere(own, ({ grade }) => grade === wanted);
  const [loss, standInLoss] = [totalCost(own), totalCost(standIns)];
  const score = sum(reviews.map(({ payment }) => payment));
  const penalties = sum(reviews.map((review) => review.penalties));
  const deals = sum(reviews.map(({ decisions: [first] }) => (first ? at(first.options, 0).points : 0)));
  return {
    hands: reviews.length,
    decisions: own.length,
    grades: {
      best: graded("best"),
      close: graded("close"),
      mistake: graded("mistake"),
      "big-mistake": graded("big-mistake"),
    },
    loss,
    lossPerHand: totalCost(present.flatMap(ownDecisions)) / Math.max(1, present.length),
    handsPresent: present.length,
    standInMoves: standIns.length,
    standInLoss,
    score,
    deals,
    penalties,
    rest: score - deals - penalties + loss + standInLoss,
  };
}

/** The player's own mistakes, costliest first. Close calls are not among them. */
export function worstMoves(reviews: readonly HandReview[], count: number): WorstMove[] {
  return reviews
    .flatMap(({ decisions }, hand) => decisions.map((decision) => ({ hand, decision })))
    .filter(({ decision: { grade, byStandIn } }) => !byStandIn && grade !== "best" && grade !== "close")
    .sort((a, b) => b.decision.cost - a.decision.cost)
    .slice(0, count);
}
