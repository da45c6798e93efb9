// What an operator sees of rooms and the store, and the closing of a room. Also on PostgreSQL in the cluster's run.
import { expect, test } from "vitest";
import { perform } from "../../../server/operator/acts.ts";
import { closeRoom } from "../../../server/operator/server-acts.ts";
import { standIn } from "../../../shared/bots/policy.ts";
import { CLOSE_CODES } from "../../../shared/protocol/constants.ts";
import { contentsOf } from "../../support/database.ts";
import {
  ann,
  elsewhere,
  guest,
  inPlay,
  olive,
  place,
  restart,
  sealedEvent,
  server,
  verifiedRecord,
  whyNoJoin,
  withOperatedServer,
} from "./operated-server.ts";

withOperatedServer();

test("no answer to an operator holds a link, a seed, a wall or a hand", async () => {
  const { roomId, gameId } = await inPlay(ann);
  const { eventId, tables } = await sealedEvent([[ann], [guest, "Gus"]]);
  await olive.post(`/operator/events/${eventId}/title`, { title: "Evening" });
  await ann.post("/clubs", { name: "East" });
  const answers = {};
  for (const list of ["health", "rooms", "events", "clubs", "people", "log"])
    answers[list] = await olive.get(`/operator/${list}?limit=100`);
  for (const list of ["rooms", "events"])
    answers[`next ${list}`] = await olive.get(`/operator/${list}?limit=1`);
  expect(answers.rooms.rows).toContainEqual({
    ref: roomId.slice(0, 12),
    phase: "playing",
    names: ["Annika", "Orchid", "Lotus", "Aster"],
    visibility: "private",
    rated: false,
    people: [{ id: ann.id, name: "Annika" }],
    setAside: false,
    closing: false,
  });
  expect(answers.events.rows).toMatchObject([
    { title: "Evening", tablesPlaying: 1, names: ["Annika", "Gus"] },
  ]);
  expect(answers.health).toMatchObject({ servers: 1, rooms: 3, hands: 0, store: { failing: false } });

  // Every id, token and seed is a long run of hex digits, and only people's ids may be among them.
  const secrets = /[\da-f]{13,}|\b\d+[mpsz]\b|\[\d+,\d+/g;
  const held = JSON.stringify(await contentsOf(place, ["journal", "events", "event_tables", "rooms"])).match(
    secrets,
  );
  expect(held).toEqual(expect.arrayContaining([roomId, gameId, eventId, tables[0].roomId]));
  expect(new Set(JSON.stringify(answers).match(secrets))).toEqual(new Set([ann.id, olive.id]));

  expect(await whyNoJoin(olive, roomId.slice(0, 12))).toMatch(/not found/);
  expect(await whyNoJoin(olive, tables[1].roomId)).toMatch(/Nobody may watch/);
  expect((await olive.post(`/events/${eventId}/withdraw`, { number: 0 })).code).toBe("not-host");
});

test("a closed room tells its players why, reveals its wall, and rates nobody", async () => {
  const rated = { settings: { rated: true, hands: 1 } };
  const { roomId, seat, gameId } = await inPlay(ann, rated);
  const { commitment } = seat.table.game;
  await elsewhere(closeRoom(roomId.slice(0, 12)));
  await seat.until(() => seat.closedWith);
  expect([seat.closedWith, seat.errors.at(-1).reason]).toEqual([
    CLOSE_CODES.roomClosed,
    "closed-by-operator",
  ]);
  expect(seat.table.phase).toBe("finished");
  expect(await whyNoJoin(ann, roomId)).toMatch(/operator has closed/);
  expect(await verifiedRecord(gameId)).toMatchObject({
    status: "abandoned",
    hands: [{ wall: { commitment } }],
  });
  expect((await ann.get("/ratings")).people).toEqual([]);
  expect((await guest.get("/log")).checkpoint.size).toBe(1);

  const own = await inPlay(olive, rated);
  expect((await olive.send("DELETE", `/operator/rooms/${own.roomId}`)).reason).toBe("own-game");
  const { eventId } = await ann.post("/events", { title: "Night", rounds: 2 });
  await ann.post(`/events/${eventId}/enter`);
  const [table] = (await ann.post(`/events/${eventId}/rounds`, { round: 1 })).played[0].tables;
  await olive.post(`/events/${eventId}/enter`);
  expect((await olive.send("DELETE", `/operator/rooms/${table.roomId}`)).reason).toBe("own-game");
  expect((await olive.post(`/operator${ann.path}/ban`)).reason).toBe("own-rival");
});

test("a closing outlives its server, ends an event's table, and clears a room that is set aside", async () => {
  const damaged = await inPlay(ann);
  const { eventId, tables, seats } = await sealedEvent([[ann], [guest, "Gus"]]);
  const playing = tables.find(({ gameId }) => gameId === seats[1].table.game.id);
  await restart(async (db) => {
    await db.updateTable("journal").set({ entry: "{}" }).where("room_id", "=", damaged.roomId).execute();
    await perform(db, { operator: olive.id }, closeRoom(playing.roomId));
  });
  expect((await server.get(`/api/events/${eventId}`)).status).toBe("finished");
  for (const { gameId } of tables) expect((await verifiedRecord(gameId)).hands).toHaveLength(1);
  for (const { roomId } of tables) await olive.send("DELETE", `/operator/rooms/${roomId}`);
  const [round] = (await server.get(`/api/events/${eventId}`)).played;
  expect(round.tables.filter(({ closed }) => closed)).toMatchObject([{ roomId: playing.roomId }]);
  expect((await ann.get(`/events/${eventId}/log`)).log.map(({ act }) => act)).toEqual([
    { type: "start", round: 1 },
    { type: "table-closed", round: 1, table: tables.indexOf(playing) + 1 },
  ]);

  expect((await olive.get(`/operator/rooms?search=${damaged.roomId}`)).rows).toMatchObject([
    { setAside: true },
  ]);
  await olive.send("DELETE", `/operator/rooms/${damaged.roomId}`);
  expect((await olive.get(`/operator/rooms?search=${damaged.roomId}`)).rows).toEqual([]);
  expect((await server.get(`/api/games/${damaged.gameId}`)).status).toBe("abandoned");
});

test("health counts what each follower has still to take in", async () => {
  await (await inPlay(ann, { settings: { hands: 1 } })).seat.autoplay(standIn);
  await ann.get(ann.path);
  await restart(async (db) => {
    await db.updateTable("hands").set({ result: "damaged" }).execute();
    await db.updateTable("followers").set({ seq: 0 }).where("name", "=", "profiles").execute();
  });
  await ann.get(ann.path);
  const { hands, followers, store } = await olive.get("/operator/health");
  expect([hands, store.bytes > 100_000]).toEqual([1, true]);
  expect(followers).toContainEqual({ name: "profiles", behind: 1, failing: true });
});
