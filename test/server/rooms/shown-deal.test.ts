import { afterAll, beforeAll, expect, test } from "vitest";
import { DEFAULT_TIMEOUTS } from "../../../server/table/timeouts.ts";
import { FakeClock } from "../../support/fake-clock.ts";
import { Guest, playUntil } from "../../support/guest.ts";
import { testServer } from "../../support/server.ts";

const clock = new FakeClock();
let server;
beforeAll(async () => {
  server = await testServer({ clock, timeouts: DEFAULT_TIMEOUTS });
});
afterAll(() => server.close());

test("a bot that deals waits for deal-shown, which is harmless from anyone at any time", async () => {
  const { roomId, token } = await server.createRoom({ against: "greedy" });
  const player = await Guest.join(server.url, roomId, token, { showsDeal: true });
  const spectator = await Guest.join(server.url, roomId, undefined, { showsDeal: true });
  await playUntil(clock, [player], () => player.table.game.handNumber === 2 && player.table.game.hand);
  await spectator.send("deal-shown");
  clock.advance(DEFAULT_TIMEOUTS.deal - 1000);
  await player.send("pause", { paused: true });
  await player.send("deal-shown");
  clock.advance(0);
  await player.send("pause", { paused: false });
  expect(player.view.seats[0].discards).toHaveLength(0);
  clock.advance(0);
  await player.send("deal-shown");
  expect(player.view.seats[0].discards).toHaveLength(1);
  expect([player.errors, spectator.errors]).toEqual([[], []]);
});

test("an event's table has the event's pace and coach, and takes deal-shown", async () => {
  const post = async (path, body) => (await server.post(`/api/events${path}`, body)).json();
  const settings = { pace: "quick", coach: true };
  const { eventId, token } = await post("", { title: "Club", settings });
  const ann = await post(`/${eventId}/enter`, { name: "Ann" });
  const report = await post(`/${eventId}/rounds`, { token, round: 1 });
  const player = await Guest.join(server.url, report.played[0].tables[0].roomId, ann.token);
  expect([report.settings, player.table.settings]).toMatchObject([settings, settings]);
  expect(await player.refusal("deal-shown")).toBeUndefined();
  expect(await player.refusal("set-pace", { pace: "calm" })).toBe("forbidden");
});
