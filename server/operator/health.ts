import { sql } from "kysely";
import type { Health } from "../../shared/protocol/operator.ts";
import type { Database } from "../store/database.ts";
import type { FollowerRunner } from "../store/follower.ts";

export interface HealthServices {
  readonly reader: Database;
  readonly databaseUrl?: string;
  readonly journal: { readonly failing: boolean };
  readonly followers: readonly FollowerRunner[];
}

const SIZES = {
  SQLite: sql<number>`(select page_count * page_size from pragma_page_count(), pragma_page_size())`,
  PostgreSQL: sql<number>`pg_database_size(current_database())`,
};

/** Lags come from the cursors in the store, since a follower that is stuck does not count its own. */
export async function readHealth({
  reader,
  databaseUrl,
  journal,
  followers,
}: HealthServices): Promise<Health> {
  const kind = databaseUrl ? "PostgreSQL" : "SQLite";
  const start = performance.now();
  const cursors = await reader.selectFrom("followers").selectAll().execute();
  const readMs = Math.round(10 * (performance.now() - start)) / 10;
  const counts = await reader
    .selectFrom("log_head")
    .select([
      sql<number>`seq + (select count(*) from hands where hands.seq is null)`.as("hands"),
      sql<number>`(select count(*) from servers)`.as("servers"),
      sql<number>`(select count(*) from rooms)`.as("rooms"),
      sql<number>`(select count(*) from rooms where set_aside = 1)`.as("setAside"),
      SIZES[kind].as("bytes"),
    ])
    .executeTakeFirstOrThrow();
  const hands = Number(counts.hands);
  return {
    store: { kind, failing: journal.failing, bytes: Number(counts.bytes), readMs },
    servers: Number(counts.servers),
    rooms: Number(counts.rooms),
    roomsSetAside: Number(counts.setAside),
    hands,
    followers: followers.map(({ follower: { name }, failing }) => ({
      name,
      // A rebuild begins below zero.
      behind: hands - Math.max(0, cursors.find((cursor) => cursor.name === name)?.seq ?? 0),
      failing,
    })),
  };
}
