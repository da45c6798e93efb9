import type { Follower } from "../store/follower.ts";
import type { EventPaymentsRow } from "../store/schema.ts";

/** Gathers the payments at each event's tables, from which its standings are computed. */
export const standingsFollower: Follower = {
  name: "standings",
  sqlTables: ["event_payments"],
  async follow(entries, db) {
    const tables = await db
      .selectFrom("event_tables")
      .leftJoin("event_payments", "event_payments.game_id", "event_tables.game_id")
      .select(["event_tables.game_id", "event_tables.event_id", "payments"])
      .where(
        "event_tables.game_id",
        "in",
        entries.map(({ gameId }) => gameId),
      )
      .execute();
    const rows = tables.map(({ game_id, event_id, payments }): EventPaymentsRow => {
      const fresh = entries
        .filter(({ gameId }) => gameId === game_id)
        .map(({ hand }) => hand.result.payments);
      const all = [...JSON.parse(payments ?? "[]"), ...fresh];
      return { game_id, event_id, hands: all.length, payments: JSON.stringify(all) };
    });
    return rows.map((row) =>
      db
        .insertInto("event_payments")
        .values(row)
        .onConflict((conflict) => conflict.column("game_id").doUpdateSet(row)),
    );
  },
};
