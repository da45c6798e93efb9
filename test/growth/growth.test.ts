// No statement reads more because the database is larger. Runs on SQLite here, and on PostgreSQL in the cluster's run.
import { DefaultQueryExecutor, sql } from "kysely";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { newOperatorCode } from "../../server/operator/roles.ts";
import { openDatabase } from "../../server/store/database.ts";
import { range } from "../../shared/base/lists.ts";
import { NO_RATE_LIMITS, scratchDatabase, testServer } from "../support/server.ts";
import { addCopies, takeSample } from "./copies.ts";
import { askerAt } from "./routes.ts";
import { storeSample } from "./sample.ts";
import { tour } from "./tour.ts";
import { workOf } from "./work.ts";

/** The smaller database has more than a page of everything, and the larger four times that. */
const [PAGE_SIZE, FEW, MANY] = [3, 20, 80];

/** The statements that may read more, each with why that is its job. */
const EXCEPTIONS = [
  // Part of a name can be found in no index. Each of these reads 200 rows, which only a larger database shows.
  /^GET \/operator\/(people|events|clubs)\?search=nobody: select .* order by .* limit /,
  // A list of only these people sorts them all, and reads nobody else.
  /^GET \/operator\/people\?only=(members|banned): select .* in \(select person_id from /,
  // Each server keeps all bans in memory, and reads them again after an operator's act.
  /: select (\*|"person_id", "reason") from "bans"$/,
  // An erasure looks for the name in all that operators have typed, which grows with their acts alone.
  /^DELETE \/people\/:id.*: select "number", "replaced", "text" from "operator_log"/,
];

let place;
let db;
let ask;
let emptyTables;
let statements;
let workWithFew;

/** Every statement of a start, of the pollers and followers, of tables in play and of the tour, once each. */
async function recordTour() {
  const [stored, code] = [await storeSample(db, [1, 1]), await newOperatorCode(db)];
  const recorded = new Map();
  let during = "start";
  const { executeQuery } = DefaultQueryExecutor.prototype;
  const spy = vi.spyOn(DefaultQueryExecutor.prototype, "executeQuery").mockImplementation(function (
    query,
    ...rest
  ) {
    // With its limit, since a list and a search differ in nothing else.
    const key = `${query.sql} ${/ limit \S+$/.test(query.sql) ? query.parameters.at(-1) : ""}`;
    const isOurs =
      /^\s*(select|insert|update|delete|with)/.test(query.sql) && !/sqlite_master|pg_catalog/.test(query.sql);
    if (isOurs && !recorded.has(key)) recorded.set(key, { ...query, label: `${during}: ${query.sql}` });
    return executeQuery.call(this, query, ...rest);
  });
  const server = await testServer({ ...place, limits: { ...NO_RATE_LIMITS, pageSize: PAGE_SIZE } });
  try {
    ask = askerAt(server.url, (label, send) => {
      during = label;
      return send();
    });
    await tour(ask, { stored, code, visit: 1 });
  } finally {
    await server.close();
    spy.mockRestore();
  }
  return [...recorded.values()];
}

beforeAll(async () => {
  place = await scratchDatabase();
  db = await openDatabase(place);
  statements = await recordTour();
  emptyTables = await takeSample(db);
  await addCopies(db, range(FEW, 1));
  workWithFew = await workOf(statements, place);
  await addCopies(db, range(MANY - FEW, FEW + 1));
});
afterAll(() => db.destroy().then(place.remove));

/** Those that did work for each copy that was added. */
async function growing() {
  const work = await workOf(statements, place);
  return statements
    .filter((_, index) => work[index] - workWithFew[index] >= (MANY - FEW) / 2)
    .map(({ label }) => label);
}

test("the tour asks for every route, and leaves rows in every table that grows", () => {
  expect([ask.missed(), emptyTables]).toEqual([[], []]);
});

test("no statement reads more in a larger database, but for the exceptions, which all do", async () => {
  const found = await growing();
  expect(found.filter((label) => !EXCEPTIONS.some((exception) => exception.test(label)))).toEqual([]);
  // PostgreSQL chooses its plans by the data, and may do better.
  if (place.databaseUrl) return;
  expect(EXCEPTIONS.filter((exception) => !found.some((label) => exception.test(label)))).toEqual([]);
});

test("an index that is missing is noticed", async () => {
  await sql`drop index tournaments_by_time`.execute(db);
  expect(await growing()).toContainEqual(expect.stringMatching(/^GET \/tournaments: /));
});
