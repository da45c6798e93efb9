import { execFileSync } from "node:child_process";
import { expect, onTestFinished, test } from "vitest";
import { scratchDatabase } from "../../support/server.ts";

// In a process of its own, where nothing else takes memory. SQLite makes room for every parameter up to the 2000th.
const PROGRAM = `
  import { sql } from "kysely";
  import { openDatabase } from "./dist/server/store/database.js";
  const db = await openDatabase({ dataFolder: process.argv[1] });
  const sizes = [process.memoryUsage.rss()];
  let count = 0;
  for (const until of [1500, 4500]) {
    while (count++ < until) await sql.raw("select " + count + ", ?2000").execute(db);
    sizes.push(process.memoryUsage.rss());
  }
  await db.destroy();
  console.log(JSON.stringify(sizes));
`;

test("statements that SQLite's thread has forgotten take no memory", async () => {
  const { dataFolder, remove } = await scratchDatabase();
  onTestFinished(remove);
  const [empty, full, later] = JSON.parse(
    execFileSync(process.execPath, ["--input-type=module", "--eval", PROGRAM, dataFolder]),
  );
  // Twice as many again, which would otherwise take twice as much again.
  expect(later - full).toBeLessThan(full - empty);
});
