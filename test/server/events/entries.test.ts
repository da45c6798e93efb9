import { afterAll, beforeAll, expect, test } from "vitest";
import { nightAt, openNight } from "../../support/night.ts";
import { personAt } from "../../support/people.ts";
import { hexOf } from "../../support/record.ts";
import { NO_RATE_LIMITS, scratchDatabase, testServer } from "../../support/server.ts";

let server;
let place;
const options = () => ({ ...place, limits: { ...NO_RATE_LIMITS, eventsPerAddress: 100 } });
beforeAll(async () => {
  place = await scratchDatabase();
  server = await testServer(options());
});
afterAll(async () => {
  await server.close();
  place.remove();
});

const open = (settings, names) => openNight(() => server.url, settings, names);
const seated = ({ tables }) =>
  tables.flatMap(({ lineup }) => lineup.filter((number) => number !== null)).sort();
const real = async (night, round, scores) => {
  await night.act({ type: "draw", round, method: "swiss" });
  await night.act({ type: "real-table", round, table: 1 });
  await night.start(round);
  return scores && night.act({ type: "result", round, table: 1, scores });
};

test("whoever enters again gets their row and their token, through a withdrawal and a restart", async () => {
  const night = await open({ rounds: 2 });
  const { key } = await personAt(server.url, "Ann");
  const headers = { "idempotency-key": "a long random value" };
  const enterBoth = async () => [
    await night.enter("Ann", {}, { key }),
    await night.enter("Bo", {}, { headers }),
  ];
  const first = await enterBoth();
  await server.close();
  server = await testServer({ ...options(), seed: "restarted" });
  expect(await enterBoth()).toEqual(first);

  for (const name of ["Cy", "Di"]) await night.enter(name);
  await real(night, 1, [30, 10, -10, -30]);
  const [before, firstTokens] = [(await night.get()).standings, [...night.people]];
  for (const number of [0, 1, 2, 3]) await night.post("/withdraw", { number }, night.people[number]);
  const other = await personAt(server.url, "Di");
  expect((await night.enter("Di", {}, { key: other.key })).reason).toBe("name-taken");
  expect((await night.enter("Ann")).reason).toBe("name-taken");
  expect(await night.enter("Annie", {}, { key })).toEqual(first[0]);
  expect(await night.enter("Bo", { value: hexOf("new") }, night.people[1])).toEqual({
    ...first[1],
    valueIgnored: true,
  });
  expect([(await night.enter("cy")).number, (await night.enter("Di")).number]).toEqual([2, 3]);
  const [borrowed, own] = [night.people[2], firstTokens[2]];
  expect(await night.enter("Cy", {}, own)).toMatchObject({ number: 2, ...own });
  expect((await night.get("", borrowed)).you).toBeUndefined();
  const { people, standings } = await night.get();
  expect([people, standings]).toEqual([["Ann", "Bo", "Cy", "Di"].map((name) => ({ name })), before]);
});

test.each([
  ["Ann", "Ann\u200B", "name-taken"],
  ["Ann", "ＡＮＮ", "name-taken"],
  ["Ann", "\u0410nn", "name-looks-alike"],
  ["BOB", "\u0412\u041E\u0412", "name-looks-alike"],
  ["Bill", "BiII", "name-looks-alike"],
  ["Zoë", "Zo\u0451", "name-looks-alike"],
  ["大力", "大\u30AB", "name-looks-alike"],
  ["Ann", "Anne", undefined],
  ["Ian", "Lan", undefined],
  ["Amie", "Arnie", undefined],
  ["Team 1", "Team L", undefined],
  ["José", "Jose", undefined],
  ["王小明", "王晓明", undefined],
])("beside %s, %s is refused as %s", async (first, second, reason) => {
  const night = await open({}, [first]);
  expect((await night.enter(second)).reason).toBe(reason);
});

test("under admission and check-in only those with both are seated, and whoever did not check in is absent", async () => {
  const night = await open({ admission: true, checkIn: true, rounds: 2 }, ["Ann", "Bo", "Cy", "Di"]);
  expect((await night.start(1)).reason).toBe("no-entrants");
  await night.enter("Host", {}, night.host);
  await night.enter("Spare", { reserve: true });
  for (const number of [0, 1, 2, 5]) await night.act({ type: "admit", number });
  expect((await night.start(1)).reason).toBe("nobody-checked-in");
  for (const number of [0, 3, 4, 5]) await night.act({ type: "check-in", number }, night.people[number]);
  await night.act({ type: "check-in", number: 1 });
  expect((await night.get("/desk")).present).toEqual([]);
  await night.get("", night.people[2]);
  expect((await night.get("/desk")).present).toEqual([2]);

  const { played, standings } = await night.start(1);
  expect(seated(played[0])).toEqual([0, 1, 4]);
  expect(standings.map(({ number, place, absent }) => [number, place, absent])).toEqual([
    [0, 1, undefined],
    [1, 1, undefined],
    [4, 1, undefined],
    [2, 4, true],
  ]);
  const { people } = await night.act({ type: "options", admission: false });
  expect(people.some(({ pending }) => pending)).toBe(false);
});

test("a round starts as it was previewed, with swaps, and with whoever has come or gone since", async () => {
  const night = await open({}, ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]);
  const chairs = [
    { table: 1, player: 3 },
    { table: 2, player: 0 },
  ];
  const preview = async () => (await night.get("/desk")).seating.tables.map(({ lineup }) => lineup);
  expect((await night.attempt({ type: "swap", round: 1, chairs })).reason).toBe("seating-not-drawn");
  await night.act({ type: "draw", round: 1, method: "random" });
  const [one, two] = await preview();
  for (const _ of [1, 2]) await night.act({ type: "swap", round: 1, chairs }, night.host, "once");
  expect(await preview()).toEqual([one.with(3, two[0]), two.with(0, null)]);

  await night.act({ type: "real-table", round: 1, table: 1 });
  await night.post("/withdraw", { number: one[1] });
  expect(await night.start(1)).toMatchObject({ reason: "real-table-needs-four", values: { table: 1 } });
  await night.act({ type: "add", name: "Gran" });
  const last = await preview();
  expect(last).toEqual([one.with(3, two[0]).with(1, 6), two.with(0, null)]);
  const { tables } = (await night.start(1)).played[0];
  expect(tables.map(({ lineup, real }) => [lineup, real])).toEqual([
    [last[0], true],
    [last[1], undefined],
  ]);
  expect((await night.attempt({ type: "result", round: 1, table: 2, scores: [8, -8, 0, 0] })).reason).toBe(
    "table-is-online",
  );
});

test("a real table's scores must add up to nothing, can be corrected, and take penalties that can be taken back", async () => {
  const night = await open({ rounds: 3 }, ["Ann", "Bo", "Cy", "Di"]);
  await real(night, 1);
  const result = (scores) => night.attempt({ type: "result", round: 1, table: 1, scores });
  expect((await result([40, 10, -20, -20])).message).toBe(
    "act.scores: must add up to 0, and these add up to 10",
  );
  expect((await night.get()).status).toBe("playing");
  await result([-40, 10, 10, 20]);
  const { status, played } = await result([30, 10, -10, -30]);
  const [first, second] = played[0].tables[0].lineup;
  expect([status, played[0].tables[0].points]).toEqual(["waiting", [4, 2, 1, 0]]);

  const penalty = { type: "penalty", number: first, score: 30, points: 0.5, reason: "A false win" };
  for (const _ of [1, 2]) await night.act(penalty, night.host, "once");
  const fined = await night.get("", night.people[second]);
  expect(fined.played[0].tables[0]).toMatchObject({ scores: [30, 10, -10, -30], points: [2, 4, 1, 0] });
  expect(fined.standings[1]).toMatchObject({
    number: first,
    points: 1.5,
    score: 0,
    penalty: { points: 0.5, score: 30 },
  });
  const csv = await (await fetch(`${server.url}/api/events/${night.eventId}/standings.csv`)).text();
  expect(csv.split("\r\n")[2]).toMatch(/^2,\w+,1.5,0,2,,0.5,30$/);

  await night.act({ type: "take-back", penalty: fined.penalties[0].id, reason: "It had its 8" });
  await night.act(penalty, night.host, "once");
  expect(await night.row(first)).toEqual({ number: first, place: 1, points: 4, score: 30, rounds: [4] });
  expect(await night.act({ type: "finish" })).toMatchObject({ status: "finished", rounds: 1 });
  const { log } = await night.get("/log", night.people[0]);
  expect(log.map(({ act }) => act.type).join(" ")).toBe(
    "draw real-table start result result penalty take-back finish",
  );
});

test("an erased person's name leaves the log, where they acted and where they were spoken of", async () => {
  const night = await open({});
  const ann = await personAt(server.url, "Annika");
  await night.enter("Annika", {}, { key: ann.key });
  await night.act({ type: "cohost", number: 0 });
  await night.act({ type: "announce", text: "Annika has the tea" }, { key: ann.key });
  expect((await night.get("/log")).log[1].by).toBe("Annika");
  await ann.send("DELETE", ann.path);
  expect((await night.get("/log")).log[1]).toMatchObject({
    by: "[erased]",
    act: { text: "[erased] has the tea" },
  });
});

test("a poll gives each reader their own report, and then nothing until that has changed", async () => {
  const night = await open({}, ["Ann", "王小明"]);
  const [ann, wang] = night.people;
  const { version, ...polled } = await night.get("?since=", ann);
  expect(polled).toEqual(await night.get("", ann));
  expect(await night.get(`?since=${version}`, ann)).toEqual({ unchanged: true, http: 200 });
  expect((await night.get(`?since=${version}`, wang)).you).toEqual({ host: false, number: 1 });
  expect(await night.get(`?since=${version}`, {})).not.toHaveProperty("penalties");
  await night.act({ type: "call" }, ann);
  await expect
    .poll(async () => (await night.get(`?since=${version}`, ann)).calls, { timeout: 60_000 })
    .toHaveLength(1);
  expect((await night.send("/events/a%00b?since=")).reason).toBe("no-such-event");
});

test("a page is told which boards lack a late value, that a game is an event's, and when the chat has changed", async () => {
  const night = await open({ rounds: 2, settings: { hands: 1, duplicate: true } });
  expect((await night.enter("Ann", { value: hexOf("early") })).valueFromRound).toBeUndefined();
  await night.start(1);
  const bo = await personAt(server.url, "Bo");
  expect((await night.enter("Bo", { value: hexOf("late") }, { key: bo.key })).valueFromRound).toBe(2);
  expect((await night.send(`/games/${(await night.seatOf(0)).gameId}/people`)).inEvent).toBe(true);
  expect((await night.send("/games/other/people")).inEvent).toBeUndefined();

  const version = async () => (await night.get()).chatVersion;
  const before = await version();
  expect(await version()).toBe(before);
  await bo.post(`/events/${night.eventId}/chat`, { text: "Sorry I am late" });
  expect(await version()).not.toBe(before);
  expect((await night.get("", {})).chatVersion).toBeUndefined();
});

test("people with no device are drawn to real tables, and never start online; an announcement ends with its round", async () => {
  const night = await open({ rounds: 2 }, ["Ann", "Bo", "Cy", "Di"]);
  for (const name of ["Gran", "Uncle", "Aunt"]) await night.act({ type: "add", name });
  expect(await night.start(1)).toMatchObject({ reason: "no-device-online", values: { name: "Gran" } });
  await night.act({ type: "draw", round: 1, method: "random" });
  const { tables } = (await night.get("/desk")).seating;
  expect(tables.map((table) => [table.real, seated({ tables: [table] })])).toEqual([
    [true, [3, 4, 5, 6]],
    [undefined, [0, 1, 2]],
  ]);
  for (const number of [0, 1, 2]) await night.post("/withdraw", { number });
  await night.act({ type: "announce", text: "No phones" });
  await night.start(1);
  await night.enter("Late");
  const substitute = {
    type: "substitute",
    round: 1,
    table: 1,
    player: tables[0].lineup.indexOf(3),
    number: 7,
  };
  expect(await night.act(substitute)).toMatchObject({ announcement: { text: "No phones" } });
  const ended = await night.act({ type: "result", round: 1, table: 1, scores: [8, -8, 0, 0] });
  expect([ended.announcement, ended.people[7].checkedIn, (await night.row(3)).absent]).toEqual([
    undefined,
    true,
    true,
  ]);
});

test("a late second copy of an entry or a check-in undoes nothing that a host has done since", async () => {
  const night = await open({ checkIn: true });
  const sender = { headers: { "idempotency-key": "a long random value" } };
  await night.enter("Ann", {}, sender);
  const checkIn = () => night.act({ type: "check-in", number: 0 }, night.people[0], "once");
  await checkIn();
  await night.act({ type: "check-in", number: 0, here: false });
  expect((await checkIn()).people).toEqual([{ name: "Ann" }]);
  await night.post("/withdraw", { number: 0 });
  await night.enter("Ann", {}, sender);
  expect((await night.get()).people).toEqual([{ name: "Ann", withdrawn: true }]);
});

test("a name that the host typed in goes to its owner's device, and a latecomer is absent from what they missed", async () => {
  const night = await open({ rounds: 2 }, ["Ann", "Bo"]);
  for (const name of ["Gran", "Uncle"]) await night.act({ type: "add", name });
  const [gran, uncle] = [await personAt(server.url, "Gran"), await personAt(server.url, "Uncle")];
  expect((await night.enter("uncle", {}, { key: uncle.key })).number).toBe(3);
  const { standings } = await real(night, 1, [30, 10, -10, -30]);
  expect((await night.enter("Gran", {}, { key: gran.key })).reason).toBe("name-added-by-host");
  await night.post("/withdraw", { number: 2 });
  await night.enter("Gran", {}, { key: gran.key });
  await night.enter("Late");
  const now = await night.get("", { key: gran.key });
  expect([now.you.number, now.people.some(({ addedByHost }) => addedByHost)]).toEqual([2, false]);
  expect(now.standings).toEqual([
    ...standings,
    { number: 4, place: 5, points: 0, score: 0, rounds: [null], absent: true, absentRounds: [1] },
  ]);
});

test("a no-show at a real table is placed last and earns nothing, and is not drawn to make up the next", async () => {
  const night = await open({ rounds: 2 }, ["Ann", "Bo", "Cy", "Ghost"]);
  await real(night, 1);
  const { lineup } = await night.seatOf(3);
  const result = {
    type: "result",
    round: 1,
    table: 1,
    scores: lineup.map((number) => [48, -8, -40, 0][number]),
  };
  const rows = async () =>
    (await night.get()).standings.map(({ number, points, absent }) => [number, points, absent]);
  await night.act(result);
  expect(await rows()).toContainEqual([3, 2, undefined]);
  await night.act({ ...result, noShows: [lineup.indexOf(3)] });
  expect(await rows()).toEqual([
    [0, 4, undefined],
    [1, 2, undefined],
    [2, 1, undefined],
    [3, 0, true],
  ]);

  await night.act({ type: "add", name: "Gran" });
  await night.act({ type: "draw", round: 2, method: "swiss" });
  const { tables } = (await night.get("/desk")).seating;
  expect(seated({ tables: tables.filter((table) => table.real) })).toEqual([0, 1, 2, 4]);
});

test.each([
  ["waits for scores", undefined, true],
  ["has finished", [0, 0, 0, 0], false],
])(
  "when the only host is erased and the last round %s, an entrant takes over only if needed",
  async (_, scores, host) => {
    const [ann, bo] = [await personAt(server.url, "Ann"), await personAt(server.url, "Bo")];
    const { eventId } = await ann.post("/events", { title: "Night" });
    const night = nightAt(() => server.url, eventId, { key: ann.key });
    await night.enter("Bo", {}, { key: bo.key });
    for (const name of ["Cy", "Di", "Ed"]) await night.act({ type: "add", name });
    await real(night, 1, scores);
    await ann.send("DELETE", ann.path);
    expect((await bo.get(`/events/${eventId}`)).you).toEqual({ host, number: 0 });
  },
);

test("a row that was taken up by its name cannot be claimed, until its first token has it back", async () => {
  const night = await open({}, ["Gus"]);
  const [first] = night.people;
  await night.post("/withdraw", { number: 0 }, first);
  const borrowed = await night.enter("gus");
  const claimedBy = async (name, { token }) => {
    const person = await personAt(server.url, name);
    await person.post(`${person.path}/claims`, { events: [{ eventId: night.eventId, token }] });
    return (await night.get("", { key: person.key })).you?.number;
  };
  expect(await claimedBy("Stranger", borrowed)).toBeUndefined();
  await night.enter("Gus", {}, first);
  expect(await claimedBy("Gus", first)).toBe(0);
});

test("the log says that a co-host who withdraws is one no longer", async () => {
  const night = await open({}, ["Gil"]);
  await night.act({ type: "cohost", number: 0 });
  for (const _ of [1, 2]) await night.post("/withdraw", { number: 0 }, night.people[0]);
  expect((await night.get("/log")).log.slice(1)).toMatchObject([
    { by: "Gil", act: { type: "cohost", cohost: false } },
  ]);
});
