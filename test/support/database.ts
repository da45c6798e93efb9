import { spawn } from "node:child_process";
import { once } from "node:events";
import { sql } from "kysely";
import { openReader } from "../../server/store/database.ts";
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

/** Whether the task got as far as that step, and was killed there. Otherwise it has finished. */
export async function killedMidway({ dataFolder, databaseUrl }, task, step) {
  const args = [bundled("killed-midway"), JSON.stringify({ dataFolder, databaseUrl }), task, step];
  const [code, signal] = await once(spawn(process.execPath, args, { stdio: "inherit" }), "exit");
  if (code) throw new Error(`The ${task} failed`);
  return signal === "SIGKILL";
}
