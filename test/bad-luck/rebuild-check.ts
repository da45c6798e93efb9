// Holds all that was derived during the faults against what `xipai rebuild` derives from nothing.
import { sql } from "kysely";
import { auditFollower } from "../../server/audit/follower.ts";
import { profilesFollower } from "../../server/people/follower.ts";
import { openDatabase } from "../../server/store/database.ts";
import { xipaiAsync } from "../support/cli.ts";
import { contentsOf } from "../support/database.ts";
import { sameJson } from "../support/same-json.ts";
import { Site } from "./site.ts";

/** A rebuild only adds to these, so what is wrong in them would survive it. */
const KEPT_BY_A_REBUILD = ["event_payments", "log_leaves", "log_nodes"];
const DERIVED = [
  ...[auditFollower, profilesFollower].flatMap(({ emptiedFirst }) => Object.keys(emptiedFirst)),
  ...KEPT_BY_A_REBUILD,
];

/** Compares the rows, and also each server's answers, since those come through its caches. */
export async function unlikeRebuild(day, place, whileServersAreStopped) {
  const answers = await Promise.all(day.site.urls.map((url) => answersOf(day, new Site([url]))));
  const rows = await contentsOf(place, DERIVED);
  await whileServersAreStopped(() => rebuild(place));
  const [rebuiltRows, rebuiltAnswers] = [await contentsOf(place, DERIVED), await answersOf(day, day.site)];
  const problems = [];
  for (const table of DERIVED) {
    const [before, after] = [new Set(rows[table]), new Set(rebuiltRows[table])];
    const odd =
      rows[table].find((row) => !after.has(row)) ?? rebuiltRows[table].find((row) => !before.has(row));
    if (odd) problems.push(`${table} differs, as in ${odd.slice(0, 200)}`);
    else if (after.size === 0) problems.push(`${table} is empty, so nothing was compared`);
  }
  for (const [path, answer] of rebuiltAnswers)
    if (answers.some((earlier) => !sameJson(earlier.get(path), answer)))
      problems.push(`${path} answered otherwise`);
  return problems;
}

async function answersOf({ people, events }, site) {
  const requests = [
    ...["/shuffles", "/ratings", "/games?limit=100"].map((path) => ({ path })),
    ...events,
    ...people.flatMap(({ id, key }) =>
      ["", "/games?limit=100"].map((part) => ({ path: `/people/${id}${part}`, key })),
    ),
  ];
  const answers = new Map();
  for (const { path, key } of requests) answers.set(path, await site.ask(path, { key }));
  return answers;
}

async function rebuild(place) {
  const db = await openDatabase(place);
  try {
    for (const table of KEPT_BY_A_REBUILD) await sql`delete from ${sql.table(table)}`.execute(db);
  } finally {
    await db.destroy();
  }
  const env = { DATABASE_URL: place.databaseUrl ?? "" };
  const { status, stderr } = await xipaiAsync(["rebuild", "--data", place.dataFolder], env);
  if (status !== 0) throw new Error(`The rebuild failed: ${stderr}`);
}
