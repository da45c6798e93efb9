import type { Attendance } from "../../shared/contest/round-scores.ts";
import { parseAction } from "../../shared/game/move.ts";
import { WINDS } from "../../shared/tiles/tile.ts";
import type { Follower } from "../store/follower.ts";
import { actorsOf } from "../store/hand-log.ts";
import type { HandRow } from "../store/schema.ts";

/**
 * Gathers the payments and the attendance at each event's tables, from which its standings are computed. It writes a table's row whole,
 * so a rebuild need empty nothing, and events keep their standings through one.
 */
export const standingsFollower: Follower = {
  name: "standings",
  async follow(entries, db) {
    const games = entries.map(({ gameId }) => gameId);
    const hands = await db
      .selectFrom("event_tables")
      .innerJoin("hands", "hands.game_id", "event_tables.game_id")
      .select(["hands.game_id", "event_id", "result", "actions", "actors"])
      .where("event_tables.game_id", "in", games)
      .orderBy("hands.number")
      .execute();
    return [...new Map(hands.map((hand) => [hand.game_id, hand.event_id]))].map(([game_id, event_id]) => {
      const own = hands.filter((hand) => hand.game_id === game_id);
      const row = {
        game_id,
        event_id,
        hands: own.length,
        payments: JSON.stringify(own.map(({ result }) => JSON.parse(result).payments)),
        attendance: own.some(({ actors }) => actors) ? JSON.stringify(own.map(attendanceAt)) : null,
      };
      return db
        .insertInto("event_payments")
        .values(row)
        .onConflict((conflict) => conflict.column("game_id").doUpdateSet(row));
    });
  },
};

/** By seat. A move whose maker is not known counts as the holder's, so old standings stay as they were. */
function attendanceAt({ actions, actors }: Pick<HandRow, "actions" | "actors">): Attendance[] {
  if (!actors) return WINDS.map(() => true);
  const attendance: Attendance[] = WINDS.map(() => null);
  const by = actorsOf(actors);
  for (const [index, action] of actions.split("\n").entries()) {
    const actor = by[index];
    if (actor !== "outranked")
      attendance[parseAction(action).seat] ||= actor !== "timeout" && actor !== "stand-in";
  }
  return attendance;
}
