import { choiceOf, type Player, playRecorded, replayRecorded } from "../../../shared/agent/episodes.ts";
import { isSound } from "../../../shared/agent/quality.ts";
import { chooseAmong } from "../../../shared/bots/lookahead.ts";
import type { Board, DuplicateHand } from "../../../shared/botzone/duplicate-hand.ts";
import { WINDS } from "../../../shared/tiles/tile.ts";
import { batchOf, type RowBatch } from "./row-batch.ts";

const TEACHER: Player = { choose: (view, futures) => choiceOf(futures, chooseAmong(view, futures)) };

export interface LessonJob {
  /** A hand that was played, or a board for `lookahead` to play. */
  readonly source: DuplicateHand | Board;
  readonly filter: boolean;
}

export async function lesson({
  source,
  filter,
}: LessonJob): Promise<RowBatch & { board: Board; unsound: number }> {
  const { hand, episodes } = await ("actions" in source
    ? replayRecorded(source)
    : playRecorded(
        source,
        WINDS.map(() => TEACHER),
      ));
  const kept = filter ? episodes.filter(isSound) : episodes;
  const board = { wall: hand.wall, prevalent: hand.prevalent };
  return { ...batchOf([{ hand, episodes: kept }]), board, unsound: episodes.length - kept.length };
}
