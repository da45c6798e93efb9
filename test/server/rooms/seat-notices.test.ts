// What a player is told of their own seat: moves made for them, removal, and a rematch.
import { afterAll, beforeAll, expect, test } from "vitest";
import { DEFAULT_TIMEOUTS } from "../../../server/table/timeouts.ts";
import { FakeClock } from "../../support/fake-clock.ts";
import { Guest, playUntil, seatTable, settle } from "../../support/guest.ts";
import { testServer } from "../../support/server.ts";

const clock = new FakeClock();
let server;
beforeAll(async () => {
  server = await testServer({ clock, timeouts: DEFAULT_TIMEOUTS });
});
afterAll(() => server.close());

async function rejoin(roomId, { token }, options = { seatNotices: true }) {
  const guest = await Guest.join(server.url, roomId, token, options);
  await guest.settled();
  return guest;
}

test("a move made for someone is told to them alone, if they ask, until they dismiss it", async () => {
  const { roomId, guests } = await seatTable(server, { people: 2 });
  const [east, south] = [guests[0], await rejoin(roomId, guests[1])];
  const move = { type: "discard", tile: east.view.own.drawn };
  clock.advance(east.prompt.timeLeft);
  await settle([east, south]);
  expect([south.view.seats[0].discards, east.played, south.played]).toEqual([
    [move.tile],
    undefined,
    undefined,
  ]);
  expect((await rejoin(roomId, east)).played).toEqual([{ move, by: "timeout" }]);
  const again = await rejoin(roomId, east);
  await again.send("dismiss-played", { count: 0 });
  expect(again.played).toHaveLength(1);
  await again.send("dismiss-played", { count: 1 });
  expect([again.played, (await rejoin(roomId, east)).played]).toEqual([[], undefined]);
});

test("someone who is removed is told, then or when they return, and someone who leaves is not", async () => {
  const { roomId, guests } = await seatTable(server);
  const [host, present, offline, leaver] = guests;
  await offline.drop();
  for (const player of [1, 2]) await host.send("remove", { player });
  await leaver.send("leave");
  await settle([host, present]);
  const back = await rejoin(roomId, offline);
  expect([present, back, leaver].map(({ player, removed }) => [player, removed])).toEqual([
    [undefined, true],
    [undefined, true],
    [undefined, undefined],
  ]);
  expect(back.table.players.map(({ gone, own }) => own ?? gone)).toEqual([
    undefined,
    "removed",
    "removed",
    "left",
  ]);
  await expect(rejoin(roomId, offline, {})).rejects.toThrow("bad-token");
  await expect(rejoin(roomId, leaver)).rejects.toThrow("bad-token");
});

test("a room's listing says who wants a rematch, and then names the new game", async () => {
  const { roomId, guests } = await seatTable(server, { people: 2, settings: { hands: 1 } });
  const [host, friend] = guests;
  const listing = async () => (await server.get(`/api/rooms?ids=${roomId}`)).rooms[0];
  await playUntil(clock, guests, () => host.table.phase === "finished");
  const first = host.table.game.id;
  await host.send("ready");
  expect(await listing()).toMatchObject({ phase: "finished", gameId: first, rematch: [0] });
  await friend.send("ready");
  expect(friend.table.game.id).not.toBe(first);
  expect(await listing()).toMatchObject({ phase: "playing", gameId: friend.table.game.id });
});
