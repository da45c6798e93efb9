import { afterAll, beforeAll, expect, test } from "vitest";
import { actSchema } from "../../../shared/protocol/desk.ts";
import { openNight } from "../../support/night.ts";
import { personAt } from "../../support/people.ts";
import { scratchDatabase, testServer } from "../../support/server.ts";

let server;
let place;
let night;
let roles;

beforeAll(async () => {
  place = await scratchDatabase();
  server = await testServer(place);
  night = await openNight(() => server.url, { admission: true, rounds: 2 }, ["Ann", "Bo", "Cy", "Di", "Ed"]);
  const other = await openNight(() => server.url, {}, ["Zed"]);
  const [owner, helper, member, stranger] = await Promise.all(
    ["Owner", "Helper", "Member", "Stranger"].map((name) => personAt(server.url, name)),
  );
  await owner.post(`${owner.path}/claims`, { events: [{ eventId: night.eventId, ...night.host }] });
  for (const { name, key } of [helper, member]) await night.enter(name, {}, { key });
  for (const number of [0, 1, 3, 4, 5, 6]) await night.act({ type: "admit", number });
  for (const number of [1, 3, 5]) await night.act({ type: "cohost", number });
  await night.post("/withdraw", { number: 3 });
  roles = {
    host: night.host,
    "host by key": { key: owner.key },
    cohost: night.people[1],
    "cohost by key": { key: helper.key },
    entrant: night.people[0],
    "entrant by key": { key: member.key },
    pending: night.people[2],
    "removed cohost": night.people[3],
    stranger: { key: stranger.key },
    "another event's host": other.host,
    "another event's entrant": other.people[0],
    nobody: {},
  };
});
afterAll(async () => {
  await server.close();
  place.remove();
});

const OWNERS = ["host", "host by key"];
const HOSTS = [...OWNERS, "cohost", "cohost by key"];
const ENTRANTS = ["entrant", "entrant by key"];

async function letIn(ask, isRefused = ({ http }) => http === 403) {
  const found = [];
  for (const [name, who] of Object.entries(roles)) if (!isRefused(await ask(who))) found.push(name);
  return found;
}

// Most cannot be done now, which leaves the event as it is. Only a refusal of the sender counts.
const [round, table, number] = [2, 1, 4];
const chair = { table, player: 0 };
const ACTS = {
  add: { name: "Ann" },
  admit: { number },
  "check-in": { number },
  reserve: { number, reserve: false },
  options: {},
  finish: {},
  draw: { round, method: "random" },
  swap: { round, chairs: [chair, chair] },
  "real-table": { round, table },
  pause: { round },
  "add-time": { round, minutes: 1 },
  "last-hand": { round },
  substitute: { round, ...chair, number },
  result: { round, table, scores: [0, 0, 0, 0] },
  announce: { text: "Tea" },
  answer: { call: 999 },
  penalty: { number, points: 1, reason: "Late" },
  "take-back": { penalty: 999, reason: "Sorry" },
};

test("every act is tried below", () => {
  const types = actSchema.options.map(({ shape }) => shape.type.value);
  expect([...Object.keys(ACTS), "cohost", "call"].sort()).toEqual(types.sort());
});

test.each(Object.entries(ACTS))("only hosts may %s", async (type, fields) => {
  expect(await letIn((who) => night.attempt({ type, ...fields }, who))).toEqual(HOSTS);
});

test("a co-host names and removes no other", async () => {
  expect(await letIn((who) => night.attempt({ type: "cohost", number, cohost: false }, who))).toEqual(OWNERS);
  expect((await night.post("/withdraw", { number: 5 }, roles.cohost)).reason).toBe("cohosts-by-host");
});

test("an entrant checks in and stands down for themselves alone, and only admitted entrants call", async () => {
  for (const act of [{ type: "check-in" }, { type: "reserve", reserve: false }])
    expect(await letIn((who) => night.attempt({ ...act, number: 0 }, who))).toEqual([...HOSTS, "entrant"]);
  const callers = await letIn(
    (who) => night.attempt({ type: "call" }, who),
    ({ http }) => http !== 200,
  );
  expect(callers).toEqual(["cohost", "cohost by key", ...ENTRANTS]);
  const calls = async (who) => (await night.get("", who)).calls.map((call) => call.number);
  expect([await calls(roles.host), await calls(roles.entrant)]).toEqual([[1, 5, 0, 6], [0]]);
});

test("the desk, a round's start and a removal are for hosts, and the log and the penalties for those inside", async () => {
  expect(await letIn((who) => night.get("/desk", who))).toEqual(HOSTS);
  expect(await letIn((who) => night.post("/rounds", { round }, who))).toEqual(HOSTS);
  expect(await letIn((who) => night.post("/withdraw", { number: 3 }, who))).toEqual([
    ...HOSTS,
    "removed cohost",
  ]);
  const inside = [...HOSTS, ...ENTRANTS, "removed cohost"];
  expect(await letIn((who) => night.get("/log", who))).toEqual(inside);
  expect(
    await letIn(
      (who) => night.get("", who),
      ({ penalties }) => !penalties,
    ),
  ).toEqual(inside);
});

test("a game names its event only to those who take part, and no answer holds a token's hash", async () => {
  const [{ gameId, roomId }] = (await night.start(1)).played[0].tables;
  const isUntold = ({ event }) => !event;
  expect(await letIn((who) => night.send(`/games/${gameId}/event`, who), isUntold)).toEqual([
    ...HOSTS,
    ...ENTRANTS,
    "pending",
    "removed cohost",
  ]);
  expect(await night.send(`/rooms/${roomId}/event`)).toMatchObject({
    event: { id: night.eventId },
    table: 1,
  });
  expect((await night.send("/rooms/a%00b/event")).reason).toBe("not-in-event");
  const answers = await Promise.all(["", "/desk", "/log"].map((part) => night.get(part)));
  expect(JSON.stringify(answers)).not.toMatch(/[0-9a-f]{64}/);
});
