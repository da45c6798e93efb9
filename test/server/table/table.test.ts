import { expect, test } from "vitest";
import { standIn } from "../../../shared/bots/policy.ts";
import { parseAction } from "../../../shared/game/move.ts";
import { holderOf, openTable } from "../../support/table.ts";

const HOUR = 3_600_000;

test("one person among bots has no clock", () => {
  const { table, clock } = openTable({ people: 1 });
  clock.advance(HOUR);
  expect(table.promptFor(0)).toMatchObject({ type: "move" });
  expect(table.promptFor(0).timeLeft).toBeUndefined();
});

test("coming back cancels the stand-in and keeps the deadline", () => {
  const { table, clock } = openTable();
  const { id, timeLeft } = table.promptFor(0);
  table.setConnected(0, false);
  clock.advance(5000);
  table.setConnected(0, true);
  clock.advance(20_000);
  expect(table.promptFor(0)).toMatchObject({ id, timeLeft: timeLeft - 25_000 });
});

test("if nobody returns, the hand still ends, no other is dealt, and the room closes", () => {
  const { table, clock, events } = openTable();
  for (const player of [0, 1]) table.setConnected(player, false);
  clock.advance(HOUR);
  expect(events).toMatchObject({ hands: [{ number: 1 }], closed: 1, abandoned: 1 });
  const standInMoves = events.hands[0].actions.map(parseAction).filter(({ seat }) => seat < 2);
  expect(standInMoves.filter(({ move }) => !["discard", "pass", "win"].includes(move.type))).toEqual([]);
  expect(clock.timers.size).toBe(0);
});

test("a table that was left between hands deals on when someone returns", () => {
  const { table, clock } = openTable();
  for (const player of [0, 1]) table.setConnected(player, false);
  clock.advance(5 * 60_000);
  expect(table.view().game.handNumber).toBe(1);
  table.setConnected(1, true);
  expect(table.view().game.handNumber).toBe(2);
});

test("a new shuffle is shown at once and used from the next hand", () => {
  const { table, clock, events } = openTable();
  const shuffle = { mode: "hand-cut", version: 1, cut: 20, passes: 5 };
  table.handle(0, { type: "set-shuffle", shuffle });
  expect([table.view().settings.shuffle, table.view().game.shuffle.mode]).toEqual([shuffle, "rng"]);
  clock.advance(HOUR);
  expect(events.hands.map(({ wall }) => wall.shuffle.mode)).toEqual([
    "rng",
    "hand-cut",
    "hand-cut",
    "hand-cut",
  ]);
  expect(table.view().phase).toBe("finished");
});

test("only the host runs the room, and only before the game", () => {
  const { table } = openTable({ until: "seated" });
  expect(() => table.handle(1, { type: "start" })).toThrow("Only the host");
  table.handle(0, { type: "remove", player: 3 });
  expect(() => table.handle(0, { type: "start" })).toThrow("Four players are needed");
  table.handle(0, { type: "add-bot", player: 3, bot: "greedy" });
  expect(() => table.sit("Fifth")).toThrow("All four seats are taken");
  table.handle(0, { type: "start" });
  expect(() => table.handle(0, { type: "add-bot", player: 1, bot: "greedy" })).toThrow("already begun");
});

test("leaving kills the token and passes the host on", () => {
  const { table } = openTable();
  table.handle(0, { type: "leave" });
  expect([holderOf(table, "token"), table.view().host, table.view().players[0].name]).toEqual([
    undefined,
    1,
    "Host",
  ]);
});

test("a bot that thinks elsewhere holds up only its own move, and does not move during a pause", async () => {
  const thoughts = [];
  const think = (view, options) =>
    new Promise((resolve) => thoughts.push(() => resolve(standIn(view, options))));
  const { table, clock, entries } = openTable({ people: 1, think });
  const moves = () => entries.filter(({ type }) => type === "action").length;
  const { id, options } = table.promptFor(0);
  table.handle(0, { type: "move", prompt: id, move: options.at(-1) });
  clock.advance(1000);
  expect([moves(), thoughts.length > 0]).toEqual([1, true]);
  table.handle(0, { type: "pause", paused: true });
  await thoughts[0]();
  clock.advance(5000);
  expect(moves()).toBe(1);
  table.handle(0, { type: "pause", paused: false });
  clock.advance(0);
  expect(moves()).toBe(2);
});
