// How many rooms a whole cluster can open in a second, since each opening counts the others under one lock.
import { sql } from "kysely";
import { refuseIfFull } from "../../server/rooms/directory.ts";
import { openDatabase } from "../../server/store/database.ts";
import { insertRoom } from "../../server/store/rooms.ts";
import { startPostgres } from "../cluster/services.ts";
import { scratchDatabase } from "../support/server.ts";
import { openTable } from "../support/table.ts";
import { count, millisecondsOf } from "./large-database.ts";
import { inParallel } from "./load.ts";

const [OPENINGS, AT_ONCE] = [500, 8];
const NO_LIMITS = { rooms: Infinity, roomsPerAddress: Infinity };

/** Copies the first room until there are so many, each opened from an address of its own. */
async function fillTo(db, rooms) {
  await sql`delete from rooms where id <> 'first'`.execute(db);
  await sql`insert into rooms
    select (jsonb_populate_record(rooms, jsonb_build_object('id', md5(n::text), 'opened_by', md5(n::text)))).*
    from rooms, generate_series(2, ${rooms}::int) n`.execute(db);
  await sql`vacuum analyze`.execute(db);
}

export async function run() {
  const postgres = await startPostgres();
  const place = await scratchDatabase();
  const db = await openDatabase(place);
  const { snapshot } = openTable({ until: "seated" }).entries.at(-1);
  const open = (id) =>
    db.transaction().execute(async (db) => {
      await refuseIfFull(db, NO_LIMITS, id, 1);
      await insertRoom(db, { id, owner: "server", opened_by: id }, snapshot);
    });
  try {
    await open("first");
    for (const rooms of [1000, 10_000, 100_000]) {
      await fillTo(db, rooms);
      const time = await millisecondsOf(() =>
        inParallel(OPENINGS, AT_ONCE, (each) => open(`${rooms} ${each}`)),
      );
      console.log(`beside ${count(rooms)} open rooms: ${count((1000 * OPENINGS) / time)} openings a second`);
    }
  } finally {
    await db.destroy();
    await postgres.stop();
    place.remove();
    // Or the benchmarks after this one would look for it.
    delete process.env.TEST_POSTGRES_URL;
  }
}
