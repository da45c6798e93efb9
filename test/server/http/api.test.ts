import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { AuditReports } from "../../../server/audit/reports.ts";
import { addressesOf } from "../../../server/http/addresses.ts";
import { Guest, seatTable } from "../../support/guest.ts";
import { scratchFolder, testServer } from "../../support/server.ts";

test("games outlive a restart, and private ones are listed only by id", async () => {
  const scratch = scratchFolder();
  const dataFolder = join(scratch, "new", "folder");
  const first = await testServer({ dataFolder });
  const ids = [];
  for (const visibility of ["public", "private"]) {
    const { roomId, token } = await first.createRoom({
      name: "<b>'=1+1",
      against: "greedy",
      settings: { hands: 1, visibility },
    });
    const guest = await Guest.join(first.url, roomId, token);
    await guest.autoplay();
    ids.push(guest.table.game.id);
  }
  const unfinished = (await seatTable(first, { people: 1 })).guests[0].table.game.id;
  const records = await Promise.all(ids.map((id) => first.get(`/api/games/${id}`)));
  await first.close();

  const second = await testServer({ dataFolder, seed: "second" });
  onTestFinished(async () => {
    await second.close();
    rmSync(scratch, { recursive: true });
  });
  expect(await Promise.all(ids.map((id) => second.get(`/api/games/${id}`)))).toEqual(records);
  expect(records[0]).toMatchObject({
    status: "finished",
    players: [{ name: "<b>'=1+1" }, {}, {}, {}],
    hands: [{ number: 1 }],
  });
  expect((await second.get("/api/games")).games.map(({ id }) => id)).toEqual([ids[0]]);
  expect((await second.get(`/api/games?ids=${ids[1]}`)).games).toMatchObject([
    { id: ids[1], handsPlayed: 1 },
  ]);
  expect((await second.get(`/api/games/${unfinished}`)).status).toBe("playing");
});

test("bad requests are refused with a code and the cause", async () => {
  const server = await testServer();
  onTestFinished(() => server.close());
  for (const [room, cause] of [
    [{ name: "  " }, "name: a name is needed"],
    [{ name: "x".repeat(21) }, "at most 20 characters"],
    [{ name: "a\u202eb" }, "control characters"],
    [{ name: "A", settings: { hands: 3 } }, "1, 4, 8 or 16 hands"],
    [{ name: "A", settings: { shuffle: { mode: "riffle" } } }, '"rng" or "hand-cut"'],
    [
      { name: "A", settings: { shuffle: { mode: "hand-cut", cut: 35 } } },
      "settings.shuffle.cut: must be a whole number from 1 to 34",
    ],
    [{ name: "x".repeat(5000) }, "too large"],
  ]) {
    expect(await (await server.post("/api/rooms", room)).json()).toMatchObject({
      code: "bad-input",
      message: expect.stringContaining(cause),
    });
  }
  expect((await server.get("/api/games/none")).code).toBe("not-found");
  expect((await server.get("/api/nothing")).code).toBe("not-found");
  expect((await server.post("/matchmake/joinOrCreate/table", {})).ok).toBe(false);
  expect(await server.get("/healthz")).toEqual({ status: "ok" });
});

test("invite links use an address that other devices can reach", () => {
  const card = (address, internal = false) => [{ family: "IPv4", address, internal }];
  const interfaces = {
    lo: card("127.0.0.1", true),
    docker0: card("172.17.0.1"),
    wlan0: card("192.168.1.20"),
  };
  expect(addressesOf("127.0.0.1", 80, interfaces)).toEqual({ url: "http://127.0.0.1:80" });
  expect(addressesOf("0.0.0.0", 80, interfaces)).toEqual({
    url: "http://127.0.0.1:80",
    networkUrl: "http://192.168.1.20:80",
  });
  expect(addressesOf("fd00::2", 80, interfaces).networkUrl).toBe("http://[fd00::2]:80");
});

test("a request that the server's stopping cuts short is not logged as a fault", async () => {
  const server = await testServer();
  const { games } = AuditReports.prototype;
  const late = vi.spyOn(AuditReports.prototype, "games").mockImplementation(async function (query) {
    await server.close();
    return games.call(this, query);
  });
  onTestFinished(() => late.mockRestore());
  await expect(server.get("/api/games")).rejects.toThrow("fetch failed");
  await expect(late.mock.results[0].value).rejects.toThrow("destroyed");
  await new Promise((resolve) => setTimeout(resolve));
  expect(server.logLines.filter(({ level }) => level >= 40)).toEqual([]);
});
