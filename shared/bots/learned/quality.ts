import { sum } from "../../base/lists.ts";
import type { Episode } from "./episodes.ts";

/** Sound players keep about 0.95 of the worth that the best move would. One who is away or plays at random keeps about 0.6. */
const LEAST_KEPT = 0.75;

/** The quality filter: whether a seat's play in one hand is fit to be imitated. */
export function isSound({ decisions, declinedWin }: Episode): boolean {
  return !declinedWin && sum(decisions.map(({ kept }) => kept)) >= LEAST_KEPT * decisions.length;
}
