import { TransactionBuilder } from "kysely";
import { afterEach, expect, test, vi } from "vitest";
import { systemClock } from "../../../server/base/clock.ts";
import { digest } from "../../../server/base/secrets.ts";
import { EventReports } from "../../../server/events/event-reports.ts";
import { standingsFollower } from "../../../server/events/standings.ts";
import { openDatabase } from "../../../server/store/database.ts";
import { FollowerRunner } from "../../../server/store/follower.ts";
import { range, sum } from "../../../shared/base/lists.ts";
import { greedy } from "../../../shared/bots/greedy.ts";
import { parseRecord } from "../../../shared/formats/record-file.ts";
import { checkWitness } from "../../../shared/proof/check-witness.ts";
import { verifyGame } from "../../../shared/proof/verify.ts";
import { FakeClock } from "../../support/fake-clock.ts";
import { Guest } from "../../support/guest.ts";
import { hexOf } from "../../support/record.ts";
import { NO_PAUSES, NO_RATE_LIMITS, scratchDatabase, testServer } from "../../support/server.ts";

let server;
let place;
afterEach(async () => {
  vi.restoreAllMocks();
  await server.close();
  place.remove();
});

async function open(event, names, options) {
  place = await scratchDatabase();
  server = await testServer({ ...place, ...options });
  const { eventId, token } = await (
    await server.post("/api/events", { title: "Club night", ...event })
  ).json();
  const path = `/api/events/${eventId}`;
  const post = async (action, body) => (await server.post(`${path}/${action}`, body)).json();
  const people = [];
  for (const name of names) people.push(await post("enter", { name, value: hexOf(name) }));
  const report = () => server.get(path);
  return {
    eventId,
    path,
    people,
    post,
    report,
    token,
    start: (round) => post("rounds", { token, round }),
    until: (pick, wanted) =>
      expect.poll(async () => pick(await report()), { timeout: 60_000 }).toEqual(wanted),
    async sit(number) {
      const { roomId } = (await report()).played.at(-1).tables.find(({ lineup }) => lineup.includes(number));
      return Guest.join(server.url, roomId, people[number].token);
    },
  };
}

test("five people play two rounds at two tables, with standings and a CSV", async () => {
  const event = await open({ rounds: 2, settings: { hands: 1 } }, ["Ann", "Bo", "Cy", "Di", "=Ed()"]);
  expect((await event.post("rounds", { token: event.people[0].token, round: 1 })).code).toBe("not-host");
  expect((await event.post("enter", { name: "ann" })).code).toBe("bad-input");
  for (const round of [1, 2]) {
    const { tables } = (await event.start(round)).played.at(-1);
    expect(tables.map(({ lineup }) => lineup.filter((number) => number === null).length)).toEqual([1, 2]);
    expect((await event.start(round + 1)).code).toBe("wrong-phase");
    const spectator = await Guest.join(server.url, tables[0].roomId);
    expect(await spectator.refusal("sit", { name: "Late" })).toBe("forbidden");
    const guests = await Promise.all(range(5).map(event.sit));
    expect(await guests[0].refusal("leave")).toBe("forbidden");
    await Promise.all(guests.map((guest) => guest.autoplay()));
    await event.until(({ status }) => status, round === 1 ? "waiting" : "finished");
    expect((await server.get(`/api/games/${tables[0].gameId}`)).rulesVersion).toBe(2);
  }
  const { played, standings } = await event.report();
  const tables = played.flatMap((round) => round.tables);
  expect(tables.map(({ points }) => Math.round(sum(points)))).toEqual([7, 7, 7, 7]);
  const earned = (number) => sum(tables.map(({ lineup, points }) => points[lineup.indexOf(number)] ?? 0));
  expect(standings.map(({ points }) => points)).toEqual(
    range(5)
      .map(earned)
      .sort((a, b) => b - a),
  );
  for (const { gameId } of tables)
    expect(verifyGame(parseRecord(await server.get(`/api/games/${gameId}`)))).toEqual([]);
  const csv = await (await fetch(`${server.url}${event.path}/standings.csv`)).text();
  expect(csv).toMatch(/^place,name,table_points,score,round1,round2,absent_rounds,\S+\r\n1,/);
  expect(csv).toContain(`"'=Ed()"`);
  expect((await event.post("enter", { name: "Late" })).code).toBe("wrong-phase");
});

test("a board stays secret, through a restart too, until the last table has played it", async () => {
  const event = await open({ settings: { hands: 4, duplicate: true } }, ["Ann"]);
  const { commitments } = await event.report();
  const [mine, bots] = (await event.start(1)).played[0].tables;
  await event.sit(0);
  await event.until(({ played }) => played[0].tables[1].finished, true);
  await expect(Guest.join(server.url, mine.roomId)).rejects.toThrow("Nobody may watch");

  const visible = async () => {
    const paths = [
      event.path,
      "/api/shuffles",
      `/api/games?ids=${bots.gameId}`,
      ...["", "/audit", "/walls.csv", "/hands.txt"].map((part) => `/api/games/${bots.gameId}${part}`),
    ];
    return (
      (await Promise.all(paths.map(async (path) => (await fetch(server.url + path)).text()))).join() +
      JSON.stringify(server.logLines)
    );
  };
  const shown = [await visible()];
  expect(await server.get(`/api/games/${bots.gameId}`)).toMatchObject({ status: "playing", hands: [] });
  expect((await event.report()).played[0].tables[1]).toMatchObject({ handsPlayed: 4, payments: [] });

  const first = await event.sit(0);
  first.onPrompt = ({ id, type, options }) =>
    type === "move" && first.room.send(type, { prompt: id, move: greedy(first.view, options) });
  if (first.prompt) first.onPrompt(first.prompt);
  await first.until(() => first.table.game?.hand?.result);
  expect(first.table.game.piles).toEqual([]);
  shown.push(await visible());
  expect(server.logLines.filter(({ msg }) => msg === "wall finished")).toHaveLength(1);

  await server.close();
  server = await testServer({ ...place, seed: "restarted" });
  await (await event.sit(0)).autoplay();
  await event.until(({ status }) => status, "finished");
  const [ours, theirs] = await Promise.all(
    [mine, bots].map(async ({ gameId }) => parseRecord(await server.get(`/api/games/${gameId}`))),
  );
  const walls = ours.hands.map(({ wall }) => wall);
  expect(theirs.hands.map(({ wall }) => wall)).toEqual(walls);
  expect([theirs.status, ...verifyGame(ours), ...verifyGame(theirs)]).toEqual(["finished"]);
  expect(
    shown.map((text) => walls.map(({ seed, tiles }) => text.includes(seed) || text.includes(tiles))),
  ).toEqual([
    [false, false, false, false],
    [true, false, false, false],
  ]);
  expect((await server.get("/api/shuffles")).shuffles[0].series).toMatchObject({
    walls: 4,
    repeatedWalls: 0,
  });
  // The person played as the bots do, so every seat ties with its twin.
  expect((await event.report()).standings).toMatchObject([{ points: 2 }]);

  expect(walls[1].board).toEqual({
    entrants: [{}],
    event: digest(event.eventId).slice(0, 32),
    number: 2,
    values: [hexOf("Ann")],
  });
  const checks = (entry) =>
    checkWitness(ours, {
      terms: { game: ours.id, hand: 2, shuffle: walls[1].shuffle, flowers: false },
      seat: 0,
      commitment: commitments[1],
      sightings: [],
      entry,
    }).map(({ check }) => check);
  expect(checks({ commitments, value: hexOf("Ann") })).toEqual([]);
  expect(checks({ commitments: commitments.toReversed(), value: hexOf("Bo") })).toEqual([
    "promise",
    "own-contribution",
  ]);
  walls[1].board.values = [];
  expect(verifyGame(ours).map(({ check }) => check)).toContain("wall");
});

test("a table plays on without someone who never comes, and stops when time is up", async () => {
  let ahead = 0;
  const timeouts = { ...NO_PAUSES, arrival: 0, reconnectGrace: 1 };
  const event = await open({ minutes: 1, settings: { hands: 16, duplicate: true } }, ["Ann", "Bo"], {
    timeouts,
    clock: { ...systemClock, date: () => Date.now() + ahead },
  });
  await event.start(1);
  ahead = 61_000;
  await event.until(({ status }) => status, "finished");
  for (const { gameId, handsPlayed, payments } of (await event.report()).played[0].tables) {
    const game = parseRecord(await server.get(`/api/games/${gameId}`));
    expect([game.status, game.hands.length, payments.length, verifyGame(game)]).toEqual([
      "time-up",
      handsPlayed,
      handsPlayed,
      [],
    ]);
  }
});

test("a table that cannot be resumed is given up, and the round goes on without it", async () => {
  const event = await open({ settings: { hands: 1, duplicate: true } }, ["Ann"]);
  const [mine, bots] = (await event.start(1)).played[0].tables;
  await event.until(({ played }) => played[0].tables[1].finished, true);
  await server.close();
  const db = await openDatabase(place);
  await db.updateTable("journal").set({ entry: "{" }).where("room_id", "=", mine.roomId).execute();
  await db.destroy();
  server = await testServer(place);
  expect(await event.report()).toMatchObject({ status: "finished", standings: [{ absent: true }] });
  expect((await server.get(`/api/games/${bots.gameId}`)).hands).toHaveLength(1);
});

test("a round whose commit was made, and its reply lost, is played all the same", async () => {
  const event = await open({ settings: { hands: 1 } }, ["Ann"]);
  const { execute } = TransactionBuilder.prototype;
  vi.spyOn(TransactionBuilder.prototype, "execute").mockImplementation(async function (work) {
    const result = await execute.call(this, work);
    if (result?.[0]?.lease) throw new Error("Connection terminated unexpectedly");
    return result;
  });
  expect((await server.post(`${event.path}/rounds`, { token: event.token, round: 1 })).status).toBe(500);
  await (await vi.waitFor(() => event.sit(0), 60_000)).autoplay();
  await event.until(({ status }) => status, "finished");
});

test("a round that starts after the machine has slept gets its whole time", async () => {
  const clock = new FakeClock();
  const event = await open({ minutes: 60 }, ["Ann"], { clock });
  clock.origin += 8 * 3_600_000;
  const [{ startedAt, endsAt }] = (await event.start(1)).played;
  expect([startedAt, endsAt]).toEqual(["2026-01-01T08:00:00.000Z", Date.UTC(2026, 0, 1, 9)]);
});

test("an event's report is computed once for each change", async () => {
  const event = await open({ settings: { hands: 1 } }, ["Ann"]);
  const reports = vi.spyOn(EventReports.prototype, "state");
  const distinct = async () => {
    reports.mockClear();
    const [latest] = await Promise.all(range(5).map(event.report));
    await event.report();
    return [new Set(reports.mock.settledResults.map(({ value }) => value)).size, latest];
  };
  expect(await distinct()).toMatchObject([1, { people: [{ name: "Ann" }] }]);
  event.people.push(await event.post("enter", { name: "Bo" }));
  expect(await distinct()).toMatchObject([1, { people: [{ name: "Ann" }, { name: "Bo" }] }]);
  await event.start(1);
  await Promise.all([0, 1].map(async (number) => (await event.sit(number)).autoplay()));
  expect(await distinct()).toMatchObject([1, { status: "finished" }]);
});

test("the next round waits for the standings, which a rebuild does not take away", async () => {
  const event = await open({ rounds: 2, settings: { hands: 1 } }, ["Ann"]);
  const follow = vi.spyOn(standingsFollower, "follow").mockRejectedValue(new Error("a bug"));
  await event.start(1);
  await (await event.sit(0)).autoplay();
  expect((await event.start(2)).message).toContain("being counted");
  follow.mockRestore();
  const counted = await event.report();
  expect(counted.status).toBe("waiting");

  vi.spyOn(standingsFollower, "follow").mockRejectedValue(new Error("not there yet"));
  const db = await openDatabase(place);
  await new FollowerRunner(standingsFollower, { db }).rewind().finally(() => db.destroy());
  expect(await event.report()).toEqual(counted);
  expect((await event.start(2)).played).toHaveLength(2);
});

test("events have limits, and someone who withdraws is not seated", async () => {
  const event = await open({}, ["Ann", "Bo"], {
    limits: { ...NO_RATE_LIMITS, eventPlayers: 2, eventsPerAddress: 1 },
  });
  expect((await event.post("enter", { name: "Cy" })).code).toBe("limit");
  expect((await server.post("/api/events", { title: "Another" })).status).toBe(429);
  expect((await event.post("withdraw", { token: event.people[0].token, number: 1 })).code).toBe("not-host");
  await event.post("withdraw", { token: event.people[1].token, number: 1 });
  expect((await event.start(1)).played[0].tables).toMatchObject([{ lineup: [0, null, null, null] }]);
  expect((await server.get("/api/events/nothing")).code).toBe("not-found");
});
