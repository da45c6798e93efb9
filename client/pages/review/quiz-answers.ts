import { at, countWhere, sum } from "../../../shared/base/lists.ts";
import { type Move, sameMove } from "../../../shared/game/move.ts";
import { type Decision, gradeOf } from "../../../shared/review/moves/hand-review.ts";
import { costOf } from "../../../shared/review/moves/move-points.ts";
import { isMistake } from "./mistakes.ts";

/** The same decision, had this one of its options been played. */
export function answerWith({ step, options }: Decision, move: Move): Decision {
  const played = at(
    options,
    options.findIndex((option) => sameMove(option.move, move)),
  );
  const cost = costOf(played, at(options, 0));
  return { step, options, played, cost, grade: gradeOf(cost), byStandIn: false };
}

/** A close call is right, since the judge cannot be sure that it is worse. */
export const isRight = ({ grade }: Decision): boolean => !isMistake(grade);

export const scoreOf = (answers: readonly Decision[]): { right: number; cost: number } => ({
  right: countWhere(answers, isRight),
  cost: sum(answers.map(({ cost }) => cost)),
});
