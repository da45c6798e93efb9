// The audit's routes over a large database. One real game is stored, and its rows are multiplied in SQL.

import { sql } from "kysely";
import { auditFollower } from "../../server/audit/follower.ts";
import { openDatabase } from "../../server/store/database.ts";
import { FollowerRunner } from "../../server/store/follower.ts";
import { range } from "../../shared/base/lists.ts";
import { storeGame } from "../support/database.ts";
import { playedGame } from "../support/record.ts";
import { scratchDatabase } from "../support/server.ts";
import { measured, percentile } from "./load.ts";

const ROUTES = [
  "/api/games",
  "/api/games?cut=11&verdict=suspect",
  "/api/games?mode=rng&verdict=consistent",
  "/api/games?from=2026-01-02&to=2026-01-02",
  "/api/games?after=2026-01-01T01:00:00.000Z_g",
  `/api/games?ids=${range(100, 1).map((copy) => `g${copy}`)}`,
  "/api/games/g77",
  "/api/games/g77/audit",
  "/api/games/g77/walls.csv",
  "/api/shuffles",
];

async function fill(place, hands) {
  const db = await openDatabase(place);
  const game = playedGame({
    id: "g",
    shuffles: range(16).map((hand) => (hand < 8 ? { mode: "rng" } : { mode: "hand-cut", cut: hand + 3 })),
  });
  await storeGame(db, game, "public");
  await new FollowerRunner(auditFollower, { db, reader: db, logger: console }).caughtUp();
  const started = "strftime('%Y-%m-%dT%H:%M:%fZ', '2026-01-01', '+' || n || ' minutes')";
  const changes = {
    games: { id: "'g' || n", started_at: started },
    game_tags: { game_id: "'g' || n", started_at: started },
    walls: { id: "n || id" },
    audited_walls: { wall_id: "n || wall_id", fingerprint: "n || fingerprint" },
    hands: { game_id: "'g' || n", wall_id: "n || wall_id", seq: "16 * n + seq" },
    hand_names: { game_id: "'g' || n" },
  };
  for (const { name, columns } of (await db.introspection.getTables())
    .filter(({ name }) => name in changes)
    .sort((a, b) => Object.keys(changes).indexOf(a.name) - Object.keys(changes).indexOf(b.name))) {
    const values = columns.map((column) => changes[name][column.name] ?? column.name);
    const copies = `with recursive copies (n) as (select 1 union all select n + 1 from copies where n < ${hands / 16 - 1})`;
    await sql
      .raw(`${copies} insert into ${name} select ${values} from copies cross join ${name}`)
      .execute(db);
  }
  const { rows } = await sql`select count(*) as stored from hands`.execute(db);
  for (const table of ["log_head", "followers"])
    await db.updateTable(table).set({ seq: rows[0].stored }).execute();
  await db.destroy();
  return rows[0].stored;
}

export async function run() {
  for (const hands of [100_000, 1_000_000]) {
    const place = await scratchDatabase();
    const stored = await fill(place, hands);
    const server = await measured("xipai", place);
    const timings = [];
    for (const route of ROUTES) {
      const times = [];
      for (const _ of range(15)) {
        const start = performance.now();
        const response = await fetch(server.url + route);
        if (!response.ok) throw new Error(`${route}: ${await response.text()}`);
        await response.arrayBuffer();
        times.push(performance.now() - start);
      }
      timings.push({ route: route.slice(0, 40), median: percentile(times, 0.5), worst: Math.max(...times) });
    }
    await server.stop();
    const [slowest] = timings.sort((a, b) => b.median - a.median);
    console.log(
      `${stored} hands: slowest route ${slowest.route}, median ${slowest.median.toFixed(1)} ms; slowest request ${Math.max(...timings.map(({ worst }) => worst)).toFixed(0)} ms`,
    );
  }
}
