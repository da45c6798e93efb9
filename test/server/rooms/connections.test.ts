// Real sockets on a clock that moves only when told to.
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { DEFAULT_TIMEOUTS } from "../../../server/table/timeouts.ts";
import { CLOSE_CODES } from "../../../shared/protocol/constants.ts";
import { parseTiles } from "../../../shared/tiles/notation.ts";
import { FakeClock } from "../../support/fake-clock.ts";
import { canClaim, Guest, playUntil, seatTable, settle } from "../../support/guest.ts";
import { startRelay } from "../../support/relay.ts";
import { testServer } from "../../support/server.ts";

const clock = new FakeClock();
let server;
beforeAll(async () => {
  server = await testServer({ clock, timeouts: DEFAULT_TIMEOUTS });
});
afterAll(() => server.close());

test("a pass within the pause sends the other seats not one frame", async () => {
  const { guests } = await seatTable(server);
  const claimant = await playUntil(clock, guests, () => guests.find(canClaim));
  const others = guests.filter((guest) => guest !== claimant);
  const before = others.map(({ frames }) => frames.length);
  await claimant.send("move", { prompt: claimant.prompt.id, move: { type: "pass" } });
  await settle(others);
  // The two new frames are the replies to the pings that `settle` sends.
  expect(others.map(({ frames }) => frames.length - 2)).toEqual(before);
});

test("five quick reloads during a claim each regain the seat and the deadline", async () => {
  const { roomId, guests } = await seatTable(server);
  let claimant = await playUntil(clock, guests, () => guests.find(canClaim));
  const { prompt, player, token, view } = claimant;
  for (let reload = 1; reload <= 5; reload++) {
    await claimant.drop();
    clock.advance(100);
    claimant = await Guest.join(server.url, roomId, token);
    await claimant.settled();
    expect(claimant.prompt).toEqual({ ...prompt, timeLeft: prompt.timeLeft - 100 * reload });
    expect([claimant.player, claimant.view]).toEqual([player, view]);
  }
});

test("a hand that changes straight after a reload arrives whole", async () => {
  const { roomId, guests } = await seatTable(server);
  const back = await Guest.join(server.url, roomId, guests[0].token);
  const { concealed, drawn } = back.view.own;
  await back.until(() => back.prompt);
  await back.send("move", { prompt: back.prompt.id, move: { type: "discard", tile: concealed[0] } });
  expect(back.view.own.concealed).toEqual([...concealed.slice(1), drawn].sort((a, b) => a - b));
});

test("a socket that went silent loses the seat to its returning owner", async () => {
  const { roomId, guests } = await seatTable(server);
  const relay = await startRelay(server.url);
  onTestFinished(relay.close);
  const silent = await Guest.join(relay.url, roomId, guests[0].token);
  await silent.settled();
  relay.silence();
  const back = await Guest.join(server.url, roomId, silent.token);
  await back.settled();
  expect([back.player, back.view, back.prompt]).toEqual([0, silent.view, silent.prompt]);
  silent.room.send("move", { prompt: silent.prompt.id, move: silent.prompt.options.at(-1) });
  await back.settled();
  expect(silent.closedWith).toBeUndefined();

  relay.resume();
  expect(await silent.until(() => silent.closedWith)).toBe(CLOSE_CODES.replaced);
  await settle([back, guests[1]]);
  expect([guests[1].table.players[0].connected, back.view]).toEqual([true, silent.view]);
});

test("while a hand lasts, no metric of ours moves with an answer to a claim", async () => {
  const { guests } = await seatTable(server);
  const ours = async () =>
    (await (await fetch(`${server.url}/metrics`)).text()).split("\n").filter((line) => /^xipai_/.test(line));
  const counted = async () => Number((await ours()).find((line) => /actions_total/.test(line)).split(" ")[1]);
  const atDeal = await counted();
  const claimant = await playUntil(clock, guests, () => guests.find(canClaim));
  const before = await ours();
  await claimant.send("move", { prompt: claimant.prompt.id, move: { type: "pass" } });
  expect([await ours(), await counted()]).toEqual([before, atDeal]);

  await playUntil(clock, guests, () => guests[0].view.result);
  const [{ actions }] = (await server.get(`/api/games/${guests[0].table.game.id}`)).hands;
  expect(await counted()).toBeGreaterThanOrEqual(atDeal + actions.length);
});

test("neither a stale token nor any public id takes a seat, and the right token still does", async () => {
  const { roomId, guests } = await seatTable(server, { people: 2 });
  const [owner, other] = guests;
  await owner.drop();
  for (const token of [
    "0".repeat(32),
    "",
    roomId,
    other.table.game.id,
    owner.room.sessionId,
    owner.room.reconnectionToken,
    "Host",
  ]) {
    await expect(Guest.join(server.url, roomId, token)).rejects.toThrow("bad-token");
  }
  expect(Buffer.concat(other.frames).includes(owner.token)).toBe(false);
  expect((await Guest.join(server.url, roomId, owner.token)).player).toBe(0);
});

test("an empty room is disposed of", async () => {
  const { roomId, token } = await server.createRoom({ settings: { visibility: "public" } });
  const listed = async () => (await server.get("/api/rooms")).rooms.map((room) => room.roomId);
  expect(await listed()).toEqual([roomId]);
  clock.advance(DEFAULT_TIMEOUTS.emptyRoom);
  await vi.waitFor(async () => expect(await listed()).toEqual([]), 30_000);
  await expect(Guest.join(server.url, roomId, token)).rejects.toThrow("not found");
});

test("a removed player keeps nothing of the seat", async () => {
  const { guests } = await seatTable(server, { people: 2, start: false });
  await guests[0].send("remove", { player: 1 });
  await guests[0].send("add-bot", { player: 1 });
  await guests[0].send("start");
  await guests[1].until(() => guests[1].table.game?.hand);
  expect(guests[1].table.players.map(({ own }) => own)).toEqual([undefined, undefined, undefined, undefined]);
  expect(await guests[1].refusal("leave")).toBe("not-seated");
});

/** Whether these tiles stand in order in the bytes, side by side or with a little framing between them. */
const holdsTiles = (bytes, tiles) =>
  [1, 2, 3, 4].some((stride) =>
    bytes.some((_, start) => tiles.every((tile, index) => bytes[start + index * stride] === tile)),
  );

test("before a hand ends, no frame, route or log line holds its seed, wall or energies", async () => {
  const { roomId, guests } = await seatTable(server, { settings: { visibility: "public" } });
  const spectator = await Guest.join(server.url, roomId);
  await playUntil(clock, guests, () => guests[0].view.wall.takenFromFront > 70);
  const first = guests[1];
  await first.drop();
  guests[1] = await Guest.join(server.url, roomId, first.token);
  await playUntil(clock, guests, () => guests[0].view.wall.takenFromFront > 80);

  const { id } = spectator.table.game;
  const routes = ["/api/rooms", "/api/games", `/api/games?ids=${id}`, `/api/games/${id}`, "/api/server"];
  const replies = await Promise.all(routes.map(server.get));
  const watchers = [first, guests[1], spectator];
  const seen = Buffer.concat([
    ...watchers.flatMap(({ frames }) => frames),
    Buffer.from(JSON.stringify([replies, server.logLines])),
  ]);
  expect(replies[3].hands).toEqual([]);
  // The search finds a hand in its owner's frames, and only there.
  const dealt = ({ tables, player }) => tables.find(({ game }) => game?.hand).players[player].own.concealed;
  expect([first, guests[0], guests[2], guests[3]].map((guest) => holdsTiles(seen, dealt(guest)))).toEqual([
    true,
    false,
    false,
    false,
  ]);
  for (const { game } of watchers.flatMap(({ tables }) => tables)) {
    expect([game?.piles ?? [], game?.hand?.seats.flatMap(({ shown }) => shown) ?? []]).toEqual([[], []]);
  }

  await playUntil(clock, guests, () => guests[0].view.result);
  const [{ wall }] = (await server.get(`/api/games/${id}`)).hands;
  for (const secret of [
    wall.seed,
    Buffer.from(wall.seed, "hex"),
    wall.tiles.slice(0, 40),
    JSON.stringify(wall.piles),
  ]) {
    expect(seen.includes(secret)).toBe(false);
  }
  const tiles = parseTiles(wall.tiles);
  for (let start = 0; start < tiles.length; start += 8)
    expect(holdsTiles(seen, tiles.slice(start, start + 8)), `tiles from ${start}`).toBe(false);
  expect(guests[0].table.game.piles).toEqual(wall.piles);
});
