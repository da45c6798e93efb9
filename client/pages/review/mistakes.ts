import type { Decision, HandReview, MoveGrade } from "../../../shared/review/moves/hand-review.ts";

export const isMistake = (grade: MoveGrade): boolean => grade === "mistake" || grade === "big-mistake";

/** The player's own, in the order of play. */
export const mistakesIn = ({ decisions }: HandReview): Decision[] =>
  decisions.filter(({ grade, byStandIn }) => isMistake(grade) && !byStandIn);
