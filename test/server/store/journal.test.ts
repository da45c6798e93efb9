// Runs on SQLite here, and on PostgreSQL in the cluster's run.

import { sql } from "kysely";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { Metrics } from "../../../server/base/metrics.ts";
import { openDatabase } from "../../../server/store/database.ts";
import { Journal } from "../../../server/store/journal.ts";
import { appendAll, claimRoom, findRoom, insertRoom, loadRoom } from "../../../server/store/rooms.ts";
import { SNAPSHOT_VERSION } from "../../../server/table/journal-entry.ts";
import { DEFAULT_TIMEOUTS } from "../../../server/table/timeouts.ts";
import { standIn } from "../../../shared/bots/policy.ts";
import { CLOSE_CODES } from "../../../shared/protocol/constants.ts";
import { FakeClock } from "../../support/fake-clock.ts";
import { canClaim, Guest, playUntil, seatTable, settle } from "../../support/guest.ts";
import { scratchDatabase, testServer } from "../../support/server.ts";
import { openTable } from "../../support/table.ts";

let place;
let db;
beforeEach(async () => {
  place = await scratchDatabase();
  db = await openDatabase(place);
});
afterEach(() => db.destroy().then(place.remove));

async function serve(clock, seed) {
  const server = await testServer({ ...place, clock, seed, timeouts: DEFAULT_TIMEOUTS });
  let closing;
  const close = () => (closing ??= server.close());
  onTestFinished(close);
  return { ...server, close };
}

const move = (guest, chosen = standIn(guest.view, guest.prompt.options)) =>
  guest.send("move", { prompt: guest.prompt.id, move: chosen });

async function expectSetAside(server, roomId) {
  const response = await server.post(`/matchmake/joinById/${roomId}`, {});
  expect([response.status, (await response.json()).code]).toEqual([410, "set-aside"]);
  await expect(Guest.join(server.url, roomId)).rejects.toThrow("cannot go on");
}

test("an append needs the owner's epoch and the next sequence number", async () => {
  const { snapshot } = openTable({ until: "seated" }).entries.at(-1);
  const [first, other] = [
    await insertRoom(db, { id: "a", owner: "one", opened_by: "" }, snapshot),
    await insertRoom(db, { id: "b", owner: "one", opened_by: "" }, snapshot),
  ];
  const entries = (paused) => [{ type: "snapshot", snapshot: { ...snapshot, paused } }];
  const append = async (...leases) => [
    ...(await appendAll(
      db,
      leases.map((lease) => ({ entries: entries(true), ...lease })),
    )),
  ];

  expect(await append({ ...first, entries: entries(false) })).toEqual(["a"]);
  expect(await append(first, other)).toEqual(["b"]);
  const claims = await Promise.all(["two", "three"].map((owner) => claimRoom(db, first, owner)));
  const [second] = claims.filter(Boolean);
  expect(claims.filter(Boolean)).toEqual([{ id: "a", epoch: 1, seq: 1 }]);
  expect(await append({ ...first, seq: 1 })).toEqual([]);
  expect((await loadRoom(db, second)).snapshot.paused).toBe(false);
  expect(await append(second)).toEqual(["a"]);
});

test("a restart keeps the move, the commitment, claim answers and reserves, and waits for the players", async () => {
  const clock = new FakeClock();
  const before = await serve(clock, "before");
  const { roomId, guests } = await seatTable(before, { settings: { hands: 16 } });
  clock.advance(guests[0].prompt.timeLeft - 12_000);
  await move(guests[0]);
  await playUntil(clock, guests, () => guests[0].prompt);
  expect(guests[0].prompt.reserve).toBe(12_000);
  const [answered, undecided] = await playUntil(
    clock,
    guests,
    () => guests.filter(canClaim).length > 1 && guests.filter(canClaim),
  );
  await move(answered, { type: "pass" });
  const seen = guests.map(({ table, view, prompt }) => ({ game: table.game, view, prompt }));
  await before.close();
  expect(await guests[0].until(() => guests[0].closedWith)).toBe(CLOSE_CODES.moved);

  const after = await serve(clock, "after");
  const back = [await Guest.join(after.url, roomId, undecided.token)];
  clock.advance(DEFAULT_TIMEOUTS.restartGrace - 1);
  await settle(back);
  expect([back[0].table.paused, back[0].prompt]).toEqual(["restart", null]);
  for (const guest of guests)
    if (guest !== undecided) back.push(await Guest.join(after.url, roomId, guest.token));
  await settle(back);
  for (const { player, table, view, prompt } of back) {
    const was = seen[player];
    expect({ game: table.game, view, prompt }).toEqual({
      ...was,
      prompt: was.prompt && { ...was.prompt, id: expect.any(Number) },
    });
  }
  expect(
    await back[0].refusal("move", { prompt: seen[undecided.player].prompt.id, move: { type: "pass" } }),
  ).toBe("stale-prompt");
});

test("a reserve that was spent stays spent", async () => {
  const clock = new FakeClock();
  const before = await serve(clock, "before");
  const { roomId, guests } = await seatTable(before, { people: 2 });
  clock.advance(guests[0].prompt.timeLeft - 12_000);
  await move(guests[0]);
  await before.close();
  const after = await serve(clock, "after");
  const back = [
    await Guest.join(after.url, roomId, guests[0].token),
    await Guest.join(after.url, roomId, guests[1].token),
  ];
  expect((await playUntil(clock, back, () => back[0].prompt)).reserve).toBe(12_000);
});

test("if nobody comes back after a restart, the hand is played out, its wall revealed and the game closed", async () => {
  const clock = new FakeClock();
  const before = await serve(clock, "before");
  const { id, commitment } = (await seatTable(before)).guests[0].table.game;
  await before.close();
  const after = await serve(clock, "after");
  clock.advance(3_600_000);
  await after.idle();
  const { status, hands } = await after.get(`/api/games/${id}`);
  expect([status, hands.map(({ wall }) => wall.commitment)]).toEqual(["abandoned", [commitment]]);
  expect(after.logLines.filter(({ msg }) => msg === "wall finished")).toMatchObject([{ commitment }]);
  expect([
    await db.selectFrom("rooms").selectAll().execute(),
    await db.selectFrom("journal").selectAll().execute(),
  ]).toEqual([[], []]);
});

test("while the store fails, the table pauses and shows nothing unrecorded; then it goes on", async () => {
  const clock = new FakeClock();
  const server = await serve(clock, "failing");
  const { guests } = await seatTable(server, { people: 2 });
  const [east, south] = guests;
  const { view } = south;
  await sql`alter table journal rename to elsewhere`.execute(db);
  east.room.send("move", { prompt: east.prompt.id, move: east.prompt.options.at(-1) });
  await south.until(() => south.table.paused === "storage");
  clock.advance(3_600_000);
  south.room.send("leave");
  expect((await south.until(() => south.errors[0])).code).toBe("paused");
  expect([south.view, (await fetch(`${server.url}/readyz`)).status]).toEqual([view, 503]);

  await sql`alter table elsewhere rename to journal`.execute(db);
  await south.until(() => !south.table.paused);
  expect(south.view.seats.map(({ discards }) => discards.length)).toEqual([1, 0, 0, 0]);
  expect((await fetch(`${server.url}/readyz`)).status).toBe(200);
});

test("whoever joins a room that has yet to store its resumption is first shown a whole table", async () => {
  const first = await serve(new FakeClock());
  const { roomId, guests } = await seatTable(first, { people: 1, start: false });
  guests[0].contribute = () => {};
  await guests[0].send("start");
  await first.close();

  // In its wall's ceremony a room writes as it opens. That write is held up here.
  const { open } = Journal.prototype;
  let [held, release] = [[]];
  const slow = vi.spyOn(Journal.prototype, "open").mockImplementation(function (...args) {
    const journal = open.apply(this, args);
    release = () => {
      for (const entry of held) journal.write(entry);
      held = undefined;
    };
    return {
      get isStored() {
        return !held?.length && journal.isStored;
      },
      write: (entry) => (held ? held.push(entry) : journal.write(entry)),
    };
  });
  onTestFinished(() => slow.mockRestore());
  const { url } = await serve(new FakeClock(), "again");
  expect(held).not.toEqual([]);
  setTimeout(release, 300);
  const { tables } = await Guest.join(url, roomId, guests[0].token);
  expect(tables[0]).toMatchObject({ phase: "playing", players: { length: 4 } });
});

test("a commit that takes a second and a half pauses its table until it is through", async () => {
  const { snapshot } = openTable({ until: "seated" }).entries.at(-1);
  const lease = await insertRoom(db, { id: "a", owner: "one", opened_by: "" }, snapshot);
  const blocker = await db.startTransaction().execute();
  await blocker.updateTable("rooms").set({ owner: "one" }).execute();
  const lines = [];
  const log = (line) => lines.push(line);
  const journal = new Journal({ db, logger: { info: log, warn: log }, metrics: new Metrics() });
  const heard = [];
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(vi.useRealTimers);
  journal
    .open(lease, { stalled: () => heard.push("stalled"), stored: () => heard.push("stored") })
    .write({ type: "snapshot", snapshot });
  await new Promise(setImmediate);
  vi.advanceTimersByTime(1499);
  expect(heard).toEqual([]);
  vi.advanceTimersByTime(1);
  expect([heard, journal.failing]).toEqual([["stalled"], true]);
  vi.advanceTimersByTime(1500);
  await blocker.commit().execute();
  await journal.idle();
  expect([heard, journal.failing]).toEqual([["stalled", "stalled", "stored"], false]);
  expect(lines).toEqual(["the store is slow; tables are paused", "the store works again"]);
});

test("a server whose room was taken over shows no further move, and lets its clients go", async () => {
  const server = await serve(new FakeClock(), "fenced");
  const { roomId, guests } = await seatTable(server, { people: 2 });
  const [east, south] = guests;
  const { view } = south;
  expect(await claimRoom(db, { id: roomId, epoch: 0 }, "another")).toBeUndefined();
  await db.deleteFrom("servers").execute();
  await claimRoom(db, { id: roomId, epoch: 0 }, "another");
  east.room.send("move", { prompt: east.prompt.id, move: east.prompt.options.at(-1) });
  expect([await south.until(() => south.closedWith), south.view]).toEqual([CLOSE_CODES.moved, view]);
});

test("the database holds no seat token", async () => {
  const { guests } = await seatTable(await serve(new FakeClock(), "tokens"));
  const stored = JSON.stringify([
    await db.selectFrom("journal").selectAll().execute(),
    await db.selectFrom("rooms").selectAll().execute(),
  ]);
  expect(stored).toContain("tokenHash");
  for (const { token } of guests) expect(stored).not.toContain(token);
});

test("a database from a newer version is refused", async () => {
  await sql`insert into kysely_migration values ('9999-future', '2030-01-01')`.execute(db);
  await expect(openDatabase(place)).rejects.toThrow("newer Xipai");
});

test.each([
  ["is not JSON", () => "{"],
  ["is of a later version", (entry) => entry.replace(`"version":${SNAPSHOT_VERSION}`, '"version":99')],
  ["holds an illegal move", (entry) => entry.replace('"actions":[]', '"actions":["N win"]')],
])("a room whose journal %s is set aside, and the others come back", async (_, damage) => {
  const clock = new FakeClock();
  const before = await serve(clock, "before");
  const settings = { visibility: "public" };
  const [broken, sound] = [await seatTable(before, { settings }), await seatTable(before, { settings })];
  await before.close();
  const { entry } = await db
    .selectFrom("journal")
    .selectAll()
    .where("room_id", "=", broken.roomId)
    .executeTakeFirst();
  await db
    .updateTable("journal")
    .set({ entry: damage(entry) })
    .where("room_id", "=", broken.roomId)
    .execute();

  const after = await serve(clock, "after");
  expect((await after.get("/api/rooms")).rooms).toMatchObject([{ roomId: sound.roomId }]);
  expect((await Guest.join(after.url, sound.roomId, sound.guests[0].token)).view).toEqual(
    sound.guests[0].view,
  );
  expect(await db.selectFrom("journal").select("entry").execute()).toContainEqual({ entry: damage(entry) });
  await expectSetAside(after, broken.roomId);
});

test("a room whose writes are refused for good does not hold up the others", async () => {
  const server = await serve(new FakeClock(), "refused");
  const [broken, sound] = [await seatTable(server, { people: 2 }), await seatTable(server, { people: 2 })];
  const { seq } = await findRoom(db, broken.roomId);
  await db
    .insertInto("journal")
    .values({ room_id: broken.roomId, seq: seq + 1, entry: "" })
    .execute();
  for (const [{ room, prompt }] of [broken.guests, sound.guests])
    room.send("move", { prompt: prompt.id, move: prompt.options.at(-1) });
  await sound.guests[1].until(() => sound.guests[1].view.offer);
  expect(await broken.guests[1].until(() => broken.guests[1].closedWith)).toBe(CLOSE_CODES.moved);
  expect((await fetch(`${server.url}/readyz`)).status).toBe(200);
  await expectSetAside(server, broken.roomId);
});
