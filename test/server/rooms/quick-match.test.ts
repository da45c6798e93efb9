import { afterEach, beforeEach, expect, test } from "vitest";
import { DEFAULT_TIMEOUTS } from "../../../server/table/timeouts.ts";
import { range } from "../../../shared/base/lists.ts";
import { FakeClock } from "../../support/fake-clock.ts";
import { Guest } from "../../support/guest.ts";
import { NO_RATE_LIMITS, testServer } from "../../support/server.ts";

let clock;
let server;
beforeEach(async () => {
  clock = new FakeClock();
  server = await testServer({ clock, limits: { ...NO_RATE_LIMITS, roomsPerAddress: 400 } });
});
afterEach(() => server.close());

const match = async (name, more) => (await server.post("/api/quick-match", { name, ...more })).json();
const tables = async () => (await server.get("/api/rooms")).rooms.map(({ names }) => names);

async function wait(milliseconds) {
  clock.advance(milliseconds);
  await server.idle();
}

test("someone who asks before the first has connected joins them", async () => {
  await match("Ann");
  await wait(150);
  await match("Bo");
  expect(await tables()).toEqual([["Ann", "Bo"]]);
});

test("nine who ask at the same moment fill two tables and start a third", async () => {
  await Promise.all(range(9).map((number) => match(`Person ${number}`)));
  expect((await tables()).map(({ length }) => length).sort()).toEqual([1, 4, 4]);
});

test("300 public rooms that nobody joined hide no table from a quick match, or from the lobby", async () => {
  for (let room = 0; room < 300; room++) await server.createRoom({ settings: { visibility: "public" } });
  for (const names of [range(4), range(4), range(4)].map((list, table) =>
    list.map((seat) => `${table}${seat}`),
  )) {
    const first = await match(names[0]);
    await Guest.join(server.url, first.roomId, first.token);
    await wait(DEFAULT_TIMEOUTS.reconnectGrace);
    for (const name of names.slice(1)) expect((await match(name)).roomId).toBe(first.roomId);
    expect((await tables()).slice(0, 3)).toContainEqual(names);
  }
});

test("nobody is sent to a table that has stood empty", async () => {
  const first = await match("Ann");
  await wait(DEFAULT_TIMEOUTS.reconnectGrace);
  expect((await match("Bo")).roomId).not.toBe(first.roomId);
});

test("nobody is sent to a table whose host has just gone", async () => {
  const first = await match("Ann");
  const watcher = await Guest.join(server.url, first.roomId);
  const host = await Guest.join(server.url, first.roomId, first.token);
  await watcher.until(() => watcher.table.players[0].connected);
  await host.drop();
  await watcher.until(() => !watcher.table.players[0].connected);
  expect((await match("Bo")).roomId).not.toBe(first.roomId);
});

test("asking again gives the seat that is held, and calls others to it again", async () => {
  const seat = await match("Ann");
  await wait(60_000);
  expect(await match("Ann", { seats: [{ roomId: "closed", token: "old" }, seat] })).toEqual(seat);
  const other = await match("Bo", { seats: [{ ...seat, token: "wrong" }] });
  expect(await match("Bo", { seats: [other] })).toEqual(other);
  expect(await tables()).toEqual([["Ann", "Bo"]]);
});

test("someone who was alone at a table moves to one where another is waiting", async () => {
  const seat = await match("Ann");
  await wait(60_000);
  await match("Bo");
  await match("Ann", { seats: [seat] });
  await server.idle();
  await wait(0);
  expect(await tables()).toEqual([["Bo", "Ann"]]);
});

test("a seat in a private room is no answer to a quick match", async () => {
  const seat = await server.createRoom();
  expect((await match("Host", { seats: [seat] })).roomId).not.toBe(seat.roomId);
});

test("a name is numbered only for a client that asks for that", async () => {
  const { roomId } = await match("Guest", { distinctName: true });
  await match("Guest", { distinctName: true });
  await match("Guest");
  await (await Guest.join(server.url, roomId)).send("sit", { name: "Guest", distinctName: true });
  expect(await tables()).toEqual([["Guest", "Guest 2", "Guest", "Guest 3"]]);
});
