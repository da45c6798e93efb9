// What bans, renamings and erasures do to rooms, events and games. Also on PostgreSQL in the cluster's run.

import { expect, test } from "vitest";
import { Enforcer } from "../../../server/operator/enforcer.ts";
import { ban, rename } from "../../../server/operator/people-acts.ts";
import { replaceMentionsOfName } from "../../../server/people/mentions.ts";
import { gamesOfName, placesOfName } from "../../../server/people/name-search.ts";
import { RoomRunner } from "../../../server/rooms/room-runner.ts";
import { BanList } from "../../../server/store/ban-list.ts";
import { range } from "../../../shared/base/lists.ts";
import { standIn } from "../../../shared/bots/policy.ts";
import { deskOf, foundClub } from "../../support/club.ts";
import { contentsOf, storeGame } from "../../support/database.ts";
import { openNight, playOneHand } from "../../support/night.ts";
import { operatorAt, withDatabase } from "../../support/operator.ts";
import { personAt } from "../../support/people.ts";
import { playedGame } from "../../support/record.ts";
import { NO_PAUSES } from "../../support/server.ts";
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

test("a ban stops a person's keys, codes, tokens and sockets, until it is lifted", async () => {
  const { roomId, token, seat } = await inPlay(ann);
  const { code } = await ann.post(`${ann.path}/recovery`);
  const { eventId, token: hostToken } = await ann.post("/events", { title: "Night" });
  const entry = await ann.post(`/events/${eventId}/enter`);
  await elsewhere(ban(ann.id, "Spam"));
  await seat.until(() => seat.closedWith);
  await restart(() => {});
  for (const answer of [
    await ann.get("/me"),
    await guest.post("/sign-in", { code }),
    await guest.post(`/events/${eventId}/rounds`, { token: hostToken, round: 1 }),
    await guest.post(`/events/${eventId}/enter`, { token: entry.token, name: "Annika" }),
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

test("a name that is erased from a ban's reason is not told to whoever holds the seat's token", async () => {
  const { roomId, token } = await inPlay(ann);
  const victoria = await personAt(server.url, "Victoria");
  await olive.post(`/operator${ann.path}/ban`, { reason: "Insulted Victoria" });
  expect(await whyNoJoin(guest, roomId, token)).toContain("Insulted Victoria");
  await victoria.send("DELETE", victoria.path);
  expect(await whyNoJoin(guest, roomId, token)).toContain("Insulted [erased]");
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
    const enforcer = new Enforcer({
      db,
      reader: db,
      clock: { now: () => now },
      runner,
      bans: new BanList(db),
    });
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
  await ann.post(`/events/${eventId}/enter`);
  expect((await ann.post(`/events/${eventId}/rounds`, { round: 1 })).status).toBe(201);
});

test("a guest's name is found in the games that hold it and no others, and a mention is replaced only once", async () => {
  const game = playedGame({ names: ["A", "B", "C", "Ruder"] });
  const players = [...game.players.slice(1), { name: "Rude" }];
  const games = {
    "in-a-hand": { hands: [{ ...game.hands[0], players }] },
    "at-the-table": { players },
    "a-bot": { players: players.with(3, { name: "Rude", bot: "greedy" }) },
    longer: {},
    left: { players, hands: [] },
  };
  const { eventId, token } = await guest.post("/events", { title: "Night" });
  await guest.post(`/events/${eventId}/enter`, { name: "Rude" });
  await guest.post(`/events/${eventId}/acts`, {
    token,
    id: "1",
    act: { type: "announce", text: "Rude wins" },
  });
  await withDatabase(place, async (db) => {
    for (const [id, change] of Object.entries(games)) await storeGame(db, { ...game, id, ...change });
    await storeGame(db, { ...game, id: "left" });
    expect(await gamesOfName(db, "Rude")).toEqual(["at-the-table", "in-a-hand"]);
    const places = await placesOfName(db, "Rude");
    for (const _ of range(2)) await replaceMentionsOfName(db, places, "Rude", "Rude 2");
  });
  const announced = async () => (await contentsOf(place, ["event_log"])).event_log[0];
  expect(await announced()).toContain("Rude 2 wins");
  await olive.post("/operator/names", { from: "Rude", to: "Kind" });
  expect(await announced()).toContain("Kind 2 wins");
  const { name_index } = await contentsOf(place, ["name_index"]);
  const holding = (name) => name_index.filter((row) => JSON.parse(row).name === name).length;
  expect([holding("Rude"), holding("Kind")]).toEqual([0, 3]);
});

test("someone who is erased after a substitute took their seat is not named when the boards come out", async () => {
  await restart(() => {}, { timeouts: { ...NO_PAUSES, result: 600_000, arrival: 600_000 } });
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
  await ann.send("DELETE", ann.path);
  await Promise.all([substitute.autoplay(), (await night.sit(1)).autoplay()]);
  await night.until(({ status }) => status, "finished");
  const { hands } = await verifiedRecord(gameId);
  expect(hands.map(({ players }) => players[player].name)).toEqual(["[erased]", "Sub", "Sub", "Sub"]);
});

test("an erasure reaches the title and the log of a night that they used to host", async () => {
  const bo = await personAt(server.url, "Bo");
  const { season, member } = await foundClub([ann, bo]);
  await ann.send("PATCH", member(bo), { role: "organiser" });
  const desk = deskOf(ann, (await ann.post(`${season}/nights`, { title: "At Annika's" })).eventId);
  await desk.act({ type: "announce", text: "Annika has the tea" });
  await ann.send("PATCH", member(ann), { role: "member" });
  expect([(await ann.get("/me")).events, (await ann.get(desk.path)).you]).toEqual([[], undefined]);
  await ann.send("DELETE", ann.path);
  expect(await guest.get(desk.path)).toMatchObject({
    title: "At [erased]'s",
    announcement: { text: "[erased] has the tea" },
  });
});
