// Against a process of its own, so that nothing can hide a crash.
import { rmSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { serve } from "../../support/cli.ts";
import { Guest, seatTable } from "../../support/guest.ts";
import { apiOf, scratchFolder } from "../../support/server.ts";

const folder = scratchFolder();
let child;
let server;
beforeAll(async () => {
  child = await serve(folder);
  server = apiOf(child.url);
});
afterAll(async () => {
  expect(await child.stop()).toBe(0);
  rmSync(folder, { recursive: true });
});

test("each bad message earns its code and changes nothing", async () => {
  const { roomId, guests } = await seatTable(server, { people: 2, settings: { clock: "relaxed" } });
  const [east, south] = guests;
  const spectator = await Guest.join(server.url, roomId);
  const { id: prompt, options } = east.prompt;
  const move = options.at(-1);
  const before = east.table;

  for (const [guest, type, payload, code] of [
    [east, "no-such-message", {}, "bad-message"],
    [east, "__proto__", {}, "bad-message"],
    [east, 7, undefined, "bad-message"],
    [east, "move", null, "bad-message"],
    [east, "move", "discard", "bad-message"],
    [east, "move", { prompt, move: { type: "discard", tile: 99 } }, "bad-message"],
    [east, "move", { prompt: "1", move }, "bad-message"],
    [east, "set-shuffle", { shuffle: { mode: "hand-cut", passes: 1e9 } }, "bad-message"],
    [east, "move", { prompt, move: { type: "pung" } }, "illegal-action"],
    [east, "continue", { prompt }, "illegal-action"],
    [east, "move", { prompt: prompt + 1, move }, "stale-prompt"],
    [east, "start", undefined, "wrong-phase"],
    [east, "sit", { name: "Twice" }, "seat-taken"],
    [south, "move", { prompt, move }, "stale-prompt"],
    [south, "set-shuffle", { shuffle: { mode: "rng" } }, "not-host"],
    [spectator, "move", { prompt, move }, "not-seated"],
    [spectator, "sit", { name: "Late" }, "wrong-phase"],
  ]) {
    expect(await guest.refusal(type, payload), JSON.stringify([type, payload])).toBe(code);
  }
  expect(east.table).toEqual(before);
  expect(await east.refusal("move", { prompt, move })).toBeUndefined();
  expect(await east.refusal("move", { prompt, move })).toBe("stale-prompt");
});

test("broken and oversized frames cost only their sender's connection", async () => {
  const { roomId, guests } = await seatTable(server, { people: 1 });
  const frames = [
    [],
    [13],
    [13, 0xdb],
    [13, 0xa1, 0x78, 0xc1],
    [17],
    [17, 0xdb, 255, 255, 255, 255],
    [21],
    [21, 0xcf],
    [10],
    [255],
  ];
  for (const frame of [...frames, ...Array.from({ length: 32 }, (_, code) => [code, 0xcb])]) {
    const sender = await Guest.join(server.url, roomId);
    sender.room.connection.send(Uint8Array.from(frame));
    sender.room.connection.send(new Uint8Array(10_000));
    await sender.until(() => sender.closedWith);
  }
  const [host] = guests;
  expect(
    await host.refusal("move", { prompt: host.prompt.id, move: host.prompt.options.at(-1) }),
  ).toBeUndefined();
});
