import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { getMessageBytes, Protocol } from "@colyseus/core";
import { Client } from "@colyseus/sdk";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { CLOSE_CODES } from "../../../shared/protocol/constants.ts";
import { Guest } from "../../support/guest.ts";
import { testServer } from "../../support/server.ts";

const MISTAKE = getMessageBytes.raw(Protocol.ROOM_DATA, "no-such-type", {});

async function roomWithHost(options) {
  const server = await testServer(options);
  onTestFinished(server.close);
  const { roomId, token } = await server.createRoom();
  const host = await Guest.join(server.url, roomId, token);
  const reserve = async () => (await server.post(`/matchmake/joinById/${roomId}`, {})).json();
  /** A socket that has been let in, and has yet to confirm that. */
  const connect = async () => {
    const { processId, roomId, sessionId } = await reserve();
    const socket = new WebSocket(`${server.url}/${processId}/${roomId}?sessionId=${sessionId}`);
    onTestFinished(() => socket.terminate());
    await once(
      socket.on("error", () => {}),
      "message",
    );
    return socket;
  };
  return { server, host, reserve, connect };
}

test("a join that is half done neither gets into a room that has ended, nor keeps it open", async () => {
  const { server, host, reserve } = await roomWithHost();
  const late = await reserve();
  host.room.send("leave");
  await host.until(() => host.closedWith);
  const outcome = await new Client(server.url).consumeSeatReservation(late).then(
    (room) => room.leave(),
    ({ message }) => message,
  );
  expect(outcome).toBe("seat reservation expired.");
  expect(await (await fetch(`${server.url}/metrics`)).text()).toContain("\nxipai_rooms 0\n");
});

test("a client that asks and never reads is dropped, before its answers fill the memory", async () => {
  const socket = await (await roomWithHost()).connect();
  socket.send(Buffer.from([Protocol.JOIN_ROOM]));
  socket.pause();
  const send = () => new Promise((resolve) => socket.send(MISTAKE, resolve));
  // The answers to all these would be several times what the system's own buffers hold.
  let failure;
  for (let round = 0; round < 200 && !failure; round++) {
    failure = (await Promise.all(Array.from({ length: 500 }, send))).find(Boolean);
    await new Promise(setImmediate);
  }
  expect(failure).toBeInstanceOf(Error);
});

test("a client that never confirms its join is dropped, before the answers kept for it fill the memory", async () => {
  const socket = await (await roomWithHost()).connect();
  for (let sent = 0; sent < 300; sent++) socket.send(MISTAKE);
  expect((await once(socket, "close"))[0]).toBe(CLOSE_CODES.tooFast);
});

test("in a quiet room, messages that were seconds apart do not add up to a flood", async () => {
  const { host } = await roomWithHost({ limits: { messagesPerSecond: 1 } });
  // Twenty in one second would be too many.
  const closed = new Promise((resolve) => host.room.onLeave(resolve));
  const ping = () => Promise.race([new Promise((resolve) => host.room.ping(resolve)), closed]);
  for (let round = 0; round < 2; round++) {
    for (let count = 0; count < 15 && !host.closedWith; count++) await ping();
    await sleep(1100);
    host.room.send("no-such-type");
  }
  await host.until(() => host.errors.length === 2 || host.closedWith);
  expect(host.closedWith).toBeUndefined();
});
