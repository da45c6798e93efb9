import { once } from "node:events";
import { Worker } from "node:worker_threads";
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from "kysely";

type Answer = { rows: unknown[]; changes: number } | { error: { message: string; code: string } };

/** Kysely's SQLite dialect, with the database on a worker thread, so that a slow disk holds up no socket. */
export function sqliteDialect(path: string, pragmas: readonly string[]): Dialect {
  return {
    createDriver: () => new WorkerDriver(path, pragmas),
    createAdapter: () => new TransactionalAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}

/** SQLite can roll a schema change back, so a crash in a migration need not leave half of it. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/** One connection, lent to one user at a time. */
class WorkerDriver implements Driver, DatabaseConnection {
  readonly #workerData: { path: string; pragmas: readonly string[] };
  #worker: Worker | undefined;
  #exited: Promise<unknown> | undefined;
  readonly #borrowers: (() => void)[] = [];
  #lent = false;
  #answer: ((answer: Answer) => void) | undefined;
  #failure: Answer | undefined;

  constructor(path: string, pragmas: readonly string[]) {
    this.#workerData = { path, pragmas };
  }

  /** Kysely destroys only a driver that it has used, so a thread started sooner could keep the process alive. */
  async init(): Promise<void> {
    this.#worker = new Worker(new URL("./sqlite-worker.js", import.meta.url), {
      workerData: this.#workerData,
      execArgv: [],
    });
    this.#exited = once(this.#worker, "exit").catch(() => {});
    this.#worker.on("message", (answer: Answer) => this.#answer?.(answer));
    this.#worker.on("error", ({ message }) => {
      this.#failure = { error: { message, code: "SQLITE_CANTOPEN" } };
      this.#answer?.(this.#failure);
    });
  }

  async acquireConnection(): Promise<DatabaseConnection> {
    if (this.#lent) await new Promise<void>((resolve) => this.#borrowers.push(resolve));
    this.#lent = true;
    return this;
  }

  async releaseConnection(): Promise<void> {
    const next = this.#borrowers.shift();
    this.#lent = next !== undefined;
    next?.();
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    const answer =
      this.#failure ??
      (await new Promise<Answer>((resolve) => {
        this.#answer = resolve;
        this.#worker?.postMessage([sql, parameters]);
      }));
    if ("error" in answer) throw Object.assign(new Error(answer.error.message), { code: answer.error.code });
    return { rows: answer.rows as Row[], numAffectedRows: BigInt(answer.changes) };
  }

  streamQuery(): never {
    throw new Error("This driver does not stream");
  }

  async beginTransaction(): Promise<void> {
    await this.executeQuery(CompiledQuery.raw("begin immediate"));
  }

  async commitTransaction(): Promise<void> {
    await this.executeQuery(CompiledQuery.raw("commit"));
  }

  async rollbackTransaction(): Promise<void> {
    await this.executeQuery(CompiledQuery.raw("rollback"));
  }

  async destroy(): Promise<void> {
    await this.acquireConnection();
    this.#worker?.postMessage(null);
    await this.#exited;
  }
}
