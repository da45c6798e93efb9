import { existsSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import type { Command } from "commander";
import { XipaiError } from "../../shared/base/errors.ts";
import { requireSqlite } from "./open-data.ts";
import { dataOption } from "./options.ts";
import { cannotWrite } from "./output.ts";
import { Progress } from "./progress.ts";

/** Only the copy is written, so any other failure is the source's. */
const FAILED_WRITE = /^SQLITE_(FULL|IOERR_(WRITE|FSYNC|DIR_FSYNC|TRUNCATE))$/;

const refusal = (reason: string): XipaiError => new XipaiError("bad-input", reason);

export function addBackupCommand(program: Command): void {
  program
    .command("backup")
    .description("copy the database to a file, whether or not the server is running")
    .argument("<file>", "the copy to make; to restore, put it in an empty data folder as xipai.db")
    .addOption(dataOption())
    .action(backup);
}

async function backup(file: string, { data }: { data: string }): Promise<void> {
  if (process.env.DATABASE_URL) throw refusal("DATABASE_URL is set. Back PostgreSQL up with pg_dump.");
  const source = await requireSqlite(data);
  if (existsSync(file)) throw refusal(`"${file}" exists already. A backup never overwrites.`);

  // Under another name until it is whole, so that a broken copy cannot pass for a backup.
  const partial = `${file}.${process.pid}.partial`;
  const discard = (): void => {
    for (const path of [partial, `${partial}-journal`]) rmSync(path, { force: true });
  };
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.once(signal, () => {
      discard();
      // An exit would wait for SQLite to finish.
      process.kill(process.pid, signal);
    });
  }
  try {
    writeFileSync(partial, "", { mode: 0o600 });
  } catch (error) {
    throw cannotWrite(`"${file}"`, error);
  }
  try {
    await copy(source, partial).catch(({ code, message }: NodeJS.ErrnoException) => {
      throw refusal(
        FAILED_WRITE.test(code ?? "")
          ? `Cannot write "${file}": ${message}.`
          : `Cannot read the database "${source}": ${message}. No backup was made.`,
      );
    });
    renameSync(partial, file);
  } finally {
    discard();
  }
  console.log(
    `Saved ${file}. It holds the server's private key and the seeds of any hands in play, so keep it private.`,
  );
}

async function copy(source: string, destination: string): Promise<void> {
  // Loaded here, so that the other commands start quickly.
  const [{ Kysely, sql }, { sqliteDialect }] = await Promise.all([
    import("kysely"),
    import("../store/sqlite-dialect.ts"),
  ]);
  const db = new Kysely({ dialect: sqliteDialect(source, ["busy_timeout = 10000"]) });
  const progress = new Progress(() => `${Math.round(statSync(destination).size / 1e6)} MB copied`);
  try {
    // SQLite takes a file that was cut to nothing for a sound database.
    const { rows } = await sql`select 1 from sqlite_schema limit 1`.execute(db);
    if (rows.length === 0) throw new Error("it is empty");
    await sql`vacuum into ${destination}`.execute(db);
    // Some damage is copied without complaint.
    await sql`attach ${destination} as copy`.execute(db);
    const check = await sql<{ quick_check: string }>`pragma copy.quick_check(1)`.execute(db);
    if (check.rows[0]?.quick_check !== "ok") throw new Error("it fails SQLite's check of integrity");
  } finally {
    progress.end();
    await db.destroy();
  }
}
