import { chmodSync, existsSync, renameSync, rmSync } from "node:fs";
import type { Command } from "commander";
import { XipaiError } from "../../shared/base/errors.ts";
import { requireSqlite } from "./open-data.ts";
import { dataOption } from "./options.ts";

export function addBackupCommand(program: Command): void {
  program
    .command("backup")
    .description("copy the database to a file, whether or not the server is running")
    .argument("<file>", "the copy to make; to restore, put it in an empty data folder as xipai.db")
    .addOption(dataOption())
    .action(backup);
}

async function backup(file: string, { data }: { data: string }): Promise<void> {
  const { default: Sqlite } = await import("libsql");
  const refuse = (reason: string): XipaiError => new XipaiError("bad-input", reason);
  if (process.env.DATABASE_URL) throw refuse("DATABASE_URL is set. Back PostgreSQL up with pg_dump.");
  const path = await requireSqlite(data);
  if (existsSync(file)) throw refuse(`"${file}" exists already. A backup never overwrites.`);

  // Under another name until it is whole, so that a broken copy cannot pass for a backup.
  const partial = `${file}.${process.pid}.partial`;
  const database = new Sqlite(path);
  try {
    database.exec("pragma busy_timeout = 10000");
    database.prepare("vacuum into ?").run([partial]);
    chmodSync(partial, 0o600);
    renameSync(partial, file);
  } catch (error) {
    rmSync(partial, { force: true });
    throw refuse(`Cannot write "${file}": ${(error as Error).message}.`);
  } finally {
    database.close();
  }
  console.log(
    `Saved ${file}. It holds the server's private key and the seeds of any hands in play, so keep it private.`,
  );
}
