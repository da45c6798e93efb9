import { once } from "node:events";
import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { DEFAULT_LIMITS, readLimits, variableFor } from "../../../server/base/limits.ts";
import { Gate } from "../../../server/http/gate.ts";
import { CLOSE_CODES } from "../../../shared/protocol/constants.ts";
import { Guest, seatTable } from "../../support/guest.ts";
import { testServer } from "../../support/server.ts";

async function serve(options) {
  const server = await testServer(options);
  onTestFinished(server.close);
  return server;
}

const create = (server, headers = {}, room = {}) =>
  fetch(`${server.url}/api/rooms`, {
    method: "POST",
    headers: { "content-type": "application/json", ...headers },
    body: JSON.stringify({ name: "A", ...room }),
  });

async function statuses(...requests) {
  const codes = [];
  for (const request of requests) codes.push((await request()).status);
  return codes;
}

test("rooms are limited for each address, behind a trusted proxy too, and in total", async () => {
  const server = await serve({ limits: { roomsPerAddress: 2, rooms: 3 }, trustedProxies: ["loopback"] });
  const from = (address) => () => create(server, { "x-forwarded-for": address });
  expect(
    await statuses(from("192.0.2.1"), from("192.0.2.1"), from("192.0.2.9, 192.0.2.1"), from("192.0.2.2")),
  ).toEqual([201, 201, 429, 201]);
  expect(await (await from("192.0.2.3")()).json()).toMatchObject({
    code: "limit",
    message: "This server is full, with 3 rooms.",
  });
});

test("a forwarded address is not believed from anyone else", async () => {
  const server = await serve({ limits: { roomsPerAddress: 1 } });
  expect(
    await statuses(
      ...["192.0.2.1", "192.0.2.2"].map((address) => () => create(server, { "x-forwarded-for": address })),
    ),
  ).toEqual([201, 429]);
});

test("an IPv6 network counts as one address", () => {
  const addressOf = (remoteAddress) =>
    new Gate({ limits: DEFAULT_LIMITS }).addressOf({ headers: {}, socket: { remoteAddress } });
  expect(["2001:db8::1", "2001:0db8:0:0:f::2", "2001:db8:0:1::1", "::ffff:192.0.2.1"].map(addressOf)).toEqual(
    ["2001:db8:0:0", "2001:db8:0:0", "2001:db8:0:1", "192.0.2.1"],
  );
});

test("connections are limited for each room and each address, and a player can always return", async () => {
  const server = await serve({ limits: { connectionsPerRoom: 1, connectionsPerAddress: 2 } });
  const { roomId, token } = await server.createRoom();
  await Guest.join(server.url, roomId);
  await expect(Guest.join(server.url, roomId)).rejects.toThrow("1 connections at most");
  await expect
    .poll(() => Guest.join(server.url, roomId, token).then(({ player }) => player, String), {
      timeout: 30_000,
    })
    .toBe(0);
  const [error] = await once(new WebSocket(server.url.replace("http", "ws")), "error");
  expect(error.message).toContain("429");
});

test("a flood of messages or requests is refused, and the seat is kept", async () => {
  const server = await serve({ limits: { messagesPerSecond: 2, requestsPerSecond: 1 } });
  const { roomId, token } = await server.createRoom();
  const flooder = await Guest.join(server.url, roomId, token);
  for (let message = 0; message < 30; message++) flooder.room.send("ready");
  expect([await flooder.until(() => flooder.closedWith), flooder.errors[0].code]).toEqual([
    CLOSE_CODES.tooFast,
    "limit",
  ]);
  expect((await Guest.join(server.url, roomId, token)).player).toBe(0);
  const answers = await Promise.all(Array.from({ length: 100 }, () => fetch(`${server.url}/api/server`)));
  expect(answers.map(({ status }) => status)).toContain(429);
  expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
});

test("names, passes, pages, uploads and messages obey lowered limits", async () => {
  const server = await serve({
    limits: { nameLength: 5, passes: 50, pageSize: 3, uploadBytes: 200, messageBytes: 300 },
  });
  const shuffle = { mode: "hand-cut", passes: 51 };
  const get = (path) => () => fetch(server.url + path);
  expect(
    await statuses(
      () => create(server, {}, { name: "Sixsix" }),
      () => create(server, {}, { settings: { shuffle } }),
      () => create(server, {}, { name: " ".repeat(200) }),
      () => server.post("/matchmake/joinById/a", { token: " ".repeat(200) }),
      get("/api/games?limit=4"),
      get("/api/shuffles?limit=4"),
      get("/api/games"),
    ),
  ).toEqual([400, 400, 413, 413, 400, 400, 200]);
  const [host] = (await seatTable(server, { people: 1, start: false })).guests;
  expect(await host.refusal("set-shuffle", { shuffle })).toBe("bad-input");
  host.room.send("ready", { padding: "x".repeat(300) });
  expect(await host.until(() => host.closedWith)).toBe(1009);
});

test("pages from other sites can neither post nor open a socket, nor read an answer", async () => {
  const server = await serve({ publicUrl: "https://club.example" });
  const from = (origin) => () => create(server, { origin });
  expect(
    await statuses(
      from("https://elsewhere.example"),
      from("null"),
      from(server.url),
      from("https://club.example"),
    ),
  ).toEqual([403, 403, 201, 201]);
  const [error] = await once(
    new WebSocket(server.url.replace("http", "ws"), { origin: "https://elsewhere.example" }),
    "error",
  );
  expect(error.message).toContain("403");
  const { headers } = await fetch(`${server.url}/api/rooms`, {
    headers: { origin: "https://elsewhere.example" },
  });
  expect(headers.get("access-control-allow-origin")).toBeNull();
  expect(headers.get("content-security-policy")).toMatch(
    /^default-src 'none';script-src 'self';(?!.*unsafe)/,
  );
});

test("metrics count what happened, and no log line holds a token, a link or a live seed", async () => {
  const server = await serve();
  const { roomId, token } = await server.createRoom({ against: "greedy", settings: { hands: 1 } });
  await Guest.join(server.url, roomId, "wrong").catch(() => {});
  const guest = await Guest.join(server.url, roomId, token);
  await guest.autoplay();
  const [{ actions }] = (await server.get(`/api/games/${guest.table.game.id}`)).hands;
  const metrics = await (await fetch(`${server.url}/metrics`)).text();
  for (const line of [`xipai_actions_total ${actions.length}`, "xipai_hands_total 1", "xipai_rooms 1"])
    expect(metrics).toContain(`${line}\n`);
  for (const secret of [roomId, token, guest.table.game.id])
    expect(JSON.stringify(server.logLines) + metrics).not.toContain(secret);
});

test("every limit has a variable, which is checked and documented with its default", () => {
  expect(readLimits({ XIPAI_MAX_ROOMS_PER_ADDRESS: "7" })).toEqual({ ...DEFAULT_LIMITS, roomsPerAddress: 7 });
  expect(() => readLimits({ XIPAI_MAX_PASSES: "3001" })).toThrow(
    "XIPAI_MAX_PASSES must be a whole number from 1 to 3000.",
  );
  const manual = readFileSync("docs/operations.md", "utf8").replace(/ +/g, " ");
  for (const [name, value] of Object.entries(DEFAULT_LIMITS))
    expect(manual).toContain(`| \`${variableFor(name)}\` | ${value} |`);
});
