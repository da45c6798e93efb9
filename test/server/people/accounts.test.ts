// Keys, codes and devices. Runs on SQLite here, and on PostgreSQL in the cluster's run.
import { afterAll, beforeAll, expect, test } from "vitest";
import { systemClock } from "../../../server/base/clock.ts";
import { range } from "../../../shared/base/lists.ts";
import { contentsOf } from "../../support/database.ts";
import { clientAt, personAt } from "../../support/people.ts";
import { NO_RATE_LIMITS, scratchDatabase, testServer } from "../../support/server.ts";

let [place, server, guest] = [];
let later = 0;
beforeAll(async () => {
  place = await scratchDatabase();
  server = await testServer({
    ...place,
    clock: { ...systemClock, date: () => Date.now() + later },
    trustedProxies: ["loopback"],
    limits: { ...NO_RATE_LIMITS, peoplePerAddress: 20, guessesPerAddress: 8 },
  });
  guest = clientAt(server.url);
});
afterAll(() => server.close().then(place.remove));

const signIn = async (code) => clientAt(server.url, await guest.post("/sign-in", { code }));

test("a link works once and not for long, a recovery code until it is replaced, and none is stored or logged", async () => {
  const ann = await personAt(server.url, " A\u200Bnn ");
  const link = await ann.post(`${ann.path}/links`);
  const attempts = await Promise.all([signIn(link.code), signIn(link.code)]);
  expect(attempts.map(({ status }) => status).sort()).toEqual([201, 401]);
  const phone = attempts.find(({ key }) => key);
  expect(await phone.get("/me")).toMatchObject({
    id: ann.id,
    name: "Ann",
    devices: [{ current: false }, { current: true }],
  });

  const stale = await ann.post(`${ann.path}/links`);
  later += 1000 * stale.seconds + 1;
  expect((await signIn(stale.code)).reason).toBe("unknown-code");

  const [old, recovery] = [await ann.post(`${ann.path}/recovery`), await ann.post(`${ann.path}/recovery`)];
  const typed = ` ${recovery.code.toLowerCase().replaceAll("-", " ").replaceAll("0", "O").replaceAll("1", "l")}\n`;
  const recovered = await signIn(typed);
  expect([recovered.id, (await signIn(recovery.code)).id, (await signIn(old.code)).status]).toEqual([
    ann.id,
    ann.id,
    401,
  ]);

  const kept = JSON.stringify([await contentsOf(place), server.logLines]);
  expect(kept).toContain(ann.id);
  for (const secret of [ann.key, phone.key, recovered.key, stale.code, recovery.code])
    expect(kept).not.toContain(secret);
});

test("a seat follows its person to another device, and a device that is signed out loses it, its key and its link", async () => {
  const laptop = await personAt(server.url, "Bo");
  const phone = await signIn((await laptop.post(`${laptop.path}/links`)).code);
  const { roomId, token } = await laptop.post("/rooms", { against: "greedy" });
  const first = await laptop.join(roomId, token);
  await first.until(() => first.prompt?.type === "move");
  expect((await phone.get("/me")).rooms).toMatchObject([
    { roomId, names: ["Bo", "Orchid", "Lotus", "Aster"] },
  ]);
  const second = await phone.join(roomId);
  await second.until(() => second.prompt);
  expect([second.player, second.view.own, second.prompt.options]).toEqual([
    0,
    first.view.own,
    first.prompt.options,
  ]);
  expect(await first.until(() => first.closedWith)).toBe(4100);

  const { code } = await phone.post(`${phone.path}/links`);
  const { id } = (await laptop.get("/me")).devices.find(({ current }) => !current);
  expect((await laptop.send("DELETE", `${laptop.path}/devices/${id}`)).status).toBe(200);
  expect(await second.until(() => second.closedWith)).toBe(4103);
  expect([
    (await phone.get("/me")).reason,
    (await phone.post("/rooms")).status,
    (await signIn(code)).status,
  ]).toEqual(["unknown-key", 401, 401]);
  await expect(phone.join(roomId)).rejects.toThrow("nobody's");
});

test("a quick match gives a person the seat that they hold, and keeps rated rooms apart", async () => {
  const [cy, namesake] = [await personAt(server.url, "Cy"), await personAt(server.url, "Ｃ\u200By")];
  const rated = await cy.post("/quick-match", { rated: true });
  expect(await cy.post("/quick-match", { rated: true })).toEqual({ roomId: rated.roomId, status: 200 });
  expect((await guest.post("/quick-match", { name: "G", rated: true })).reason).toBe("rated-needs-person");
  expect((await guest.post("/quick-match", { name: "G" })).roomId).not.toBe(rated.roomId);
  expect((await namesake.post("/quick-match", { rated: true })).roomId).toBe(rated.roomId);
  expect((await cy.get("/me")).rooms[0].names).toEqual(["Cy", "Ｃy 2"]);
});

test("no route lets a guest or another person act as someone", async () => {
  const [di, ed] = [await personAt(server.url, "Di"), await personAt(server.url, "Ed")];
  const [device] = (await di.get("/me")).devices;
  const routes = [
    "PATCH ",
    "DELETE ",
    "POST /links",
    "POST /recovery",
    "POST /claims",
    "GET /export",
    `DELETE /devices/${device.id}`,
  ];
  for (const [method, path] of routes.map((route) => route.split(" "))) {
    const statuses = [guest, ed].map(
      async (other) => (await other.send(method, di.path + path, method === "GET" ? undefined : {})).status,
    );
    expect([method, path, ...(await Promise.all(statuses))]).toEqual([method, path, 401, 403]);
  }
  expect((await ed.send("DELETE", `${ed.path}/devices/${device.id}`)).status).toBe(404);
  expect((await clientAt(server.url, { key: di.id }).get("/me")).status).toBe(401);

  const same = [{ name: "X" }, { "idempotency-key": "same" }];
  const { roomId, token } = await di.post("/rooms", ...same);
  expect((await ed.post("/rooms", ...same)).roomId).not.toBe(roomId);
  expect((await ed.join(roomId, undefined, { caller: { id: di.id }, person: di.id })).player).toBeUndefined();
  await expect(ed.join(roomId, token)).rejects.toThrow("bad-token");
  await ed.post(`${ed.path}/claims`, { seats: [{ roomId, token }] });
  expect((await di.get("/me")).rooms).toMatchObject([{ roomId }]);

  const { eventId } = await di.post("/events", { title: "Night" });
  const event = `/events/${eventId}`;
  expect([
    (await di.post(`${event}/enter`)).number,
    (await di.post(`${event}/enter`, { name: "Di 2" })).reason,
  ]).toEqual([0, "already-entered"]);
  for (const other of [guest, ed]) {
    expect((await other.post(`${event}/withdraw`, { number: 0 })).status).toBe(403);
    expect((await other.post(`${event}/rounds`, { round: 1 })).status).toBe(403);
    expect((await other.post(`${event}/attend`, { round: 1 })).code).toBe("bad-token");
    expect((await other.get(event)).you).toBeUndefined();
  }
  expect((await di.post(`${event}/rounds`, { round: 1 })).you).toEqual({ host: true, number: 0 });
});

test("a proxy's own credentials leave a program a guest", async () => {
  for (const authorization of ["Basic YTpi", "Bearer a.b.c"])
    expect((await guest.post("/rooms", { name: "G" }, { authorization })).status).toBe(201);
});

test("one address may add and guess only so much, and a right key works all the same", async () => {
  const from = { "x-forwarded-for": "192.0.2.7" };
  const statuses = (answers) => answers.map(({ status }) => status).sort();
  const made = await Promise.all(range(22).map(() => guest.post("/people", { name: "P" }, from)));
  expect(statuses(made)).toEqual([...Array(20).fill(201), 429, 429]);
  const guesses = await Promise.all(
    range(40).map((code) => guest.post("/sign-in", { code: `${code}` }, from)),
  );
  const keys = await Promise.all(
    range(40).map((key) => clientAt(server.url, { key: `k${key}` }).send("GET", "/me", undefined, from)),
  );
  for (const answers of [guesses, keys]) expect([...new Set(statuses(answers))]).toEqual([401, 429]);
  expect(
    (
      await clientAt(
        server.url,
        made.find(({ key }) => key),
      ).send("GET", "/me", undefined, from)
    ).status,
  ).toBe(200);
});

test("one device too many signs out the oldest", async () => {
  const fay = await personAt(server.url, "Fay");
  const { code } = await fay.post(`${fay.path}/recovery`);
  later += 1000;
  let newest;
  for (const _ of range(20)) newest = await signIn(code);
  expect([(await newest.get("/me")).devices.length, (await fay.get("/me")).status]).toEqual([20, 401]);
});
