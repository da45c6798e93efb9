import { countWhere } from "../../shared/base/lists.ts";
import type { Win } from "../../shared/game/state.ts";

const GRADE_POINTS = [16, 32, 64];

/** From 0 to 3: how much is made of a win. */
export const gradeOf = ({ total }: Pick<Win, "total">): number =>
  countWhere(GRADE_POINTS, (least) => total >= least);
