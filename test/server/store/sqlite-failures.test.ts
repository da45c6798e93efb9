import { existsSync, readdirSync, readlinkSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Kysely, sql } from "kysely";
import Sqlite from "libsql";
import { expect, onTestFinished, test } from "vitest";
import { sqliteDialect } from "../../../server/store/sqlite-dialect.ts";
import { scratchFolder } from "../../support/server.ts";

const OPEN_FILES = "/proc/self/fd";

function filesOpenIn(folder) {
  return readdirSync(OPEN_FILES).filter((name) => {
    const link = join(OPEN_FILES, name);
    return existsSync(link) && readlinkSync(link).startsWith(folder);
  }).length;
}

test.skipIf(!existsSync(OPEN_FILES))(
  "a write that fails leaks no file, is not made later, and blocks no other",
  async () => {
    const folder = scratchFolder();
    const path = join(folder, "test.db");
    const db = new Kysely({ dialect: sqliteDialect(path, ["journal_mode = wal", "max_page_count = 8"]) });
    onTestFinished(() => db.destroy().then(() => rmSync(folder, { recursive: true })));
    await sql`create table notes (text text primary key)`.execute(db);
    const other = new Sqlite(path);
    other.exec("insert into notes values ('taken')");
    const note = (db, text) => db.insertInto("notes").values({ text });
    const ways = [
      (text) => note(db, text).execute(),
      (text) => note(db, text).returning("text").execute(),
      (text) => db.transaction().execute((db) => note(db, text).execute()),
    ];

    const before = filesOpenIn(folder);
    for (const [index, write] of ways.entries()) {
      await expect(write("long".repeat(20_000))).rejects.toMatchObject({ code: "SQLITE_FULL" });
      await expect(write("taken")).rejects.toMatchObject({ code: "SQLITE_CONSTRAINT_PRIMARYKEY" });
      other.exec("begin immediate");
      await expect(write("refused")).rejects.toMatchObject({ code: "SQLITE_BUSY" });
      other.exec("rollback");
      await db.transaction().execute((db) => sql`insert into notes select ${`${index}`}`.execute(db));
    }
    expect(filesOpenIn(folder)).toBe(before);
    expect(other.prepare("select text from notes order by 1").pluck().all()).toEqual([
      "0",
      "1",
      "2",
      "taken",
    ]);
  },
);
