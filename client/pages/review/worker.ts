import type { Hand } from "../../../shared/game/hand.ts";
import { type HandReview, reviewHand } from "../../../shared/review/moves/hand-review.ts";
import { type SeatLuck, seatLuck } from "../../../shared/review/seat-luck.ts";
import type { Wind } from "../../../shared/tiles/tile.ts";
import { serveTasks } from "../../net/task-worker.ts";

export interface ReviewedHand {
  readonly review: HandReview;
  readonly luck: SeatLuck;
}

const TASKS = {
  review: ({ hand, seat }: { hand: Hand; seat: Wind }): ReviewedHand => ({
    review: reviewHand(hand, seat),
    luck: seatLuck(hand, seat),
  }),
};
export type Tasks = typeof TASKS;

serveTasks(TASKS);
