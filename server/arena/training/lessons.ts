import { type Agent, choiceOf, playRecorded, replayRecorded } from "../../../shared/bots/learned/episodes.ts";
import { isSound } from "../../../shared/bots/learned/quality.ts";
import { lookahead } from "../../../shared/bots/lookahead.ts";
import type { Deal, Hand } from "../../../shared/game/hand.ts";
import { WINDS } from "../../../shared/tiles/tile.ts";
import type { Wall } from "../../../shared/wall/wall.ts";
import { playoutsOf } from "./playouts.ts";
import { batchOf, type RowBatch } from "./row-batch.ts";

const TEACHER: Agent = { choose: (view, options) => choiceOf(options, lookahead(view, options)) };

export interface LessonJob {
  /** A hand that was played, or a board for `lookahead` to play. */
  readonly source: Hand | Deal;
  readonly filter: boolean;
  /** Only for a board. */
  readonly playouts?: boolean;
}

export async function lesson({
  source,
  filter,
  playouts,
}: LessonJob): Promise<RowBatch & { wall: Wall; unsound: number }> {
  const { hand, episodes } = await ("actions" in source
    ? replayRecorded(source)
    : playRecorded(
        source,
        WINDS.map(() => TEACHER),
      ));
  const kept = filter ? episodes.filter(isSound) : episodes;
  return {
    ...batchOf([{ hand, episodes: kept }], playouts ? playoutsOf(episodes) : undefined),
    wall: hand.wall,
    unsound: episodes.length - kept.length,
  };
}
