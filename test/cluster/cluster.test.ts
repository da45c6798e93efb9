import { once } from "node:events";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { afterAll, beforeAll, expect, test } from "vitest";
import { Guest } from "../support/guest.ts";
import { openNight } from "../support/night.ts";
import { operatorAt } from "../support/operator.ts";
import { clientAt, personAt } from "../support/people.ts";
import { expectNothingLost, PATIENT_TIMEOUTS, seatRegulars } from "../support/regular.ts";
import { apiOf, freePort, scratchDatabase } from "../support/server.ts";
import { ServerProcess } from "../support/server-process.ts";
import { startNginx, startRedis } from "./services.ts";

const SOON = { timeout: 60_000, interval: 200 };
const cleanUps = [];
let servers;
let proxy;

beforeAll(async () => {
  const [place, redis, port] = [await scratchDatabase(), await startRedis(), await freePort()];
  cleanUps.push(place.remove, redis.stop);
  proxy = apiOf(`http://127.0.0.1:${port}`);
  // Both at once, so that they also race to create the tables.
  servers = await Promise.all(
    [1, 2].map((number) =>
      ServerProcess.start({
        ...place,
        seed: `server ${number}`,
        redisUrl: redis.url,
        // With a host, as the first release needed, and without.
        publicAddress: number === 1 ? `127.0.0.1:${port}/server/1` : "/server/2",
        trustedProxies: ["loopback"],
        timeouts: PATIENT_TIMEOUTS,
      }),
    ),
  );
  cleanUps.push(...servers.map((server) => () => server.stop("SIGKILL")));
  cleanUps.push(
    await startNginx(
      port,
      servers.map(({ options }) => options.port),
    ),
  );
});
afterAll(async () => {
  for (const cleanUp of cleanUps.reverse()) await cleanUp();
});

const metric = async (server, name) =>
  Number(
    new RegExp(`^xipai_${name} (\\d+)`, "m").exec(await (await fetch(`${server.url}/metrics`)).text())[1],
  );
const ownerOf = ({ guest }) =>
  servers[/\/server\/(\d)\//.exec(guest.room.connection.transport.ws.url)[1] - 1];

/** A table on each server, whose players all come in through nginx, and are some way into the hand. */
async function playOnBoth() {
  const tables = [];
  for (const server of servers)
    tables.push(await seatRegulars({ ...proxy, createRoom: server.createRoom }, { thinkMs: 15 }));
  await Promise.all(
    tables.map(([{ guest }]) => guest.until(() => guest.table.game.hand?.wall.takenFromFront > 65)),
  );
  expect(tables.map(([regular]) => servers.indexOf(ownerOf(regular)))).toEqual([0, 1]);
  return tables;
}

const finish = (tables) => Promise.all(tables.map((regulars) => expectNothingLost(proxy, regulars)));

test("a room on one server is listed by the other, and quick match crosses over", async () => {
  const { roomId, token } = await servers[0].createRoom({ settings: { visibility: "public" } });
  await Guest.join(servers[1].url, roomId, token);
  expect((await servers[1].get("/api/rooms")).rooms.map((room) => room.roomId)).toEqual([roomId]);
  expect((await (await servers[1].post("/api/quick-match", { name: "B" })).json()).roomId).toBe(roomId);
  expect((await fetch(`${proxy.url}/metrics`)).status).toBe(404);
});

test("a socket goes to the host that the page was opened at, whatever that is", async () => {
  const addressFor = async (roomId, headers) => {
    const join = request(`${proxy.url}/matchmake/joinById/${roomId}`, { method: "POST", headers }).end();
    return (await json((await once(join, "response"))[0])).publicAddress;
  };
  const host = "mahjong.example:81";
  const addresses = [];
  for (const server of servers) {
    const { roomId } = await server.createRoom();
    addresses.push(
      await addressFor(roomId, { host, origin: `http://${host}` }),
      await addressFor(roomId, { host }),
    );
  }
  // A program is sent to the host in PUBLIC_ADDRESS, if there is one.
  expect(addresses).toEqual([
    `${host}/server/1`,
    servers[0].options.publicAddress,
    `${host}/server/2`,
    `${host}/server/2`,
  ]);
});

test("both servers have one key", async () => {
  const [first, second] = await Promise.all(servers.map((server) => server.get("/api/server")));
  expect([first.publicKey.length, second.publicKey]).toEqual([64, first.publicKey]);
});

test("a person is the same on both servers, and an erasure on one reaches a room on the other", async () => {
  const [ann, bo] = [await personAt(servers[0].url, "Annika"), await personAt(servers[0].url, "Bo")];
  const { roomId } = await ann.post("/rooms");
  const there = clientAt(servers[1].url);
  const phone = clientAt(
    servers[1].url,
    await there.post("/sign-in", { code: (await ann.post(`${ann.path}/links`)).code }),
  );
  const [seat, friend] = [await phone.join(roomId), await bo.join(roomId, undefined, { chat: true })];
  await friend.send("sit");
  await phone.post(`/rooms/${roomId}/chat`, { text: "hello" });
  await friend.until(() => friend.chatChanges > 0 && friend.player === 1);
  expect([seat.player, (await there.get(`/rooms/${roomId}/chat`)).lines[0].name]).toEqual([0, "Annika"]);
  await phone.send("DELETE", phone.path);
  await friend.until(() => friend.table.players[0].name === undefined);
  expect([(await ann.get("/me")).status, (await there.get(`/rooms/${roomId}/chat`)).lines]).toEqual([
    401,
    [],
  ]);
  friend.room.send("leave");
  await friend.until(() => friend.closedWith);
});

test("an operator on one server renames, bans and closes in a room on the other", async () => {
  const [ann, bo] = [await personAt(servers[0].url, "Rude"), await personAt(servers[0].url, "Bo")];
  const operator = await operatorAt(servers[1].url, servers[1].options);
  const { roomId } = await ann.post("/rooms");
  const [seat, watcher] = [await ann.join(roomId), await bo.join(roomId)];
  await operator.post(`/operator${ann.path}/name`, { name: "Kind" });
  await watcher.until(() => watcher.table.players[0].name === "Kind");
  await operator.post(`/operator${ann.path}/ban`);
  await seat.until(() => seat.closedWith);
  await operator.send("DELETE", `/operator/rooms/${roomId}`);
  await watcher.until(() => watcher.closedWith);
  expect([(await ann.get("/me")).reason, watcher.errors[0].reason]).toEqual(["banned", "closed-by-operator"]);
  expect(await operator.get("/operator/health")).toMatchObject({ servers: 2, store: { kind: "PostgreSQL" } });
});

test("an event's desk works from the other server, and an act that reaches both is done once", async () => {
  let [server] = servers;
  const night = await openNight(() => server.url, { minutes: 30 }, ["Ann", "Absent"]);
  const { endsAt } = (await night.start(1)).played[0];
  const ann = await night.sit(0);
  await night.get("", night.people[1]);
  const addTime = { type: "add-time", round: 1, minutes: 5 };
  await Promise.all(
    servers.map((one) => {
      server = one;
      return night.act(addTime, night.host, "once");
    }),
  );
  await night.act({ type: "announce", text: "Tea" });
  await ann.until(() => ann.table.event.news === 2);
  expect([ownerOf({ guest: ann }), ann.table.event.endsAt]).toEqual([servers[0], endsAt + 300_000]);
  await expect
    .poll(() => night.get("/desk"), SOON)
    .toMatchObject({ present: [0, 1], tables: [{ glance: { phase: "waiting" } }] });
  // It stays paused through the deaths below, and so deals no wall.
  await night.act({ type: "pause", round: 1 });
  await ann.until(() => ann.table.paused === "referee");
});

test("when a server is killed, the other finishes its games", async () => {
  const tables = await playOnBoth();
  await servers[0].stop("SIGKILL");
  await expect.poll(() => tables[0].map(ownerOf).every((owner) => owner === servers[1]), SOON).toBe(true);
  await servers[0].restart();
  await finish(tables);
});

test("a server that is frozen and woken has lost its games, and cannot write to them", async () => {
  const tables = await playOnBoth();
  const [awake, frozen] = servers;
  frozen.child.kill("SIGSTOP");
  await expect.poll(() => tables[1].map(ownerOf).every((owner) => owner === awake), SOON).toBe(true);
  // It wakes with unread moves in its sockets, while the game goes on elsewhere.
  frozen.child.kill("SIGCONT");
  await expect.poll(() => metric(frozen, "rooms"), SOON).toBe(0);
  await finish(tables);
});

test("the woken server takes games again, and one that shuts down hands its own over", async () => {
  const tables = await playOnBoth();
  expect(await servers[0].stop()).toBe(0);
  await finish(tables);
  expect(await metric(servers[1], "rooms_resumed_total")).toBeGreaterThan(0);
  const { shuffles } = await servers[1].get("/api/shuffles");
  expect(shuffles).toMatchObject([{ series: { walls: 3 * 2 * 4, repeatedWalls: 0 } }]);
  expect((await servers[1].get("/api/log")).checkpoint.size).toBe(3 * 2 * 4);
});
