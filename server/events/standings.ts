import type { Follower } from "../store/follower.ts";

/**
 * Gathers the payments at each event's tables, from which its standings are computed. It writes a table's row whole,
 * so a rebuild need empty nothing, and events keep their standings through one.
 */
export const standingsFollower: Follower = {
  name: "standings",
  async follow(entries, db) {
    const games = entries.map(({ gameId }) => gameId);
    const hands = await db
      .selectFrom("event_tables")
      .innerJoin("hands", "hands.game_id", "event_tables.game_id")
      .select(["hands.game_id", "event_id", "result"])
      .where("event_tables.game_id", "in", games)
      .orderBy("hands.number")
      .execute();
    return [...new Map(hands.map((hand) => [hand.game_id, hand.event_id]))].map(([game_id, event_id]) => {
      const paid = hands
        .filter((hand) => hand.game_id === game_id)
        .map(({ result }) => JSON.parse(result).payments);
      const row = { game_id, event_id, hands: paid.length, payments: JSON.stringify(paid) };
      return db
        .insertInto("event_payments")
        .values(row)
        .onConflict((conflict) => conflict.column("game_id").doUpdateSet(row));
    });
  },
};
