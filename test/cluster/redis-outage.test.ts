// The command itself, since its log and its exit code are in question.
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { serve, xipaiAsync } from "../support/cli.ts";
import { Guest, seatTable } from "../support/guest.ts";
import { openNight } from "../support/night.ts";
import { apiOf, scratchDatabase, testServer } from "../support/server.ts";
import { outcomeOf, relayTo } from "./outages.ts";
import { startRedis } from "./services.ts";

const SOON = { timeout: 60_000, interval: 100 };
const CUT_OFF = "503 redis-unreachable";

async function services() {
  const [place, redis] = await Promise.all([scratchDatabase(), startRedis()]);
  onTestFinished(() => redis.stop().then(place.remove));
  return { place, redis, env: { DATABASE_URL: place.databaseUrl, REDIS_URL: redis.url } };
}

const readiness = (server) => outcomeOf(fetch(`${server.url}/readyz`));
const joining = (server, roomId) => outcomeOf(server.post(`/matchmake/joinById/${roomId}`, {}));

test("without Redis tables play on and the rest is refused, a server stops cleanly, and all comes back", async () => {
  const { place, redis, env } = await services();
  const start = async () => {
    const server = await serve(place.dataFolder, [], env);
    onTestFinished(() => server.stop("SIGKILL"));
    return { ...server, ...apiOf(server.url) };
  };
  const [first, second, leaving] = await Promise.all([start(), start(), start()]);
  const { roomId, guests } = await seatTable(first, { people: 2, settings: { clock: "relaxed" } });
  const handedOver = await leaving.createRoom();
  const host = await Guest.join(leaving.url, handedOver.roomId, handedOver.token);

  await redis.halt("SIGKILL");
  for (const server of [first, second, leaving])
    await expect.poll(() => readiness(server), SOON).toBe(CUT_OFF);
  expect([
    await outcomeOf(first.post("/api/rooms", { name: "Ann" })),
    await outcomeOf(first.post("/api/quick-match", { name: "Ann" })),
    await joining(second, roomId),
    await outcomeOf(fetch(`${second.url}/api/rooms`)),
  ]).toEqual([CUT_OFF, CUT_OFF, CUT_OFF, "200"]);

  const night = await openNight(() => first.url, {}, ["Ann"]);
  expect(await night.start(1)).toMatchObject({ http: 503, reason: "redis-unreachable" });

  const [east, south] = guests;
  await south.drop();
  const back = await Guest.join(first.url, roomId, south.token);
  east.room.send("move", { prompt: east.prompt.id, move: east.prompt.options.at(-1) });
  await back.until(() => back.view.seats[0].tileCount === 13);

  expect(await leaving.stop()).toBe(0);
  await host.until(() => host.closedWith);
  const outcomes = async (id) => (await Promise.all([joining(first, id), joining(second, id)])).sort();
  await expect.poll(() => outcomes(handedOver.roomId), SOON).toEqual(["200", CUT_OFF]);

  await redis.start();
  for (const server of [first, second]) await expect.poll(() => readiness(server), SOON).toBe("200");
  expect((await night.start(1)).http).toBe(201);
  // Also the room that was taken up while there was no Redis to subscribe to.
  for (const id of [roomId, handedOver.roomId, (await second.createRoom()).roomId])
    await expect.poll(() => outcomes(id), SOON).toEqual(["200", "200"]);

  const said = [first, second, leaving].map((server) =>
    server
      .log()
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).msg),
  );
  expect(said[0]).toEqual(
    expect.arrayContaining([expect.stringMatching(/^cannot reach Redis/), "Redis works again"]),
  );
  expect(said.flat()).not.toContain("unhandled rejection");
});

test("a connection to Redis that falls silent is noticed and replaced", async () => {
  const { place, redis } = await services();
  const relay = await relayTo(redis.url);
  const server = await testServer({ ...place, redisUrl: relay.url });
  onTestFinished(server.close);
  relay.silence();
  await expect.poll(() => server.logLines.map(({ msg }) => msg), SOON).toContain("Redis works again");
  await expect.poll(() => readiness(server), SOON).toBe("200");
});

test("a server recovers from a Redis that was frozen through its attempts to connect again", async () => {
  const { place, redis } = await services();
  const server = await testServer({ ...place, redisUrl: redis.url });
  onTestFinished(server.close);
  redis.signal("SIGSTOP");
  // Long enough for a connection to be given up, and then the one that replaces it.
  await sleep(8000).finally(() => redis.signal("SIGCONT"));
  await expect.poll(() => server.logLines.map(({ msg }) => msg), SOON).toContain("Redis works again");
  await expect.poll(() => readiness(server), SOON).toBe("200");
});

test("a server does not start without Redis, and says why in one line", async () => {
  const { redis, env } = await services();
  await redis.halt();
  expect(await xipaiAsync(["serve", "--port", "0"], env)).toMatchObject({
    status: 2,
    stderr: "xipai: Cannot reach Redis at REDIS_URL (ECONNREFUSED).\n",
  });
});
