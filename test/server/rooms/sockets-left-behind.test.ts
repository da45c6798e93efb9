import { once } from "node:events";
import { getMessageBytes, Protocol } from "@colyseus/core";
import { Client } from "@colyseus/sdk";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { Guest } from "../../support/guest.ts";
import { testServer } from "../../support/server.ts";

async function roomWithHost() {
  const server = await testServer();
  onTestFinished(server.close);
  const { roomId, token } = await server.createRoom();
  const host = await Guest.join(server.url, roomId, token);
  const reserve = async () => (await server.post(`/matchmake/joinById/${roomId}`, {})).json();
  return { server, host, reserve };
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
  const { server, reserve } = await roomWithHost();
  const { processId, roomId, sessionId } = await reserve();
  const socket = new WebSocket(`${server.url}/${processId}/${roomId}?sessionId=${sessionId}`);
  onTestFinished(() => socket.terminate());
  await once(
    socket.on("error", () => {}),
    "message",
  );
  socket.send(Buffer.from([Protocol.JOIN_ROOM]));
  socket.pause();
  const mistake = getMessageBytes.raw(Protocol.ROOM_DATA, "no-such-type", {});
  const send = () => new Promise((resolve) => socket.send(mistake, resolve));
  // The answers to all these would be several times what the system's own buffers hold.
  let failure;
  for (let round = 0; round < 200 && !failure; round++) {
    failure = (await Promise.all(Array.from({ length: 500 }, send))).find(Boolean);
    await new Promise(setImmediate);
  }
  expect(failure).toBeInstanceOf(Error);
});
