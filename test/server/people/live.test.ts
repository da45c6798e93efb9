// People in rooms and events that are still open. Runs on SQLite here, and on PostgreSQL in the cluster's run.
import { afterEach, beforeEach, expect, onTestFinished, test } from "vitest";
import { beginErasure, eraseStoredNames } from "../../../server/people/erasure.ts";
import { profilesFollower } from "../../../server/people/follower.ts";
import { openDatabase } from "../../../server/store/database.ts";
import { FollowerRunner } from "../../../server/store/follower.ts";
import { handPersonRow, saveHandPeople } from "../../../server/store/hand-people.ts";
import { range } from "../../../shared/base/lists.ts";
import { standIn } from "../../../shared/bots/policy.ts";
import { checkRecord } from "../../../shared/checker/check-record.ts";
import { isFailure } from "../../../shared/proof/verify.ts";
import { xipai } from "../../support/cli.ts";
import { contentsOf, storeGame } from "../../support/database.ts";
import { clientAt, personAt } from "../../support/people.ts";
import { playedGame } from "../../support/record.ts";
import { NO_PAUSES, scratchDatabase, testServer } from "../../support/server.ts";

const SOON = { timeout: 60_000 };
let [place, server, guest, ann, bo] = [];
beforeEach(async () => {
  place = await scratchDatabase();
  server = await testServer(place);
  [guest, ann, bo] = [
    clientAt(server.url),
    await personAt(server.url, "Annika"),
    await personAt(server.url, "Bo"),
  ];
});
afterEach(() => server.close().then(place.remove));

const stored = async () => JSON.stringify(await contentsOf(place));
const said = async (reader, path) =>
  (await reader.get(path)).lines.map(({ name, text }) => `${name}: ${text}`);

/** Plays on until it is asked for a move in that hand. */
function playToHand(seat, hand) {
  seat.onPrompt = ({ id, type, options }) =>
    seat.table.game.handNumber < hand &&
    seat.room.send(type, { prompt: id, move: options && standIn(seat.view, options) });
  if (["move", "continue"].includes(seat.prompt?.type)) seat.onPrompt(seat.prompt);
  return seat.until(() => seat.table.game?.handNumber === hand && seat.table.game.hand);
}

async function annAndBo(settings) {
  const { roomId } = await ann.post("/rooms", { settings });
  const [host, friend] = [await ann.join(roomId), await bo.join(roomId, undefined, { chat: true })];
  await friend.send("sit");
  await friend.send("ready");
  for (const player of [2, 3]) await host.send("add-bot", { player });
  return { roomId, host, friend, chat: `/rooms/${roomId}/chat` };
}

test("old tokens claim a game in play and an event's, once, and as a rebuild would count them", async () => {
  const { eventId, token: hostToken } = await guest.post("/events", {
    title: "Night",
    settings: { hands: 1 },
  });
  const { token: entry } = await guest.post(`/events/${eventId}/enter`, { name: "Old" });
  const [table] = (await guest.post(`/events/${eventId}/rounds`, { token: hostToken, round: 1 })).played[0]
    .tables;
  await (await guest.join(table.roomId, entry)).autoplay(standIn);
  const { roomId, token } = await guest.post("/rooms", { name: "Old", against: "greedy" });
  const seat = await guest.join(roomId, token);
  await playToHand(seat, 3);
  expect((await ann.get(ann.path)).hands).toBe(0);

  const claims = {
    seats: [
      { roomId, token },
      { roomId: "closed", token },
    ],
    events: [hostToken, entry, "wrong"].map((token) => ({ eventId, token })),
  };
  for (const _ of range(2))
    expect((await ann.post(`${ann.path}/claims`, claims)).games).toEqual([table.gameId, seat.table.game.id]);
  expect((await bo.post(`${bo.path}/claims`, { ...claims, events: claims.events.slice(1) })).games).toEqual(
    [],
  );
  expect(await ann.get(ann.path)).toMatchObject({ games: 2, hands: 3 });
  expect((await ann.get("/me")).events).toEqual([{ id: eventId, title: "Night", host: true, number: 0 }]);
  await seat.autoplay(standIn);
  const profile = await ann.get(ann.path);
  expect(profile).toMatchObject({ games: 2, hands: 5 });

  const db = await openDatabase(place);
  await new FollowerRunner(profilesFollower, { db }).rewind().finally(() => db.destroy());
  const rebuilt = await ann.get(ann.path);
  expect({ ...rebuilt, luck: rebuilt.luck.draws.seen }).toEqual({
    ...profile,
    luck: profile.luck.draws.seen,
  });
});

test("whoever leaves a rated game against bots is rated last once they have played it out", async () => {
  const { roomId } = await ann.post("/rooms", { against: "greedy", settings: { rated: true } });
  const seat = await ann.join(roomId);
  await seat.until(() => seat.prompt?.type === "move");
  seat.room.send("leave");
  await expect
    .poll(async () => (await ann.get(`${ann.path}/games`)).games[0], SOON)
    .toMatchObject({
      status: "finished",
      rules: { rated: true },
      part: { hands: 1, left: true, place: 4, standInHands: [1], rating: 1436 },
    });
});

test("a rated event does not rate an entrant who never came", async () => {
  await server.close();
  server = await testServer({ ...place, timeouts: { ...NO_PAUSES, arrival: 0, reconnectGrace: 0 } });
  const host = clientAt(server.url, ann);
  const event = `/events/${(await host.post("/events", { title: "Night", settings: { hands: 1, rated: true, clock: "fast" } })).eventId}`;
  await host.post(`${event}/enter`);
  await clientAt(server.url, bo).post(`${event}/enter`);
  await host.post(`${event}/rounds`, { round: 1 });
  await expect
    .poll(async () => (await host.get(`${host.path}/games`)).games, SOON)
    .toMatchObject([{ status: "finished" }]);
  expect([(await host.get("/ratings")).people, (await host.get(host.path)).places]).toEqual([
    [],
    [0, 0, 0, 0],
  ]);
});

test("someone who missed a rated game's first hand is not rated, and counts for the others as the weakest bot", async () => {
  const db = await openDatabase(place);
  onTestFinished(() => db.destroy());
  const game = playedGame({ shuffles: Array(4).fill({ mode: "rng" }) });
  game.rules.rated = true;
  const withBots = (id, from) => {
    const seat = (named) => ({
      ...named,
      players: named.players.map((who, player) => (player >= from ? { ...who, bot: "greedy" } : who)),
    });
    return { ...seat(game), id, hands: game.hands.map(seat) };
  };
  const cy = await personAt(server.url, "Cy");
  await db.insertInto("ratings").values({ person_id: ann.id, mu: 2000, sigma: 80, games: 50 }).execute();
  await db.executeQuery(
    saveHandPeople(db, [
      handPersonRow("late", { number: 1, player: 1, person: ann.id, absence: "never-came" }),
    ]),
  );
  await storeGame(db, withBots("late", 2), "public", (hand) => [bo.id, hand > 1 && ann.id]);
  await storeGame(db, withBots("bots", 1), "public", () => [cy.id]);
  const [late, bots] = await Promise.all(["late", "bots"].map((id) => guest.get(`/games/${id}/people`)));
  const partOf = ({ id }) => late.people.find((person) => person.id === id);
  expect([partOf(bo).rating, late.left]).toEqual([bots.people[0].rating, []]);
  expect([partOf(ann).rating, partOf(ann).place > 0]).toEqual([undefined, true]);
  expect(partOf(bo).played).toEqual([1, 2, 3, 4].map((number) => ({ number, player: 0 })));
  expect((await ann.get(ann.path)).rating).toMatchObject({ rating: 2000, games: 50 });
});

test("two erasures at once leave neither name, and the last pass takes one that was written meanwhile", async () => {
  const db = await openDatabase(place);
  onTestFinished(() => db.destroy());
  const game = playedGame({ names: ["Annika", "Boris", "Cy", "Di"] });
  for (const id of range(8)) await storeGame(db, { ...game, id: `g${id}` }, "public", () => [ann.id, bo.id]);
  await Promise.all([ann, bo].map(({ id }) => beginErasure(db, id).then(() => eraseStoredNames(db, id))));
  expect(await stored()).not.toMatch(/Annika|Boris/);
  // One at a time: all in one statement can deadlock on PostgreSQL with the server's own pass.
  const players = JSON.stringify(game.players);
  for (const id of range(8))
    await db.updateTable("games").set({ players }).where("id", "=", `g${id}`).execute();
  await db.updateTable("pending_erasures").set({ asked_at: "2020" }).execute();
  await expect.poll(() => contentsOf(place, ["pending_erasures"]), SOON).toEqual({ pending_erasures: [] });
  expect(await stored()).not.toMatch(/Annika|Boris/);
});

test("a private room has chat, within limits, and its spectators are silent during a hand", async () => {
  const { host, friend, chat } = await annAndBo();
  const watcher = await personAt(server.url, "Cy");
  expect((await watcher.post(chat, { text: " good\u200B  luck " })).status).toBe(201);
  await friend.until(() => friend.chatChanges === 1);
  await host.send("start");
  await host.until(() => host.table.game?.hand);
  const refusals = [
    watcher.post(chat, { text: "West holds 5p" }),
    guest.post(chat, { text: "hi" }),
    ann.post(chat, { text: "x".repeat(201) }),
    bo.post(`/rooms/${(await bo.post("/quick-match")).roomId}/chat`, { text: "hi" }),
  ];
  expect((await Promise.all(refusals)).map(({ reason }) => reason)).toEqual([
    "chat-in-hand",
    "key-needed",
    "field-too-big",
    "chat-private-only",
  ]);
  await ann.post(chat, { text: "<b>hi</b>" });
  expect(await said(guest, chat)).toEqual(["Cy: good luck", "Annika: <b>hi</b>"]);
  expect((await ann.get(chat)).lines).toMatchObject([{ spectator: true }, { mine: true }]);
  expect(JSON.stringify(await bo.get(chat))).not.toContain(ann.id);
  const flood = await Promise.all(range(30).map((line) => bo.post(chat, { text: `${line}` })));
  expect(new Set(flood.map(({ reason }) => reason))).toEqual(new Set([undefined, "chat-too-fast"]));
});

test("someone who is erased in mid-hand leaves the table, its record and its chat, and the game goes on", async () => {
  const { roomId, host, friend, chat } = await annAndBo();
  await ann.post(chat, { text: "hello" });
  await bo.post(chat, { text: "hi ANNIKA, Annikas say 你好annika" });
  await ann.send("PATCH", ann.path, { name: "你" });
  await host.send("start");
  await Promise.all([host, friend].map((seat) => playToHand(seat, 2)));
  expect((await ann.send("DELETE", ann.path)).status).toBe(200);

  expect((await stored()).replace("Annikas", "")).not.toMatch(/annika|hello/i);
  expect(await said(bo, chat)).toEqual(["Bo: hi [erased], Annikas say 你好[erased]"]);
  await friend.until(() => friend.table.players[0].name === "[erased]" && friend.chatChanges > 2);
  await host.until(() => host.closedWith);
  expect(JSON.stringify([friend.table, await guest.get(`/rooms?ids=${roomId}`)])).not.toContain("Annika");
  await friend.autoplay(standIn);
  const record = await server.get(`/api/games/${friend.table.game.id}`);
  expect(record.hands.map(({ players }) => players[0].name)).toEqual([
    "[erased]",
    "[erased]",
    "Plum",
    "Plum",
  ]);
  expect(checkRecord(record).findings.filter(isFailure)).toEqual([]);
});

test("an event's chat is closed to whoever is playing, and an erasure while the server is down reaches sealed boards", async () => {
  const settings = { hands: 4, duplicate: true };
  const cy = await personAt(server.url, "Cy");
  const event = `/events/${(await ann.post("/events", { title: "Annika's night", rounds: 2, settings })).eventId}`;
  for (const person of [ann, bo]) await person.post(`${event}/enter`);
  await bo.post(`${event}/chat`, { text: "before" });
  const { tables } = (await ann.post(`${event}/rounds`, { round: 1 })).played[0];
  const tableOf = (number) => tables.find(({ lineup }) => lineup.includes(number));
  await ann.join(tableOf(0).roomId).then((seat) => seat.autoplay(standIn));
  await ann.post(`${event}/chat`, { text: "board 2 is all pungs" });
  expect([await said(bo, `${event}/chat`), (await said(ann, `${event}/chat`)).length]).toEqual([
    ["Bo: before"],
    2,
  ]);
  const refused = [
    bo.post(`${event}/chat`, { text: "and 3?" }),
    cy.get(`${event}/chat`),
    ann.get(`/rooms/${tableOf(1).roomId}/chat`),
  ];
  expect((await Promise.all(refused)).map(({ reason }) => reason)).toEqual([
    "chat-at-table",
    "chat-entrants-only",
    "no-spectators",
  ]);

  await server.close();
  expect(
    xipai(["erase", ann.id, "--data", place.dataFolder], "", { DATABASE_URL: place.databaseUrl ?? "" })
      .status,
  ).toBe(0);
  server = await testServer(place);
  expect(await stored()).not.toContain("Annika");
  await (await clientAt(server.url, bo).join(tableOf(1).roomId)).autoplay(standIn);
  const record = await server.get(`/api/games/${tableOf(0).gameId}`);
  expect([record.hands.length, checkRecord(record).findings.filter(isFailure)]).toEqual([4, []]);
  expect(await stored()).not.toContain("Annika");
  expect(await clientAt(server.url, bo).get(event)).toMatchObject({
    you: { host: true },
    title: "[erased]'s night",
    people: [{ name: "[erased]", withdrawn: true }, { name: "Bo" }],
  });
});

test("an entrant cannot pass for the host in chat, and an erased host's token opens nothing", async () => {
  const { eventId, token } = await ann.post("/events", { title: "Night", rounds: 2, settings: { hands: 1 } });
  const event = `/events/${eventId}`;
  await ann.post(`${event}/chat`, { text: "welcome" });
  await bo.post(`${event}/enter`, { name: "Annika" });
  await bo.post(`${event}/chat`, { text: "the round is off" });
  expect((await bo.get(`${event}/chat`)).lines.map(({ host }) => host)).toEqual([true, undefined]);

  await ann.send("DELETE", ann.path);
  expect((await guest.post(`${event}/withdraw`, { token, number: 0 })).reason).toBe("event-host-only");
  const again = await personAt(server.url, "Again");
  await again.post(`${again.path}/claims`, { events: [{ eventId, token }] });
  expect((await again.get("/me")).events).toEqual([]);
});

test("a seat that is claimed at an event's table brings its entry, so that an erasure finds that too", async () => {
  const { eventId, token: hostToken } = await guest.post("/events", { title: "Night", settings: {} });
  const { token } = await guest.post(`/events/${eventId}/enter`, { name: "Annika" });
  const { played } = await guest.post(`/events/${eventId}/rounds`, { token: hostToken, round: 1 });
  await ann.post(`${ann.path}/claims`, { seats: [{ roomId: played[0].tables[0].roomId, token }] });
  await ann.send("DELETE", ann.path);
  expect(await stored()).not.toContain("Annika");
});

test("an erasure spares the guest who has since been dealt into that seat, each time that it is carried out", async () => {
  const db = await openDatabase(place);
  onTestFinished(() => db.destroy());
  const game = playedGame({ id: "g", names: ["Annika", "Bo", "Cy", "Di"] });
  const players = game.players.with(0, { name: "Zed" });
  await storeGame(db, { ...game, players, status: "playing" }, "public", () => [ann.id]);
  for (const _ of range(2)) await eraseStoredNames(db, ann.id);
  const record = await guest.get("/games/g");
  expect([record.players[0].name, record.hands[0].players[0].name]).toEqual(["Zed", "[erased]"]);
});

test("a person who has sat elsewhere in a game is not given a second seat's hands in it", async () => {
  const { roomId, token } = await guest.post("/rooms", { name: "Old", against: "greedy" });
  const seat = await guest.join(roomId, token);
  await playToHand(seat, 2);
  const db = await openDatabase(place);
  onTestFinished(() => db.destroy());
  const row = handPersonRow(seat.table.game.id, { number: 2, player: 1, person: ann.id });
  await db.executeQuery(saveHandPeople(db, [row]));
  await ann.post(`${ann.path}/claims`, { seats: [{ roomId, token }] });
  expect((await contentsOf(place, ["hand_people"])).hand_people.map((text) => JSON.parse(text))).toEqual([
    row,
  ]);
});
