import { PostgresAdapter, sql } from "kysely";
import type { Database } from "./database.ts";

/**
 * Until the transaction ends, keeps out whoever else would count these things and then add one, on any server. For a
 * limit that has no row of its own to lock. Take it after any club or event. On SQLite, transactions take turns anyway.
 */
export async function lockLimit(db: Database, things: string): Promise<void> {
  if (!db.isTransaction) throw new Error("A limit can be locked only in a transaction.");
  if (db.getExecutor().adapter instanceof PostgresAdapter)
    await sql`select pg_advisory_xact_lock(hashtextextended(current_schema() || ' ' || ${things}, 0))`.execute(
      db,
    );
}
