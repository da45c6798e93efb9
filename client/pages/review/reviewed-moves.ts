// A player's reviews, with the way back from each to its place in the replay.
import { at } from "../../../shared/base/lists.ts";
import { legalMoves } from "../../../shared/game/legal.ts";
import { momentsOf } from "../../../shared/game/moments.ts";
import { viewOf } from "../../../shared/game/view.ts";
import type { Decision } from "../../../shared/review/moves/hand-review.ts";
import { worstMoves } from "../../../shared/review/moves/summary.ts";
import type { Seating } from "../../../shared/review/players.ts";
import type { Question } from "../coach/worker.ts";
import type { ReplayPosition } from "../replay/position.ts";
import type { ReplayContext } from "../replay/replay-context.ts";
import type { ReviewedHand } from "./worker.ts";

export interface SeatReview extends ReviewedHand {
  readonly seating: Seating;
}

export interface ReviewedMove {
  readonly seating: Seating;
  readonly decision: Decision;
}

/** Those of the player's hands that are done, in order. */
export const reviewedHands = ({ player, reviews }: ReplayContext): SeatReview[] =>
  player.seatings.flatMap((seating) => {
    const reviewed = reviews.of(seating);
    return reviewed ? { ...reviewed, seating } : [];
  });

export const worstOf = (reviewed: readonly SeatReview[], count: number): ReviewedMove[] =>
  worstMoves(
    reviewed.map(({ review }) => review),
    count,
  ).map(({ hand, decision }) => ({ seating: at(reviewed, hand).seating, decision }));

/** What the seat saw and could do. Its options are in the table's order, which does not give the best away. */
export function choiceAt(
  { hands }: ReplayContext,
  { seating: { hand, seat }, decision }: ReviewedMove,
): Question {
  const { state } = at(momentsOf(at(hands, hand - 1).hand), decision.step);
  return { view: viewOf(state, seat), options: legalMoves(state, seat) };
}

/** With its price, and with only what the seat could see, since that is what was judged. */
export const onTable = ({ seating, decision }: ReviewedMove): Partial<ReplayPosition> => ({
  ...seating,
  view: "table",
  move: decision.step,
  open: false,
  coach: true,
});
