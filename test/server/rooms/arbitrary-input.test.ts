// Against a process of its own, which has no handler that could hide a crash.
import fc from "fast-check";
import { afterAll, beforeAll, expect, test } from "vitest";
import { verifyGame } from "../../../shared/proof/verify.ts";
import { intentSchema } from "../../../shared/protocol/messages.ts";
import { Guest, seatTable } from "../../support/guest.ts";
import { NO_RATE_LIMITS, scratchDatabase } from "../../support/server.ts";
import { ServerProcess } from "../../support/server-process.ts";
import { sized } from "../../support/size.ts";

const place = await scratchDatabase();
let server;
beforeAll(async () => {
  server = await ServerProcess.start({ ...place, limits: { ...NO_RATE_LIMITS, roomsPerAddress: 1000 } });
});
afterAll(() => server.stop().then(place.remove));

const junk = fc.jsonValue({ maxDepth: 2, stringUnit: "binary" });
const mostly = (...values) =>
  fc.oneof({ weight: 6, arbitrary: fc.constantFrom(...values) }, { weight: 1, arbitrary: junk });
const fields = (model) => fc.record(model, { requiredKeys: [] });
const shuffle = fields({
  mode: mostly("rng", "hand-cut"),
  cut: mostly(1, 34, 35, -1),
  passes: mostly(1, 3000, 1e9),
});
const name = fc.oneof(fc.string({ unit: "binary", maxLength: 25 }), junk);

async function expectNextTableUnaffected() {
  const { roomId, token } = await server.createRoom({ against: "greedy", settings: { hands: 1 } });
  const guest = await Guest.join(server.url, roomId, token);
  await guest.autoplay();
  expect([verifyGame(await server.get(`/api/games/${guest.table.game.id}`)), server.log]).toEqual([[], ""]);
}

test("any sequence of messages from anyone leaves the table running", async () => {
  const payload = fc.record({
    prompt: mostly(1, 2, 3, 4),
    move: fields({ type: mostly("discard", "pass", "win", "chow", "concealed-kong"), tile: fc.nat(45) }),
    player: mostly(0, 1, 2, 3, 4),
    ...{
      name,
      shuffle,
      ready: mostly(true, false),
      paused: mostly(true, false),
      hints: mostly(false),
      emote: mostly("hello"),
    },
    ...{ commitment: mostly("a".repeat(64)), value: mostly("a".repeat(64)) },
  });
  const type = fc.oneof(
    { weight: 9, arbitrary: fc.constantFrom(...intentSchema.options.map(({ shape }) => shape.type.value)) },
    { weight: 1, arbitrary: fc.string() },
  );
  const messages = fc.array(
    fc.tuple(fc.nat(2), type, fc.oneof({ weight: 9, arbitrary: payload }, { weight: 1, arbitrary: junk })),
    { minLength: 30, maxLength: 60 },
  );
  const codes = new Set();
  await fc.assert(
    fc.asyncProperty(fc.boolean(), messages, async (start, sent) => {
      const { roomId, guests } = await seatTable(server, { people: 2, start });
      guests.push(await Guest.join(server.url, roomId));
      const closed = Promise.race(guests.map((guest) => guest.until(() => guest.closedWith)));
      for (const [sender, type, payload] of sent)
        await Promise.race([guests[sender].send(type, payload), closed]);
      for (const guest of guests) {
        for (const { code } of guest.errors) codes.add(code);
        guest.room.connection.close();
      }
      expect(server.log).toBe("");
    }),
    { seed: 5, numRuns: sized(8, 40), endOnFailure: true },
  );
  expect([...codes]).toEqual(
    expect.arrayContaining(["bad-message", "stale-prompt", "not-host", "not-seated", "wrong-phase"]),
  );
  await expectNextTableUnaffected();
});

test("any options or query earn an answer or a reason, never a failure", async () => {
  const settings = fields({
    hands: mostly(1, 16, 3),
    flowers: mostly(true),
    shuffle,
    clock: mostly("fast"),
    visibility: mostly("public"),
    scoring: mostly("green-book"),
  });
  const body = fc.oneof(fields({ name, settings, against: mostly("greedy") }), fields({ name }), junk);
  const query = fc.dictionary(
    fc.constantFrom("ids", "mode", "cut", "from", "to", "after", "limit", "verdict"),
    fc.oneof(fc.string({ unit: "binary" }), fc.integer().map(String)),
  );
  const routes = fc.constantFrom(
    "/api/rooms",
    "/api/quick-match",
    "/api/games",
    "/api/games.csv",
    "/api/shuffles",
    "/api/games/",
    "/matchmake/joinById/",
    "/assets/",
  );
  const seen = new Set();
  await fc.assert(
    fc.asyncProperty(
      routes,
      fc.string({ unit: "binary" }),
      query,
      body,
      async (route, id, parameters, json) => {
        const path = `${route}${route.endsWith("/") ? encodeURIComponent(id) : ""}?${new URLSearchParams(parameters)}`;
        for (const response of [await fetch(server.url + path), await server.post(path, json)]) {
          seen.add(response.status);
          expect(response.status, await response.text()).toBeLessThan(500);
        }
      },
    ),
    { seed: 5, numRuns: sized(80, 400), endOnFailure: true },
  );
  expect([...seen]).toEqual(expect.arrayContaining([200, 400, 404]));
  await expectNextTableUnaffected();
});
