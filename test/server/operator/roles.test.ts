// Who is an operator, who may open rooms, and what each role may ask. Also on PostgreSQL in the cluster's run.
import { afterEach, beforeEach, expect, test } from "vitest";
import { newOperatorCode } from "../../../server/operator/roles.ts";
import { range } from "../../../shared/base/lists.ts";
import { runCommand } from "../../support/command.ts";
import { contentsOf } from "../../support/database.ts";
import { operatorAt, withDatabase } from "../../support/operator.ts";
import { clientAt, personAt } from "../../support/people.ts";
import { NO_RATE_LIMITS, scratchDatabase, testServer } from "../../support/server.ts";

let [place, server, guest, ann, olive] = [];
beforeEach(async () => {
  place = await scratchDatabase();
  server = await testServer({ ...place, limits: { ...NO_RATE_LIMITS, guessesPerAddress: 5 } });
  [guest, ann, olive] = [
    clientAt(server.url),
    await personAt(server.url, "Annika"),
    await operatorAt(server.url, place),
  ];
});
afterEach(() => server.close().then(place.remove));

const stored = async (tables) => JSON.stringify(await contentsOf(place, tables));
const acts = async () => (await olive.get("/operator/log")).rows.reverse();
const command = (...args) =>
  runCommand([...args, "--data", place.dataFolder], "", { DATABASE_URL: place.databaseUrl ?? "" });

test("the command's link works once, and the command lists operators and takes the role away", async () => {
  const { stdout } = await command("operator", "--public-url", "https://mahjong.example.org");
  const [, code] = /^https:\/\/mahjong\.example\.org\/operator#([\w-]{34})\n$/.exec(stdout);
  expect(await stored()).not.toContain(code);
  const bo = await personAt(server.url, "Bo");
  expect((await guest.post("/operator/link", { code })).reason).toBe("key-needed");
  expect((await ann.post("/operator/link", { code })).changed).toBe(true);
  expect(await ann.post("/operator/link", { code })).toEqual({ changed: false, status: 200 });
  expect((await bo.post("/operator/link", { code })).reason).toBe("unknown-operator-link");
  expect((await command("operator", "--list")).stdout).toMatch(/^\w+ {2}Annika.*\n\w+ {2}Olive.*\n$/);

  expect((await command("operator", "--remove", ann.id.slice(0, 6))).status).toBe(0);
  expect((await ann.get("/operator/health")).reason).toBe("operator-only");
  expect((await ann.post("/operator/link", { code })).reason).toBe("unknown-operator-link");
  await command("erase", bo.id);
  expect((await acts()).slice(2).map(({ act, by, person }) => [act, by?.name, person?.name])).toEqual([
    ["make-link", undefined, undefined],
    ["add-operator", "Annika", "Annika"],
    ["remove-operator", undefined, "Annika"],
    ["erase", undefined, "[erased]"],
  ]);
  expect((await command("operator")).stdout).toContain(`${server.url}/operator#`);
});

test("a link expires, guesses are limited, and someone who is erased is no operator", async () => {
  const code = await withDatabase(place, newOperatorCode);
  const past = new Date(Date.now() - 1).toISOString();
  await withDatabase(place, (db) => db.updateTable("operator_links").set({ expires_at: past }).execute());
  const tries = [];
  for (const _ of range(6)) tries.push((await ann.post("/operator/link", { code })).status);
  expect(tries).toEqual([403, 403, 403, 403, 403, 429]);
  await olive.send("DELETE", olive.path);
  expect(await contentsOf(place, ["operators"])).toEqual({ operators: [] });
});

test("each route is an operator's alone, and each act is done and logged once", async () => {
  const bo = await personAt(server.url, "Bo");
  const { roomId } = await guest.post("/rooms", { name: "Rude" });
  const { eventId } = await ann.post("/events", { title: "Night" });
  const { id } = await ann.post("/clubs", { name: "East" });
  const club = `/operator/clubs/${id}`;
  await ann.post(`/clubs/${id}/seasons`, { title: "Spring" });
  const seasonNow = async () => (await olive.get("/operator/clubs")).rows[0].seasons[0];
  await olive.post(`/operator${ann.path}/member`);
  const lists = ["health", "rooms", "events", "clubs", "people", "log"].map((list) => [
    "GET",
    `/operator/${list}`,
  ]);
  const changes = {
    "replace-name": ["POST", "/operator/names", { from: "Rude", to: "Kind" }],
    "close-room": ["DELETE", `/operator/rooms/${roomId}`],
    "retitle-event": ["POST", `/operator/events/${eventId}/title`, { title: "Evening" }],
    "retitle-season": ["POST", `/operator/seasons/${(await seasonNow()).ref}/title`, { title: "Summer" }],
    "rename-club": ["POST", `${club}/name`, { name: "West" }],
    "recognise-club": ["POST", `${club}/recognition`],
    "unrecognise-club": ["DELETE", `${club}/recognition`],
    ban: ["POST", `/operator${bo.path}/ban`, { reason: "Spam" }],
    unban: ["DELETE", `/operator${bo.path}/ban`],
    "add-member": ["POST", `/operator${bo.path}/member`],
    "remove-member": ["DELETE", `/operator${bo.path}/member`],
    rename: ["POST", `/operator${bo.path}/name`, { name: "Bob" }],
    "post-notice": ["POST", "/operator/notice", { text: "Back at nine" }],
    "remove-notice": ["DELETE", "/operator/notice"],
    "openers-members": ["POST", "/operator/openers", { openers: "members" }],
    erase: ["DELETE", bo.path],
  };
  const before = await stored();
  for (const route of [...lists, ...Object.values(changes)])
    expect([(await guest.send(...route)).status, (await ann.send(...route)).status], route[1]).toEqual([
      401, 403,
    ]);
  expect(await stored()).toBe(before);

  for (const route of lists) expect((await olive.send(...route)).status).toBe(200);
  for (const route of Object.values(changes)) {
    const copies = await Promise.all(range(2).map(() => olive.send(...route)));
    expect(copies.map(({ changed }) => changed).sort(), route[1]).toEqual([false, true]);
  }
  const logged = (await acts()).slice(3);
  expect(logged.map(({ act }) => act)).toEqual(Object.keys(changes));
  expect(new Set(logged.map(({ by }) => by.name))).toEqual(new Set(["Olive"]));
  expect((await guest.get(`/events/${eventId}`)).title).toBe("Evening");
  expect((await seasonNow()).title).toBe("Summer");
  expect(await stored()).not.toMatch(/\bBob?\b|Spam/);

  for (const route of [
    ["POST", `/operator${olive.path}/ban`],
    ["DELETE", (await operatorAt(server.url, place)).path],
  ])
    expect((await olive.send(...route)).reason).toBe("operator-protected");
  for (const path of [
    "/operator/people/%00/ban",
    `/operator${bo.path}/member`,
    "/operator/rooms/%25",
    "/people/nobody",
  ])
    expect((await olive.send("DELETE", path)).status, path).toBe(404);
});

test("a late copy of a request does not bring back what was undone, even after a restart", async () => {
  const post = () => olive.post("/operator/notice", { text: "Ask Annika" }, { "idempotency-key": "one" });
  await post();
  expect((await guest.get("/notice")).notice.text).toBe("Ask Annika");
  await ann.send("DELETE", ann.path);
  expect(await stored()).not.toContain("Annika");
  await olive.send("DELETE", "/operator/notice");
  await server.close();
  server = await testServer(place);
  olive = clientAt(server.url, { id: olive.id, key: olive.key });
  expect((await post()).changed).toBe(false);
  expect((await olive.get("/notice")).notice).toBeUndefined();
});

test("where only members may open anything, strangers can still join", async () => {
  const openings = async (client) => [
    (await client.get("/access")).mayOpen,
    (await client.post("/rooms", { name: "A" })).reason,
    (await client.post("/events", { title: "Night" })).reason,
  ];
  const [allowed, refused] = [
    [true, undefined, undefined],
    [false, "members-only", "members-only"],
  ];
  expect(await openings(guest)).toEqual(allowed);
  await olive.post("/operator/openers", { openers: "members" });
  for (const stranger of [guest, ann]) {
    expect(await openings(stranger)).toEqual(refused);
    expect((await stranger.post("/quick-match", { name: "A" })).reason).toBe("members-only");
  }
  expect(await openings(olive)).toEqual(allowed);
  await olive.post(`/operator${ann.path}/member`);
  expect(await openings(ann)).toEqual(allowed);

  const { roomId } = await ann.post("/quick-match");
  const { eventId } = await ann.post("/events", { title: "Night" });
  await olive.send("DELETE", `/operator${ann.path}/member`);
  expect(await openings(ann)).toEqual(refused);
  expect((await guest.post("/quick-match", { name: "B" })).roomId).toBe(roomId);
  expect(await (await guest.join(roomId)).refusal("sit", { name: "C" })).toBeUndefined();
  expect((await guest.post(`/events/${eventId}/enter`, { name: "B" })).status).toBe(201);
  expect((await ann.post(`/events/${eventId}/rounds`, { round: 1 })).played).toHaveLength(1);
});

test("a club's members are the server's only once an operator has recognised it", async () => {
  const bo = await personAt(server.url, "Bo");
  const { id, invite } = await ann.post("/clubs", { name: "East" });
  const season = await ann.post(`/clubs/${id}/seasons`, { title: "Spring" });
  await bo.post(`/invites/${invite}`);
  await olive.post("/operator/openers", { openers: "members" });
  const openings = async () => [
    (await bo.post("/rooms")).status,
    (await bo.post("/clubs", { name: "West" })).status,
    (await ann.post(`/seasons/${season.id}/nights`, { title: "Night" })).status,
  ];
  expect(await openings()).toEqual([403, 403, 403]);
  const { rows } = await olive.get("/operator/clubs");
  expect(rows).toMatchObject([{ name: "East", members: 2, firstMember: { id: ann.id }, recognised: false }]);
  await olive.post(`/operator/clubs/${rows[0].ref}/recognition`);
  expect(await openings()).toEqual([201, 201, 201]);
});

test("lists are paged with nothing lost, and searched by name, id or link", async () => {
  const made = [];
  for (const number of range(5)) {
    const person = await personAt(server.url, `Ｐlayer ${number}`);
    made.push({
      person,
      ...(await person.post("/rooms", {})),
      ...(await person.post("/events", { title: "Night" })),
    });
  }
  const all = async (list, query = "") => {
    const rows = [];
    for (let page = { next: "" }; page.next !== undefined; rows.push(...page.rows))
      page = await olive.get(`/operator/${list}?limit=2&${query}${page.next && `&after=${page.next}`}`);
    return rows.map(({ ref, id, number }) => ref ?? id ?? number).sort();
  };
  const refs = (field) => made.map((one) => one[field].slice(0, 12)).sort();
  const [{ person, roomId }] = made;
  expect(await all("rooms")).toEqual(refs("roomId"));
  expect(await all("events", "search=NIGHT")).toEqual(refs("eventId"));
  expect(await all("people", "search=player")).toEqual(made.map(({ person }) => person.id).sort());
  expect(await all("rooms", `search=${server.url}/room/${roomId}`)).toEqual([roomId.slice(0, 12)]);
  for (const name of ["", "Player 1 "])
    expect(await all("people", `search=${name}%23${person.id.slice(0, 6)}`)).toEqual([person.id]);
  expect(await all("people", "only=operators")).toEqual([olive.id]);
  await olive.post(`/operator${person.path}/ban`);
  expect(await all("people", "only=banned")).toEqual([person.id]);
  expect(await all("log")).toEqual([1, 2, 3]);
  // A search says nothing of the digits that the operator is not shown.
  expect(await all("rooms", `search=${roomId.slice(0, 12)}${"0".repeat(20)}`)).toEqual([roomId.slice(0, 12)]);
  expect((await olive.get("/operator/rooms?limit=101")).reason).toBe("page-limit");
});
