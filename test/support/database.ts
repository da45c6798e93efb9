import { spawn } from "node:child_process";
import { once } from "node:events";
import { sql } from "kysely";
import { openReader } from "../../server/store/database.ts";
import { publishGame } from "../../server/store/games.ts";
import { handPersonRow, saveHandPeople } from "../../server/store/hand-people.ts";
import { bundled } from "./bundled.ts";

/** Every row of every table, or of those named, without opening the database for writing. */
export async function contentsOf(place, names) {
  const db = await openReader(place);
  try {
    const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
    const contents = {};
    for (const { name } of tables.filter(({ name }) => names?.includes(name) ?? true)) {
      const { rows } = await sql`select * from ${sql.table(name)}`.execute(db);
      contents[name] = rows.map((row) => JSON.stringify(row)).sort();
    }
    return contents;
  } finally {
    await db.destroy();
  }
}

/** In one transaction, as a table would. `peopleAt(hand)` gives the id of each player who is a person. */
export function storeGame(db, game, visibility = "public", peopleAt = () => []) {
  const rows = game.hands.flatMap(({ number }) =>
    peopleAt(number).flatMap((person, player) =>
      person ? handPersonRow(game.id, { number, player, person }) : [],
    ),
  );
  return db.transaction().execute(async (db) => {
    if (rows.length > 0) await db.executeQuery(saveHandPeople(db, rows));
    await publishGame(db, game, visibility, game.hands);
  });
}

/** Whether the task got as far as that step, and was killed there. Otherwise it has finished. */
export async function killedMidway({ dataFolder, databaseUrl }, task, step) {
  const args = [bundled("killed-midway"), JSON.stringify({ dataFolder, databaseUrl }), task, step];
  const [code, signal] = await once(spawn(process.execPath, args, { stdio: "inherit" }), "exit");
  if (code) throw new Error(`The ${task} failed`);
  return signal === "SIGKILL";
}
