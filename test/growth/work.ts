// How much a statement reads, counted by the database itself. It is the same on any machine, however busy.
import Sqlite from "libsql";
import pg from "pg";
import { sqlitePath } from "../../server/store/database.ts";

/** Tables this small would rightly be read whole. What matters is whether a large one would have to be. */
const WHOLE_TABLE_PLANS = ["seqscan", "hashjoin", "mergejoin", "material"];

/** For each statement, done and undone: its steps on SQLite, or on PostgreSQL the rows that it looked at. */
export async function workOf(statements, { dataFolder, databaseUrl }) {
  return databaseUrl ? onPostgres(statements, databaseUrl) : onSqlite(statements, dataFolder);
}

function onSqlite(statements, dataFolder) {
  const db = new Sqlite(sqlitePath(dataFolder));
  const steps = db.prepare("select sum(nstep) as steps from sqlite_stmt where sql = ?");
  const work = statements.map(({ sql, parameters }, index) => {
    const marked = `/* ${index} */ ${sql}`;
    const statement = db.prepare(marked);
    db.exec("begin");
    try {
      statement.reader ? statement.all(parameters) : statement.run(parameters);
    } catch (error) {
      if (!error.code?.startsWith("SQLITE_CONSTRAINT")) throw error;
    }
    const [row] = steps.all([marked]);
    db.exec("rollback");
    return row.steps;
  });
  db.close();
  return work;
}

function rowsSeen({ Plans = [], ...node }) {
  const seen = (node["Actual Rows"] + (node["Rows Removed by Filter"] ?? 0)) * node["Actual Loops"];
  return Plans.reduce((total, plan) => total + rowsSeen(plan), node["Relation Name"] ? seen : 0);
}

async function onPostgres(statements, databaseUrl) {
  const client = new pg.Client(databaseUrl);
  await client.connect();
  try {
    await client.query(
      ["analyze", "set jit = off", ...WHOLE_TABLE_PLANS.map((plan) => `set enable_${plan} = off`)].join(";"),
    );
    const work = [];
    for (const { sql, parameters } of statements) {
      await client.query("begin");
      const explained = await client
        .query(`explain (analyze, format json) ${sql}`, parameters)
        .catch((error) => {
          if (!error.code?.startsWith("23")) throw error;
        });
      await client.query("rollback");
      work.push(explained ? rowsSeen(explained.rows[0]["QUERY PLAN"][0].Plan) : 0);
    }
    return work;
  } finally {
    await client.end();
  }
}
