// What the benchmarks of large databases share: a scratch folder with room for one, a quick way in, and a start's time.
import { closeSync, fsyncSync, openSync, statfsSync } from "node:fs";
import { tmpdir } from "node:os";
import { Kysely, sql } from "kysely";
import { openDatabase, sqlitePath } from "../../server/store/database.ts";
import { sqliteDialect } from "../../server/store/sqlite-dialect.ts";
import { serve } from "../support/cli.ts";
import { scratchDatabase } from "../support/server.ts";
import { percentile } from "./load.ts";
import { built } from "./measure.ts";

const SPARE_BYTES = 1e9;
/** A fill that fails is thrown away, so it needs no journal, and no WAL grows. */
const FOR_FILLING = ["journal_mode = off", "synchronous = off", "foreign_keys = off", "cache_size = -500000"];

export const gigabytes = (bytes) => `${(bytes / 1e9).toFixed(bytes < 1e9 ? 2 : 1)} GB`;
export const count = (number) => Math.round(number).toLocaleString("en");

function refuse(reason) {
  console.error(reason);
  process.exit(2);
}

export function handsWanted(usual, least) {
  const hands = Number(process.env.HANDS ?? usual);
  return Number.isInteger(hands) && hands >= least
    ? hands
    : refuse(`HANDS must be a whole number from ${least}.`);
}

/** A scratch database that goes with this process, also after a failure or Ctrl-C. */
export async function roomFor(hands, bytesForEach) {
  const { bavail, bsize } = statfsSync(tmpdir());
  const [free, needed] = [bavail * bsize, hands * bytesForEach + SPARE_BYTES];
  if (free < needed)
    refuse(
      `${count(hands)} hands need ${gigabytes(needed)}, and ${tmpdir()} has ${gigabytes(free)} free. Lower HANDS, or set TMPDIR to a larger disk.`,
    );
  await built();
  const place = await scratchDatabase();
  process.once("exit", place.remove);
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));
  return place;
}

/** With no server running. It does not upgrade SQLite. */
export async function fill(place, addRows) {
  const path = sqlitePath(place.dataFolder);
  const db = place.databaseUrl
    ? await openDatabase(place)
    : new Kysely({ dialect: sqliteDialect(path, FOR_FILLING) });
  try {
    await addRows(db);
    await sql.raw(place.databaseUrl ? "vacuum analyze" : "pragma journal_mode = wal").execute(db);
  } finally {
    await db.destroy();
  }
  if (place.databaseUrl) return;
  // Or the system would still be writing it out during what is timed next.
  const file = openSync(path, "r+");
  fsyncSync(file);
  closeSync(file);
}

export async function bytesIn(db, { databaseUrl }) {
  const size = databaseUrl
    ? sql`select pg_database_size(current_database()) as bytes`
    : sql`select page_count * page_size as bytes from pragma_page_count(), pragma_page_size()`;
  return Number((await size.execute(db)).rows[0].bytes);
}

export async function millisecondsOf(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** From running `xipai serve` until it is ready: the median of five. */
export async function timeStart({ dataFolder, databaseUrl = "" }) {
  const times = [];
  while (times.length < 5) {
    const start = performance.now();
    const server = await serve(dataFolder, [], { DATABASE_URL: databaseUrl });
    times.push(performance.now() - start);
    await server.stop();
  }
  return percentile(times, 0.5);
}
