import { afterAll, beforeAll, expect, test } from "vitest";
import { FakeClock } from "../../support/fake-clock.ts";
import { Guest } from "../../support/guest.ts";
import { testServer } from "../../support/server.ts";

const clock = new FakeClock();
let server;
beforeAll(async () => {
  server = await testServer({ clock, trustedProxies: ["loopback"] });
});
afterAll(() => server.close());

async function post(path, body, key, address = "198.51.100.1") {
  const headers = {
    "content-type": "application/json",
    "x-forwarded-for": address,
    ...(key && { "idempotency-key": key }),
  };
  const response = await fetch(`${server.url}/api${path}`, {
    method: "POST",
    headers,
    body: JSON.stringify(body),
  });
  return { ok: response.ok, ...(await response.json()) };
}

/** Twice at once, and again after the answer. */
async function pressThrice(path, body) {
  const answers = await Promise.all([post(path, body, "key"), post(path, body, "key")]);
  answers.push(await post(path, body, "key"));
  expect(answers[0].ok).toBe(true);
  expect(answers).toEqual(Array(3).fill(answers[0]));
  return answers[0];
}

test.each(["/rooms", "/quick-match"])(
  "%s gives one seat for one key, and another for another key or address",
  async (path) => {
    const { token } = await pressThrice(path, { name: "Ann" });
    const others = [await post(path, { name: "Ann" }, "other"), await post(path, { name: "Bo" }, "key")];
    others.push(await post(path, { name: "Ann" }), await post(path, { name: "Ann" }));
    others.push(await post(path, { name: "Ann" }, "key", "198.51.100.2"));
    clock.advance(5 * 60_000);
    others.push(await post(path, { name: "Ann" }, "key"));
    expect(new Set([token, ...others.map((seat) => seat.token)]).size).toBe(7);
  },
);

test("an event is opened, joined and started once, and a refusal can be tried again", async () => {
  const { eventId, token } = await pressThrice("/events", { title: "Club" });
  const path = `/events/${eventId}`;
  expect((await post(`${path}/rounds`, { token, round: 1 }, "key")).code).toBe("wrong-phase");
  await pressThrice(`${path}/enter`, { name: "Guest", distinctName: true });
  await post(`${path}/enter`, { name: "Guest", distinctName: true }, "other");
  const { people, played } = await pressThrice(`${path}/rounds`, { token, round: 1 });
  expect([people.map(({ name }) => name), played.length]).toEqual([["Guest", "Guest 2"], 1]);
});

test.each([
  [{ ignoreRepeats: true }, []],
  [{}, ["seat-taken", "seat-taken", "seat-taken", "wrong-phase", "wrong-phase", "wrong-phase", "not-seated"]],
])("with %j, each message sent twice acts once and earns %j", async (options, codes) => {
  const { roomId, token } = await server.createRoom();
  const host = await Guest.join(server.url, roomId, token, options);
  const friend = await Guest.join(server.url, roomId, undefined, options);
  const earned = [];
  const twice = async (guest, type, payload) => {
    await guest.send(type, payload);
    earned.push(await guest.refusal(type, payload));
  };
  await twice(friend, "sit", { name: "Friend" });
  for (const player of [2, 3]) await twice(host, "add-bot", { player });
  await twice(friend, "ready");
  await twice(host, "start");
  earned.push(await friend.refusal("ready"));
  await twice(host, "remove", { player: 1 });
  earned.push(await friend.refusal("leave"));
  expect(earned.filter(Boolean)).toEqual(codes);
  expect(host.table.game.players.map(({ name }) => name)).toEqual(["Host", "Friend", "Lotus", "Aster"]);
});
