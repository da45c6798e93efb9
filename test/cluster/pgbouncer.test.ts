import { sql } from "kysely";
import { describe, expect, onTestFinished, test } from "vitest";
import { openDatabase } from "../../server/store/database.ts";
import { xipaiAsync } from "../support/cli.ts";
import { expectNothingLost, seatRegulars } from "../support/regular.ts";
import { scratchDatabase, testServer } from "../support/server.ts";
import { startPgBouncer } from "./services.ts";

async function behindPgBouncer(mode, finished = onTestFinished) {
  const place = await scratchDatabase();
  const bouncer = await startPgBouncer(place.databaseUrl, mode);
  finished(() => bouncer.stop().then(place.remove));
  return { ...place, databaseUrl: bouncer.url };
}

describe.each(["session", "transaction"])("with %s pooling", (mode) => {
  test("a server starts and plays, a second is refused, and the first can start again", async () => {
    const place = await behindPgBouncer(mode);
    const server = await testServer(place);
    onTestFinished(server.close);
    await expectNothingLost(server, await seatRegulars(server, { hands: 1, thinkMs: 0 }));
    await expect(testServer(place)).rejects.toThrow("in use by another Xipai server");
    await server.close();
    await (await testServer(place)).close();
  });
});

test.concurrent.for(["session", "transaction"])(
  "with %s pooling, migrations take turns and leave no lock, and a frozen server loses its locks",
  async (mode, { expect, onTestFinished }) => {
    const place = await behindPgBouncer(mode, onTestFinished);
    const all = await Promise.all([1, 2, 3].map(() => openDatabase(place)));
    onTestFinished(() => Promise.all(all.map((db) => db.destroy())));
    const [frozen, other] = all;
    const locks = sql`select pid from pg_locks join pg_database on database = oid
      where datname = current_database() and locktype = 'advisory'`;
    expect((await locks.execute(other)).rows).toEqual([]);

    const freezing = frozen.transaction().execute(async (db) => {
      await db.updateTable("server_settings").set({ acts: 1 }).execute();
      await sql`update server_settings set acts = acts + 10`.execute(other);
    });
    await expect(freezing).rejects.toThrow();
    expect(await frozen.selectFrom("server_settings").select("acts").execute()).toEqual([{ acts: 10 }]);
  },
);

test("statement pooling, which allows no transaction, is refused in one line", async () => {
  const { databaseUrl } = await behindPgBouncer("statement");
  const { status, stderr } = await xipaiAsync(["serve", "--port", "0"], { DATABASE_URL: databaseUrl });
  expect([status, stderr.trim().split("\n")]).toEqual([2, [expect.stringContaining("statement pooling")]]);
});
