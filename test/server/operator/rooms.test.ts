// What an operator's acts do to rooms, events and games. Also on PostgreSQL in the cluster's run.

import { afterEach, beforeEach, expect, test } from "vitest";
import { perform } from "../../../server/operator/acts.ts";
import { Enforcer } from "../../../server/operator/enforcer.ts";
import { ban, rename } from "../../../server/operator/people-acts.ts";
import { closeRoom } from "../../../server/operator/server-acts.ts";
import { replaceMentionsOfName } from "../../../server/people/mentions.ts";
import { gamesOfName, placesOfName, ROWS_AT_ONCE } from "../../../server/people/name-search.ts";
import { RoomRunner } from "../../../server/rooms/room-runner.ts";
import { range } from "../../../shared/base/lists.ts";
import { standIn } from "../../../shared/bots/policy.ts";
import { checkRecord } from "../../../shared/checker/check-record.ts";
import { isFailure } from "../../../shared/proof/verify.ts";
import { CLOSE_CODES } from "../../../shared/protocol/constants.ts";
import { contentsOf } from "../../support/database.ts";
import { openNight, playOneHand } from "../../support/night.ts";
import { operatorAt, withDatabase } from "../../support/operator.ts";
import { clientAt, personAt } from "../../support/people.ts";
import { NO_PAUSES, scratchDatabase, testServer } from "../../support/server.ts";

let [place, server, guest, ann, olive] = [];
beforeEach(async () => {
  place = await scratchDatabase();
  server = await testServer(place);
  [guest, ann, olive] = [
    clientAt(server.url),
    await personAt(server.url, "Annika"),
    await operatorAt(server.url, place),
  ];
});
afterEach(() => server.close().then(place.remove));

async function restart(meanwhile) {
  await server.close();
  await withDatabase(place, meanwhile);
  server = await testServer({ ...place, seed: "again" });
  [guest, ann, olive] = [guest, ann, olive].map(({ id, key }) => clientAt(server.url, { id, key }));
}

/** As another server would: this one hears of it only through the database. */
const elsewhere = (act) => withDatabase(place, (db) => perform(db, { operator: olive.id }, act));
const whyNoJoin = async (client, roomId, token) =>
  (await client.join(roomId, token).catch((error) => error)).message;

async function inPlay(client, room) {
  const { roomId, token } = await client.post("/rooms", { against: "greedy", ...room });
  const seat = await client.join(roomId, token);
  await seat.until(() => seat.prompt?.type === "move");
  return { roomId, token, seat, gameId: seat.table.game.id };
}

async function verifiedRecord(gameId) {
  const record = await server.get(`/api/games/${gameId}`);
  expect(checkRecord(record).findings.filter(isFailure)).toEqual([]);
  return record;
}

/** Two tables of a duplicate event, each with one entrant at least. The first has played its board, which stays sealed. */
async function sealedEvent(names) {
  const { eventId, token } = await guest.post("/events", {
    title: "Night",
    settings: { hands: 1, duplicate: true },
  });
  const tokens = [];
  for (const [client, name] of names)
    tokens.push((await client.post(`/events/${eventId}/enter`, { name })).token);
  const { tables } = (await guest.post(`/events/${eventId}/rounds`, { token, round: 1 })).played[0];
  const seats = [];
  for (const [number, token] of tokens.entries())
    seats.push(await guest.join(tables.find(({ lineup }) => lineup.includes(number)).roomId, token));
  await seats[0].until(() => seats[0].table.game?.hand);
  await seats[1].until(() => seats[1].table.game?.hand);
  await seats[0].autoplay(standIn);
  return { eventId, tables, seats };
}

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

test("a ban stops a person's keys, codes, tokens and sockets, until it is lifted", async () => {
  const { roomId, token, seat } = await inPlay(ann);
  const { code } = await ann.post(`${ann.path}/recovery`);
  const { eventId, token: hostToken } = await ann.post("/events", { title: "Night" });
  await ann.post(`/events/${eventId}/enter`);
  await elsewhere(ban(ann.id, "Spam"));
  await seat.until(() => seat.closedWith);
  await restart(() => {});
  for (const answer of [
    await ann.get("/me"),
    await guest.post("/sign-in", { code }),
    await guest.post(`/events/${eventId}/rounds`, { token: hostToken, round: 1 }),
  ])
    expect(answer).toMatchObject({ status: 403, reason: "banned", values: { why: "Spam" } });
  expect(await whyNoJoin(ann, roomId)).toMatch(/banned you.*Spam/);
  expect(await whyNoJoin(guest, roomId, token)).toMatch(/banned you.*Spam/);

  await olive.send("DELETE", `/operator${ann.path}/ban`);
  expect((await ann.join(roomId)).player).toBe(0);
  expect((await guest.post("/sign-in", { code })).id).toBe(ann.id);
  const { server: own } = await ann.get(`${ann.path}/export`);
  expect(own.acts).toMatchObject([{ act: "ban", text: "Spam" }, { act: "unban" }]);
});

test("a renamed person or guest has the new name everywhere, and their records still verify", async () => {
  const rude = 'Ru"d\\e%';
  const past = await inPlay(guest, { name: rude, settings: { hands: 1 } });
  await past.seat.autoplay(standIn);
  const live = await inPlay(ann, { name: "Alias" });
  await ann.post(`/rooms/${live.roomId}/chat`, { text: "Annika is here" });
  const { eventId, tables, seats } = await sealedEvent([[ann], [guest, rude]]);
  const before = await verifiedRecord(past.gameId);

  await elsewhere(rename(ann.id, "Kind"));
  await live.seat.until(() => live.seat.table.players[0].name === "Kind");
  expect((await olive.post("/operator/names", { from: rude, to: "Nice $&" })).changed).toBe(true);
  expect((await olive.post("/operator/names", { from: "Orchid", to: "Nice" })).changed).toBe(false);
  expect((await olive.post("/operator/names", { from: "[erased]", to: "Nice" })).status).toBe(400);
  await seats[1].autoplay(standIn);

  const after = await verifiedRecord(past.gameId);
  expect(after.hands).toEqual(
    before.hands.map((hand) => ({ ...hand, players: hand.players.with(0, { name: "Nice $&" }) })),
  );
  for (const { gameId } of tables) await verifiedRecord(gameId);
  expect((await guest.get(`/events/${eventId}`)).people.map(({ name }) => name).sort()).toEqual([
    "Kind",
    "Nice $&",
  ]);
  expect((await ann.get(`/rooms/${live.roomId}/chat`)).lines).toMatchObject([
    { name: "Kind", text: "Kind is here" },
  ]);
  expect(await ann.get("/me")).toMatchObject({ name: "Kind", formerNames: ["Annika"] });
  const { people, operator_log, pending_renamings, ...shown } = await contentsOf(place);
  expect(JSON.stringify(shown)).not.toMatch(/Annika|Alias|Ru\\/);
});

test("a new name is refused while someone in their room or event has it", async () => {
  const replace = (from, to) => olive.post("/operator/names", { from, to });
  const renameAnn = (name) => olive.post(`/operator${ann.path}/name`, { name });
  const { roomId } = await guest.post("/rooms", { name: "Rude" });
  await (await ann.join(roomId)).send("sit", { name: "Annika" });
  await server.idle();
  expect((await replace("Rude", "ANNIKA")).reason).toBe("name-in-room");
  expect((await renameAnn("Rude")).reason).toBe("name-in-room");
  expect((await replace("Rude", "RUDE")).changed).toBe(true);

  const night = await openNight(() => server.url, { rounds: 1 });
  await night.enter("Annika", {}, { key: ann.key });
  for (const name of ["Bo", "Cy", "Di"]) await night.enter(name);
  await night.act({ type: "draw", round: 1, method: "random" });
  await night.act({ type: "real-table", round: 1, table: 1 });
  expect((await renameAnn("bo")).reason).toBe("name-in-event");
  await night.start(1);
  expect((await replace("Cy", "Bo")).reason).toBe("name-in-event");
  await night.act({ type: "result", round: 1, table: 1, scores: [0, 0, 0, 0] });
  expect((await replace("Cy", "Bo")).changed).toBe(true);
});

test("a renaming is done once more after half a minute, for a name that was written meanwhile", async () => {
  const { eventId } = await guest.post("/events", { title: "Night" });
  const enter = () => guest.post(`/events/${eventId}/enter`, { name: "Rude" });
  await enter();
  await olive.post("/operator/names", { from: "Rude", to: "Kind" });
  await withDatabase(place, async (db) => {
    let now = 0;
    const runner = new RoomRunner();
    const enforcer = new Enforcer({ db, reader: db, clock: { now: () => now }, runner, bans: new Map() });
    await enforcer.apply();
    await enter();
    now = 30_000;
    await enforcer.apply();
  });
  expect((await guest.get(`/events/${eventId}`)).people.map(({ name }) => name)).toEqual(["Kind", "Kind 2"]);
  expect(await contentsOf(place, ["pending_renamings"])).toEqual({ pending_renamings: [] });
});

test("an entry that a host typed in for a club's member is renamed with them, and stays theirs", async () => {
  const club = await ann.post("/clubs", { name: "East" });
  const season = await ann.post(`/clubs/${club.id}/seasons`, { title: "Spring" });
  const { eventId } = await ann.post(`/seasons/${season.id}/nights`, { title: "Night" });
  await ann.post(`/events/${eventId}/acts`, { id: "one", act: { type: "add", name: "Annika" } });
  await olive.post(`/operator${ann.path}/name`, { name: "Kind" });
  expect(await ann.get(`/events/${eventId}`)).toMatchObject({
    people: [{ name: "Kind" }],
    you: { number: 0 },
  });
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

test("someone who is erased after a substitute took their seat is not named when the boards come out", async () => {
  await server.close();
  server = await testServer({ ...place, timeouts: { ...NO_PAUSES, result: 600_000, arrival: 600_000 } });
  const night = await openNight(() => server.url, { settings: { hands: 4, duplicate: true } });
  await night.enter("Annika", {}, { key: ann.key });
  await night.enter("Bo");
  await night.enter("Sub", { reserve: true });
  await night.start(1);
  const { table, player, gameId } = await night.seatOf(0);
  await playOneHand(await night.sit(0));
  await night.act({ type: "substitute", round: 1, table, player, number: 2 });
  await night.until(({ played }) => played[0].tables[table - 1].lineup[player], 2);
  const substitute = await night.sit(2);
  await substitute.until(() => substitute.prompt);
  await playOneHand(substitute);
  await clientAt(server.url, ann).send("DELETE", ann.path);
  await Promise.all([substitute.autoplay(), (await night.sit(1)).autoplay()]);
  await night.until(({ status }) => status, "finished");
  const { hands } = await verifiedRecord(gameId);
  expect(hands.map(({ players }) => players[player].name)).toEqual(["[erased]", "Sub", "Sub", "Sub"]);
});

test("an operator cannot ban or erase their opponent in a rated game, though another can", async () => {
  const { roomId, token } = await olive.post("/rooms", { settings: { rated: true, hands: 1 } });
  const host = await olive.join(roomId, token);
  const rival = await ann.join(roomId);
  await rival.send("sit", { name: "Annika" });
  await rival.send("ready", { ready: true });
  for (const player of [2, 3]) await host.send("add-bot", { player });
  await host.send("start");
  await host.until(() => host.table.game?.hand);
  expect((await olive.post(`/operator${ann.path}/ban`)).reason).toBe("own-rival");
  expect((await olive.send("DELETE", ann.path)).reason).toBe("own-rival");
  expect((await ann.get("/me")).name).toBe("Annika");
  const other = await operatorAt(server.url, place, "Otto");
  expect((await other.post(`/operator${ann.path}/ban`)).changed).toBe(true);
});

test("a guest's name is found on every page of the hands, and a mention is replaced only once", async () => {
  const idOf = (index) => `g${String(index).padStart(5, "0")}`;
  const held = [0, ROWS_AT_ONCE - 1, ROWS_AT_ONCE, 2 * ROWS_AT_ONCE];
  const { eventId, token } = await guest.post("/events", { title: "Night" });
  await guest.post(`/events/${eventId}/enter`, { name: "Rude" });
  await guest.post(`/events/${eventId}/acts`, {
    token,
    id: "1",
    act: { type: "announce", text: "Rude wins" },
  });
  await withDatabase(place, async (db) => {
    const rows = range(2 * ROWS_AT_ONCE + 1).map((index) => ({
      game_id: idOf(index),
      number: 1,
      players: JSON.stringify([{ name: held.includes(index) ? "Rude" : "Ruder" }]),
    }));
    await db.insertInto("hand_names").values(rows).execute();
    expect(await gamesOfName(db, "Rude")).toEqual(held.map(idOf));
    const places = await placesOfName(db, "Rude");
    for (const _ of range(2)) await replaceMentionsOfName(db, places, "Rude", "Rude 2");
  });
  const announced = async () => (await contentsOf(place, ["event_log"])).event_log[0];
  expect(await announced()).toContain("Rude 2 wins");
  await olive.post("/operator/names", { from: "Rude", to: "Kind" });
  expect(await announced()).toContain("Kind 2 wins");
});

test("a banned person can still download their data, with their part of an event's log, and erase themselves", async () => {
  const night = await openNight(() => server.url, { rounds: 2 });
  await night.enter("Annika", {}, { key: ann.key });
  await night.enter("Bo");
  await night.start(1);
  await night.act({ type: "call" }, night.people[0]);
  await night.act({ type: "answer", call: 2, text: "Coming" });
  await night.act({ type: "penalty", number: 1, points: 1, reason: "Rude" });
  await night.act({ type: "penalty", number: 0, points: 1, reason: "Late" });
  await night.act({ type: "take-back", penalty: 5, reason: "On time" });
  await olive.post(`/operator${ann.path}/ban`);
  const [{ log }] = (await ann.get(`${ann.path}/export`)).eventLogs;
  expect(log.map(({ own, act }) => [own, act.type, act.text ?? act.reason])).toEqual([
    [true, "call", undefined],
    [false, "answer", "Coming"],
    [false, "penalty", "Late"],
    [false, "take-back", "On time"],
  ]);
  for (const route of [
    ["DELETE", olive.path],
    ["GET", `${olive.path}/export`],
    ["PATCH", ann.path, { name: "Anna" }],
  ])
    expect((await ann.send(...route)).reason).toBe("banned");
  expect((await ann.send("DELETE", ann.path)).status).toBe(200);
  expect(JSON.stringify(await contentsOf(place))).not.toContain("Annika");
});
