// The shipped configuration, in front of two stand-ins that can be slow, break off or move.
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { test } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { range } from "../../shared/base/lists.ts";
import { freePort } from "../support/server.ts";
import { startNginx } from "./services.ts";

const SOON = { timeout: 60_000, interval: 100 };

/** Knows the names in `addresses`, as Docker knows those of running containers. */
async function startDns(addresses) {
  const dns = createSocket("udp4").on("message", (query, { port }) => {
    const address = addresses[query.toString("latin1", 13, 13 + query[12])];
    const header = [query[0], query[1], 0x81, address ? 0x80 : 0x83, 0, 1, 0, address ? 1 : 0, 0, 0, 0, 0];
    // For 600 seconds, as Docker says.
    const answer = address
      ? [0xc0, 12, 0, 1, 0, 1, 0, 0, 2, 88, 0, 4, ...address.split(".").map(Number)]
      : [];
    dns.send(Buffer.from([...header, ...query.subarray(12), ...answer]), port, "127.0.0.1");
  });
  await once(dns.bind(0, "127.0.0.1"), "listening");
  return dns;
}

async function standIn(name, port, host = "127.0.0.1") {
  const server = { seen: [], held: [], frozen: false };
  const http = createServer(async (request, response) => {
    const { url, headers } = request;
    const body = await text(request);
    const answer = () => response.end(JSON.stringify({ name, url, body, from: headers["x-forwarded-for"] }));
    server.seen.push(url);
    if (url === "/broken") request.socket.destroy();
    else if (url === "/slow" || server.frozen) server.held.push(answer);
    else answer();
  });
  new WebSocketServer({ server: http }).on("connection", (socket, { url }) => socket.send(`${name} ${url}`));
  await once(http.listen(port, host), "listening");
  return Object.assign(server, { stop: () => http.close().closeAllConnections() });
}

async function cluster(onTestFinished) {
  const [port, ...ports] = [await freePort(), await freePort(), await freePort()];
  const addresses = { xipai1: "127.0.0.1", xipai2: "127.0.0.1" };
  const dns = await startDns(addresses);
  const servers = [await standIn("one", ports[0]), await standIn("two", ports[1])];
  const stop = await startNginx(port, ports, dns.address().port);
  onTestFinished(async () => {
    await stop();
    for (const server of servers) server.stop();
    dns.close();
  });
  const ask = async (path, options) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, options);
    return response.ok ? response.json() : { name: response.status };
  };
  /** Enough requests that both servers are tried first, bar one time in a billion. */
  const whoAnswers = async (...request) =>
    [...new Set((await Promise.all(range(32).map(() => ask(...request)))).map(({ name }) => name))].sort();
  const greeting = async (path) => {
    const socket = new WebSocket(`ws://127.0.0.1:${port}${path}`);
    return String((await once(socket, "message"))[0]);
  };
  return { servers, ports, addresses, ask, whoAnswers, greeting };
}

const POST = { method: "POST", body: "sent" };

test.concurrent("a slow request costs nobody else an answer, and a slow post is not sent twice", async ({
  expect,
  onTestFinished,
}) => {
  const { servers, ask, whoAnswers } = await cluster(onTestFinished);
  const slow = [ask("/slow", POST), ask("/slow")];
  const held = () => servers.flatMap((server) => server.held);
  // The read has been given up on one server, and has gone to the other.
  await expect.poll(held, SOON).toHaveLength(3);
  expect(await whoAnswers("/api/rooms")).toEqual(["one", "two"]);
  for (const answer of held()) answer();
  expect(await Promise.all(slow)).toMatchObject([{ body: "sent" }, { url: "/slow" }]);
  expect(held()).toHaveLength(3);
});

test.concurrent("joins get past a frozen server", async ({ expect, onTestFinished }) => {
  const { servers, whoAnswers } = await cluster(onTestFinished);
  servers[0].frozen = true;
  expect(await whoAnswers("/matchmake/joinById/room", POST)).toEqual(["two"]);
});

test.concurrent("a post that broke off is not sent again, and a client cannot name its own address", async ({
  expect,
  onTestFinished,
}) => {
  const { servers, ask } = await cluster(onTestFinished);
  expect([await ask("/broken", POST), servers.flatMap(({ seen }) => seen)]).toEqual([
    { name: 502 },
    ["/broken"],
  ]);
  expect(await ask("/api/a%20b?c=%26", { headers: { "x-forwarded-for": "192.0.2.1" } })).toMatchObject({
    url: "/api/a%20b?c=%26",
    from: "127.0.0.1",
  });
});

test.concurrent("a server that is down is passed over, and is found again at a new address", async ({
  expect,
  onTestFinished,
}) => {
  const { servers, ports, addresses, ask, whoAnswers, greeting } = await cluster(onTestFinished);
  expect(await whoAnswers("/")).toEqual(["one", "two"]);
  servers[0].stop();
  expect(await whoAnswers("/api/rooms", POST)).toEqual(["two"]);
  expect(await Promise.all(range(32).map(async () => (await ask("/", POST)).body))).toEqual(
    Array(32).fill("sent"),
  );

  servers[0] = await standIn("moved", ports[0], "127.0.0.2");
  addresses.xipai1 = "127.0.0.2";
  await expect.poll(() => whoAnswers("/"), SOON).toEqual(["moved", "two"]);
  expect(await greeting("/server/1/process/room?sessionId=a")).toBe("moved /process/room?sessionId=a");

  // A container that has stopped loses its name.
  delete addresses.xipai1;
  await expect.poll(() => whoAnswers("/api/rooms", POST), SOON).toEqual(["two"]);
});

test("one worker carries more than 512 sockets", async ({ expect, onTestFinished }) => {
  const { greeting } = await cluster(onTestFinished);
  const greetings = [];
  for (const _ of range(6))
    greetings.push(...(await Promise.all(range(100).map(() => greeting("/server/2/a/b")))));
  expect(greetings).toEqual(Array(600).fill("two /a/b"));
});
