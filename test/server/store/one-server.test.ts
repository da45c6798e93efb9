// Runs on SQLite here, and on PostgreSQL in the cluster's run.
import { expect, onTestFinished, test } from "vitest";
import { xipai } from "../../support/cli.ts";
import { Guest, seatTable } from "../../support/guest.ts";
import { PATIENT_TIMEOUTS } from "../../support/regular.ts";
import { scratchDatabase } from "../../support/server.ts";
import { ServerProcess } from "../../support/server-process.ts";

test("a second server on the same data is refused in one line, but not after the first has crashed", async () => {
  const place = await scratchDatabase();
  const first = await ServerProcess.start({ ...place, timeouts: PATIENT_TIMEOUTS });
  onTestFinished(() => first.stop("SIGKILL").then(place.remove));
  const { roomId, guests } = await seatTable(first, { people: 2 });
  const [east, south] = guests;

  const { status, stderr } = xipai(["serve", "--port", "0", "--data", place.dataFolder], "", {
    DATABASE_URL: place.databaseUrl ?? "",
  });
  expect([status, stderr.trim().split("\n")]).toEqual([
    2,
    [expect.stringContaining("is in use by another Xipai server")],
  ]);
  east.room.send("move", { prompt: east.prompt.id, move: east.prompt.options.at(-1) });
  await south.until(() => south.view.seats[0].tileCount === 13 || south.closedWith);
  expect(south.closedWith).toBeUndefined();

  await first.stop("SIGKILL");
  await first.restart();
  expect((await Guest.join(first.url, roomId, south.token)).table.game.id).toBe(south.table.game.id);
});
