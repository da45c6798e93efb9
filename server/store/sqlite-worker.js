// Runs SQLite on a thread of its own. Plain JavaScript, since Node 20 gives a worker no TypeScript loader.
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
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

const database = open();
/** @type {Map<string, { statement: import("libsql").Statement<unknown[]>, reader: boolean }>} */
const statements = new Map();

/** libsql frees a statement only when it is collected. V8 cannot see its size, and would let hundreds of megabytes gather. */
function forgetStatements() {
  statements.clear();
  setFlagsFromString("--expose-gc");
  runInNewContext("gc")();
}

/** @type {(sql: string, parameters: unknown[]) => { rows: unknown[], changes: number }} */
function execute(sql, parameters) {
  if (statements.size > MAX_STATEMENTS) forgetStatements();
  let prepared = statements.get(sql);
  if (!prepared) {
    const statement = database.prepare(sql);
    prepared = { statement, reader: statement.reader };
    statements.set(sql, prepared);
  }
  const { statement, reader } = prepared;
  try {
    return reader
      ? { rows: statement.all(parameters), changes: 0 }
      : { rows: [], changes: statement.run(parameters).changes };
  } catch (error) {
    if (Object(error).code?.startsWith("SQLITE_BUSY")) abandon(statement, parameters);
    throw error;
  }
}

/**
 * A statement that found the file locked is still running, and would block every later commit. libsql cannot reset it,
 * and a closed connection keeps its files until its statements are collected. So it is resumed, only to be interrupted.
 * @type {(statement: import("libsql").Statement<unknown[]>, parameters: unknown[]) => void}
 */
function abandon(statement, parameters) {
  // Its types leave this method out.
  /** @type {typeof database & { interrupt(): void }} */ (database).interrupt();
  try {
    statement.get(parameters);
  } catch {}
}

parentPort?.on("message", (/** @type {[string, unknown[]] | null} */ query) => {
  if (query === null) {
    database.close();
    parentPort?.close();
    return;
  }
  try {
    // A full disk makes SQLite roll back by itself, and that error must not be hidden by a second one.
    const rolledBack = query[0] === "rollback" && !database.inTransaction;
    parentPort?.postMessage(rolledBack ? { rows: [], changes: 0 } : execute(...query));
  } catch (error) {
    const { message, code } = /** @type {NodeJS.ErrnoException} */ (error);
    parentPort?.postMessage({ error: { message, code: code || "SQLITE_ERROR" } });
  }
});
