// What only SQLite has: a file to back up, to lock, and to keep from one release to the next.
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "libsql";
import { expect, onTestFinished, test } from "vitest";
import { parseRecord } from "../../../shared/formats/record-file.ts";
import { verifyGame } from "../../../shared/proof/verify.ts";
import { xipai } from "../../support/cli.ts";
import { Guest, seatTable } from "../../support/guest.ts";
import { scratchDatabase, testServer } from "../../support/server.ts";
import { ServerProcess } from "../../support/server-process.ts";

const FIXTURES = "test/fixtures/version-1";

async function folder() {
  const { dataFolder, remove } = await scratchDatabase();
  onTestFinished(remove);
  return dataFolder;
}

async function serve(dataFolder) {
  const server = await testServer({ dataFolder, seed: "restored" });
  onTestFinished(server.close);
  return server;
}

test("a backup taken while serving restores, game in play and all", async () => {
  const [live, restored] = [await folder(), await folder()];
  const server = await ServerProcess.start({ dataFolder: live });
  onTestFinished(() => server.stop());
  const { roomId, token } = await server.createRoom({ against: "greedy" });
  const guest = await Guest.join(server.url, roomId, token);
  void guest.autoplay();
  await guest.until(() => guest.table.game?.handNumber === 2);
  guest.onPrompt = undefined;
  await guest.until(() => guest.table.game.hand && guest.prompt?.type === "move" && guest.view.turn);
  const record = await server.get(`/api/games/${guest.table.game.id}`);

  const backup = ["backup", join(restored, "xipai.db"), "--data", live];
  expect(xipai(backup).status).toBe(0);
  expect(xipai(backup)).toMatchObject({ status: 2, stderr: expect.stringContaining("never overwrites") });
  const copy = await serve(restored);
  expect(await copy.get(`/api/games/${record.id}`)).toEqual(record);
  const back = await Guest.join(copy.url, roomId, token);
  expect(back.table.game).toEqual(guest.table.game);
});

test("a newer database, or a file that is none, is refused in one line and left byte for byte", async () => {
  const [newer, junk] = [await folder(), await folder()];
  copyFileSync(join(FIXTURES, "xipai.db"), join(newer, "xipai.db"));
  const database = new Sqlite(join(newer, "xipai.db"));
  database.exec("insert into kysely_migration values ('9999-future', '2030-01-01')");
  database.close();
  writeFileSync(join(junk, "xipai.db"), "These are my notes. ".repeat(100));
  for (const [data, cause] of [
    [newer, "newer Xipai"],
    [junk, "not a database"],
  ]) {
    const bytes = readFileSync(join(data, "xipai.db"));
    const { status, stderr } = xipai(["serve", "--port", "0", "--data", data]);
    expect([status, stderr.trim().split("\n")]).toEqual([2, [expect.stringContaining(cause)]]);
    expect(readFileSync(join(data, "xipai.db")).equals(bytes)).toBe(true);
  }
});

test("the version 1 record verifies, and the version 1 database opens whole and plays on", async () => {
  const record = parseRecord(JSON.parse(readFileSync(join(FIXTURES, "record.json"), "utf8")));
  expect([record.hands.length, verifyGame(record)]).toEqual([4, []]);
  const dataFolder = await folder();
  copyFileSync(join(FIXTURES, "xipai.db"), join(dataFolder, "xipai.db"));
  const server = await serve(dataFolder);
  const { signature, digests: _, ...served } = await server.get(`/api/games/${record.id}`);
  expect([served, signature.key]).toEqual([record, (await server.get("/api/server")).publicKey]);
  expect((await server.get("/api/shuffles")).shuffles.map(({ series }) => series.walls)).toEqual([3, 1]);

  const { roomId, token, commitment } = JSON.parse(readFileSync(join(FIXTURES, "seat.json"), "utf8"));
  const guest = await Guest.join(server.url, roomId, token);
  await guest.autoplay();
  const resumed = await server.get(`/api/games/${guest.table.game.id}`);
  expect([resumed.hands[0].wall.commitment, verifyGame(resumed)]).toEqual([commitment, []]);
});

test("a table waits out another program's lock on the file", async () => {
  const dataFolder = await folder();
  const server = await serve(dataFolder);
  const [guest] = (await seatTable(server, { people: 2 })).guests;
  const intruder = new Sqlite(join(dataFolder, "xipai.db"));
  intruder.exec("begin immediate");
  guest.room.send("move", { prompt: guest.prompt.id, move: guest.prompt.options.at(-1) });
  await guest.until(() => guest.table.paused === "storage");
  expect(server.logLines).toContainEqual(expect.objectContaining({ code: "SQLITE_BUSY" }));
  intruder.exec("rollback");
  intruder.close();
  await guest.until(() => !guest.table.paused);
  expect(guest.view.seats[0].tileCount).toBe(13);
});
