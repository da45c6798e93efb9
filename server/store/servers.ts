// The processes that share a database, and the rooms of those that have gone.
import type { Database } from "./database.ts";
import type { RoomRow, ServerRow } from "./schema.ts";

/** Says that this server is alive, and returns all the servers. */
export async function beat(db: Database, id: string): Promise<ServerRow[]> {
  await db
    .insertInto("servers")
    .values({ id, beats: 0 })
    .onConflict((conflict) =>
      conflict.column("id").doUpdateSet((row) => ({ beats: row("servers.beats", "+", 1) })),
    )
    .execute();
  return db.selectFrom("servers").selectAll().execute();
}

/** The least of writes. Unlike `beat`, it does not bring back a server that was taken for dead. */
export async function touchServer(db: Database, id: string): Promise<void> {
  await db
    .updateTable("servers")
    .set((row) => ({ beats: row("beats", "+", 1) }))
    .where("id", "=", id)
    .execute();
}

/** With `beats`, only if it has not been heard from since. */
export async function removeServer(db: Database, id: string, beats?: number): Promise<void> {
  const server = db.deleteFrom("servers").where("id", "=", id);
  await (beats === undefined ? server : server.where("beats", "=", beats)).execute();
}

/** The rooms of servers that have gone and, unless it has just as many as it is `running`, this server's own. */
export async function roomsToCheck(
  db: Database,
  serverId: string,
  running: number,
): Promise<Pick<RoomRow, "id" | "epoch">[]> {
  const rooms = db.selectFrom("rooms");
  const orphans = rooms.where("owner", "not in", db.selectFrom("servers").select("id"));
  const own = rooms.where("owner", "=", serverId).where("set_aside", "=", 0);
  const { count } = await own.select(({ fn }) => fn.countAll().as("count")).executeTakeFirstOrThrow();
  const queries = Number(count) === running ? [orphans] : [orphans, own];
  return (await Promise.all(queries.map((query) => query.select(["id", "epoch"]).execute()))).flat();
}
