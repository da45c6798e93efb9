import { afterEach, expect, test, vi } from "vitest";
import { systemClock } from "../../../server/base/clock.ts";
import { TableRoom } from "../../../server/rooms/table-room.ts";
import { sum } from "../../../shared/base/lists.ts";
import { parseRecord } from "../../../shared/formats/record-file.ts";
import { seatOf } from "../../../shared/game/match.ts";
import { verifyGame } from "../../../shared/proof/verify.ts";
import { CLOSE_CODES } from "../../../shared/protocol/constants.ts";
import { openNight, playOneHand } from "../../support/night.ts";
import { personAt } from "../../support/people.ts";
import { NO_PAUSES, scratchDatabase, testServer } from "../../support/server.ts";

const MINUTE = 60_000;
let server;
let options;
let now;
afterEach(async () => {
  vi.restoreAllMocks();
  await server.close();
  options.remove();
});

/** Dates move only when a test moves them. */
async function open(settings, names, timeouts) {
  now = Date.UTC(2026, 0, 1);
  const clock = { ...systemClock, date: () => now };
  options = {
    ...(await scratchDatabase()),
    clock,
    timeouts: { ...NO_PAUSES, result: 10 * MINUTE, ...timeouts },
  };
  server = await testServer(options);
  return openNight(() => server.url, settings, names);
}

async function restart() {
  await server.close();
  server = await testServer({ ...options, seed: "restarted" });
}

const pausedAs = (guest, reason) => guest.until(() => guest.table.paused === reason);

test("someone who never comes is absent, earns nothing, and is placed below whoever came and lost", async () => {
  const night = await open({ settings: { hands: 1 } }, ["Ann", "Ghost"]);
  await night.start(1);
  await night.act({ type: "pause", round: 1 });
  options.timeouts = { ...options.timeouts, arrival: 0, reconnectGrace: 0 };
  await restart();
  const ann = await night.sit(0);
  expect(ann.table.phase).toBe("waiting");
  await night.act({ type: "pause", round: 1, paused: false });
  await ann.autoplay();
  await night.until(({ status }) => status, "finished");
  const { standings, played } = await night.get();
  expect(standings).toMatchObject([
    { number: 0, place: 1 },
    { number: 1, place: 2, points: 0, rounds: [0], absent: true, absentRounds: [1] },
  ]);
  expect([standings[0].absent, Math.round(sum(played[0].tables[0].points))]).toEqual([undefined, 7]);
});

test("a substitute takes a seat after the hand in play, through a restart, and each gets their own hands", async () => {
  const night = await open({ settings: { hands: 4 } }, ["Ann"]);
  await night.start(1);
  const { player, gameId } = await night.seatOf(0);
  let ann = await night.sit(0);
  await ann.until(() => ann.prompt?.type === "move");
  expect((await night.enter("Bo")).reason).toBe("entries-closed");
  const bo = await personAt(server.url, "Bo");
  await night.enter("Bo", { reserve: true }, { key: bo.key });
  const chair = { type: "substitute", round: 1, table: 1, player };
  const { played } = await night.act({ ...chair, number: 1 });
  expect(played[0].tables[0].substitutesDue).toEqual([{ player, number: 1 }]);
  expect((await night.attempt({ ...chair, player: (player + 1) % 4, number: 1 })).reason).toBe(
    "entrant-has-seat",
  );

  await restart();
  ann = await night.sit(0);
  expect(ann.table.players[player].name).toBe("Ann");
  await playOneHand(ann);
  await ann.until(() => ann.removed);
  await restart();
  const substitute = await night.sit(1);
  await playOneHand(substitute);
  await night.act({ type: "last-hand", round: 1, table: 1 });
  await substitute.autoplay();
  await night.until(({ status }) => status, "finished");

  const game = parseRecord(await server.get(`/api/games/${gameId}`));
  expect([game.status, game.hands.map(({ players }) => players[player].name), verifyGame(game)]).toEqual([
    "time-up",
    ["Ann", "Bo", "Bo"],
    [],
  ]);
  const paid = game.hands.map(({ number, result }) => result.payments[seatOf(player, number)]);
  const { points } = await night.seatOf(1);
  expect([await night.row(0), await night.row(1)]).toMatchObject([
    { score: paid[0], points: expect.closeTo(points[player] / 3) },
    { score: paid[1] + paid[2], points: expect.closeTo((2 * points[player]) / 3) },
  ]);
  expect(await server.get(`/api${bo.path}`)).toMatchObject({ hands: 2 });
});

test("a substitute who is removed or erased is called off, and gets no seat by entering again", async () => {
  const night = await open({ settings: { hands: 4 } }, ["Ann"]);
  const tom = await personAt(server.url, "Tom");
  await night.enter("Sue", { reserve: true });
  await night.enter("Tom", { reserve: true }, { key: tom.key });
  await night.start(1);
  const { player, lineup } = await night.seatOf(0);
  const ann = await night.sit(0);
  await ann.until(() => ann.prompt?.type === "move");
  for (const number of [1, 2])
    await night.act({ type: "substitute", round: 1, table: 1, player: (player + number) % 4, number });
  await night.post("/withdraw", { number: 1 });
  expect((await night.seatOf(0)).substitutesDue).toMatchObject([{ number: 2 }]);
  await tom.send("DELETE", tom.path);
  await night.enter("Sue", { reserve: true });
  expect((await night.seatOf(0)).substitutesDue).toBeUndefined();
  await restart();
  await playOneHand(await night.sit(0));
  expect((await night.seatOf(0)).lineup).toEqual(lineup);
});

test("a pause stops the table and its time, outlives a restart, and ends by itself after two hours", async () => {
  const night = await open({ minutes: 30, settings: { hands: 4 } }, ["Ann"]);
  const { endsAt } = (await night.start(1)).played[0];
  let ann = await night.sit(0);
  await ann.until(() => ann.prompt?.type === "move");
  const { id, options } = ann.prompt;
  await night.act({ type: "pause", round: 1 });
  await pausedAs(ann, "referee");
  expect(await ann.refusal("move", { prompt: id, move: options[0] })).toBe("paused");

  await restart();
  now += 50 * MINUTE;
  ann = await night.sit(0);
  expect([ann.table.paused, ann.prompt]).toEqual(["referee", null]);
  await night.act({ type: "pause", round: 1, table: 1, paused: false });
  for (const _ of [1, 2])
    await night.act({ type: "add-time", round: 1, table: 1, minutes: 5 }, night.host, "once");
  await playOneHand(ann);
  const [round] = (await night.get()).played;
  expect([ann.table.phase, ann.table.event.endsAt, round.tables[0].endsAt, round.endsAt]).toEqual([
    "playing",
    endsAt + 55 * MINUTE,
    endsAt + 55 * MINUTE,
    endsAt + 50 * MINUTE,
  ]);

  // As if the server that stored the order had died before it could tell the room.
  vi.spyOn(TableRoom.prototype, "follow").mockImplementationOnce(() => {});
  await night.act({ type: "pause", round: 1, table: 1 });
  await pausedAs(ann, "referee");
  now += 120 * MINUTE;
  await pausedAs(ann, undefined);
  expect((await night.get("/log")).log.at(-1).act).toEqual({ type: "pause-expired", round: 1 });
});

test("the desk sees who is away and no tile or sealed score, and a call and an announcement reach the table", async () => {
  const night = await open({ settings: { hands: 4, duplicate: true } }, ["Ann", "Bo", "Cy"]);
  await night.act({ type: "draw", round: 1, method: "swiss" });
  expect((await night.attempt({ type: "real-table", round: 1, table: 1 })).reason).toBe(
    "real-table-duplicate",
  );
  const { tables } = (await night.start(1)).played[0];
  const [number] = tables[1].lineup;
  const alone = await night.sit(number);
  await playOneHand(alone);
  const away = (table) => tables[table].lineup.map((one) => one !== null && one !== number);
  expect(await night.get("/desk")).toEqual({
    http: 200,
    present: [number],
    tables: [
      { table: 1, glance: { phase: "waiting", handNumber: 0, handInPlay: false, away: away(0) } },
      { table: 2, glance: { phase: "playing", handNumber: 1, handInPlay: false, away: away(1) } },
    ],
  });
  expect((await night.get()).played[0].tables[1].scores).toEqual([0, 0, 0, 0]);

  for (const _ of [1, 2]) await night.act({ type: "call" }, night.people[number]);
  const { calls } = await night.get();
  expect(calls).toMatchObject([{ number, round: 1, table: 2 }]);
  await night.act({ type: "answer", call: calls[0].id, text: "Coming" });
  await night.act({ type: "announce", text: "<b>Tea</b> at nine" });
  await alone.until(() => alone.table.event.news === 3);
  expect(await night.get("", night.people[number])).toMatchObject({
    announcement: { text: "<b>Tea</b> at nine" },
    calls: [{ answer: { text: "Coming" } }],
  });
  expect((await night.get()).calls).toEqual([]);

  // Whoever has seen a board neither watches on nor sits elsewhere.
  await night.act({ type: "substitute", round: 1, table: 2, player: 0, number: null });
  expect(await alone.until(() => alone.closedWith)).toBe(CLOSE_CODES.roomClosed);
  await night.until(({ played }) => played[0].tables[1].lineup[0], null);
  const elsewhere = { type: "substitute", round: 1, table: 1, player: 3, number };
  expect((await night.attempt(elsewhere)).reason).toBe("entrant-has-seat");
});

test("a rated table is not cut short, and takes no seat from someone who is at it", async () => {
  const night = await open({ settings: { hands: 4, rated: true } });
  const [ann, bo] = [await personAt(server.url, "Ann"), await personAt(server.url, "Bo")];
  await night.enter("Ann", {}, { key: ann.key });
  await night.enter("Bo", { reserve: true }, { key: bo.key });
  await night.start(1);
  expect((await night.attempt({ type: "last-hand", round: 1 })).reason).toBe("rated-not-cut-short");
  const first = await night.sit(0);
  await night.act({ type: "substitute", round: 1, table: 1, player: 0, number: 1 });
  await playOneHand(first);
  expect(first.table.players[0].name).toBe("Ann");
  await first.drop();
  await night.until(({ played }) => played[0].tables[0].lineup[0], 1);
  await (await night.sit(1)).autoplay();
  await night.until(({ status }) => status, "finished");
  const games = async (person) => (await person.get(`${person.path}/games`)).games.map(({ part }) => part);
  expect(await games(ann)).toMatchObject([{ hands: 1, place: 4, left: true }]);
  expect((await games(bo)).map(({ hands, rating }) => [hands, rating])).toEqual([[3, undefined]]);
});
