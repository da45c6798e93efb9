// Runs SQLite on a thread of its own. Plain JavaScript, since Node 20 gives a worker no TypeScript loader.
import { parentPort, workerData } from "node:worker_threads";
import Sqlite from "libsql";

const MAX_STATEMENTS = 500;

/** @type {() => import("libsql").Database} */
function open() {
  try {
    const opened = new Sqlite(workerData.path);
    for (const pragma of workerData.pragmas) opened.exec(`pragma ${pragma}`);
    return opened;
  } catch (error) {
    // libsql's own errors lose their message on the way to another thread.
    throw new Error(Object(error).message);
  }
}

let database = open();
let failed = false;
/** @type {Map<string, { statement: import("libsql").Statement<unknown[]>, reader: boolean }>} */
const statements = new Map();

/** @type {(sql: string, parameters: unknown[]) => { rows: unknown[], changes: number }} */
function execute(sql, parameters) {
  if (statements.size > MAX_STATEMENTS) statements.clear();
  let prepared = statements.get(sql);
  if (!prepared) {
    const statement = database.prepare(sql);
    prepared = { statement, reader: statement.reader };
    statements.set(sql, prepared);
  }
  const { statement, reader } = prepared;
  return reader
    ? { rows: statement.all(parameters), changes: 0 }
    : { rows: [], changes: statement.run(parameters).changes };
}

/** libsql cannot reset a statement that failed, and until then it would block every later commit. */
function reopen() {
  statements.clear();
  database.close();
  database = open();
}

parentPort?.on("message", (/** @type {[string, unknown[]] | null} */ query) => {
  if (query === null) {
    database.close();
    parentPort?.close();
    return;
  }
  try {
    if (failed && (query[0] === "rollback" || !database.inTransaction)) {
      if (database.inTransaction) database.exec("rollback");
      reopen();
      failed = false;
    }
    // A full disk makes SQLite roll back by itself, and that error must not be hidden by a second one.
    const rolledBack = query[0] === "rollback" && !database.inTransaction;
    parentPort?.postMessage(rolledBack ? { rows: [], changes: 0 } : execute(...query));
  } catch (error) {
    failed = true;
    const { message, code } = /** @type {NodeJS.ErrnoException} */ (error);
    parentPort?.postMessage({ error: { message, code: code || "SQLITE_ERROR" } });
  }
});
