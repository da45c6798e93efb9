import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  PostgresAdapter,
  PostgresDialect,
  PostgresDriver,
  type PostgresPoolClient,
  type TransactionSettings,
} from "kysely";
import pg from "pg";
import { StoreUnreachable } from "./failures.ts";
import { cancelQuery, clientConfig, type PostgresPlace, prepareClient } from "./postgres-connections.ts";

const IDLE_MS = 10_000;
/** A server that freezes in a transaction must not keep its rooms locked against the one that takes over. */
const FROZEN_MS = 3000;
/** Kysely's own key, which older versions of Xipai lock too. */
const MIGRATION_LOCK = "3853314791062309107";
/** The connection is lost, is being shut down, or leads to a former primary that can no longer write. */
const ENDS_CONNECTION = /^(08...|57P..|25P03|25006)$/;

export interface PostgresOptions extends PostgresPlace {
  /** 0 is none. */
  readonly timeoutMs: number;
  readonly poolSize: number;
  /** Then each transaction waits for any other server's migration. */
  readonly migrates?: boolean;
}

/** Kysely's dialect, for a database that may fail over, behind a pooler that keeps no state between transactions. */
export function postgresDialect(options: PostgresOptions): Dialect {
  const pool = new pg.Pool({
    ...clientConfig(options, options.timeoutMs),
    max: options.poolSize,
    // By the time that one connection has timed out, those that fell silent with it are gone.
    idleTimeoutMillis: Math.min(IDLE_MS, options.timeoutMs / 2 || IDLE_MS),
  });
  pool.on("error", () => {}).on("connect", prepareClient);
  const config = { pool: { connect: () => borrow(pool), end: () => pool.end() } };
  return Object.assign(new PostgresDialect(config), {
    createDriver: () => new Driver(config, options.migrates),
    createAdapter: () => new Adapter(),
  });
}

/** pg gives up on a query that has timed out, but would lend its connection again with that query still on it. */
async function borrow(pool: pg.Pool): Promise<PostgresPoolClient> {
  const client = await pool.connect().catch((error: unknown) => {
    throw new StoreUnreachable(error);
  });
  let failure: unknown;
  const query = async (sql: string, parameters: unknown[]): Promise<pg.QueryResult> => {
    // A rollback too: PostgreSQL does that itself when the connection ends.
    if (failure) throw failure;
    try {
      return await client.query(sql, parameters);
    } catch (error) {
      if (error instanceof pg.DatabaseError && !ENDS_CONNECTION.test(error.code ?? "")) throw error;
      // A parameter that pg cannot send is no fault of the database.
      if (error instanceof TypeError || error instanceof RangeError) throw error;
      failure = new StoreUnreachable(error);
      if (Object(error).message === "Query read timeout") await cancelQuery(client);
      throw failure;
    }
  };
  const release = (discard?: boolean): void => client.release(discard || failure !== undefined);
  // Kysely's type also has a query with a cursor, which nothing here makes.
  return { query, release } as unknown as PostgresPoolClient;
}

class Driver extends PostgresDriver {
  readonly #migrates: boolean;

  constructor(config: ConstructorParameters<typeof PostgresDriver>[0], migrates = false) {
    super(config);
    this.#migrates = migrates;
  }

  /** The level is named, since a lock is of use only if what is read after it is fresh. */
  override async beginTransaction(
    connection: DatabaseConnection,
    { isolationLevel = "read committed", accessMode }: TransactionSettings,
  ): Promise<void> {
    const statements = [
      `begin isolation level ${isolationLevel} ${accessMode ?? ""}`,
      `set local idle_in_transaction_session_timeout = ${FROZEN_MS}`,
      ...(this.#migrates ? [`select pg_advisory_xact_lock(${MIGRATION_LOCK})`] : []),
    ];
    await connection.executeQuery(CompiledQuery.raw(statements.join("; ")));
  }
}

/** Kysely locks the session, which a pooler may give to someone else before it is unlocked. */
class Adapter extends PostgresAdapter {
  override async acquireMigrationLock(): Promise<void> {}
  override async releaseMigrationLock(): Promise<void> {}
}
