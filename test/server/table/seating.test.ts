// Getting ready, pausing, coming late, leaving and playing again.

import { expect, test } from "vitest";
import { digest } from "../../../server/base/secrets.ts";
import { DEFAULT_TIMEOUTS } from "../../../server/table/timeouts.ts";
import { verifyGame } from "../../../shared/proof/verify.ts";
import { holderOf, openTable } from "../../support/table.ts";

const HOUR = 3_600_000;

function finishHand({ table, clock }) {
  while (!table.view().game.hand?.result) clock.advance(1000);
}

test("the game starts only when everyone is ready, and a new shuffle asks again", () => {
  const { table } = openTable({ until: "seated" });
  table.handle(0, { type: "set-shuffle", shuffle: { mode: "hand-cut", version: 1, cut: 11, passes: 30 } });
  expect(() => table.handle(0, { type: "start" })).toThrow("Not everyone is ready");
  table.handle(1, { type: "ready", ready: true });
  table.handle(0, { type: "start" });
  expect(table.view().phase).toBe("playing");
});

test("a host who stays away is replaced by someone who is there", () => {
  const { table, clock } = openTable({ until: "seated" });
  table.setConnected(0, false);
  clock.advance(DEFAULT_TIMEOUTS.absentHost - 1);
  expect(table.view().host).toBe(0);
  clock.advance(1);
  expect(table.view().host).toBe(1);
});

test("a pause stops the clock, refuses moves, and gives the prompt back as it was", () => {
  const { table, clock } = openTable();
  clock.advance(4000);
  const prompt = table.promptFor(0);
  table.handle(1, { type: "pause", paused: true });
  clock.advance(HOUR);
  expect([table.view().paused, table.promptFor(0)]).toEqual(["players", undefined]);
  expect(() => table.handle(0, { type: "move", prompt: prompt.id, move: prompt.options[0] })).toThrow(
    "paused",
  );
  table.handle(0, { type: "pause", paused: false });
  expect(table.promptFor(0)).toEqual(prompt);
});

test("a table that is paused and then deserted still reveals its wall", () => {
  const { table, clock, events } = openTable();
  table.handle(0, { type: "pause", paused: true });
  for (const player of [0, 1]) table.setConnected(player, false);
  clock.advance(HOUR);
  expect(events).toMatchObject({ hands: [{ number: 1 }], closed: 1 });
});

test("in a public game nobody can pause, and the host cannot remove someone who is playing", () => {
  const { table, tokens } = openTable({ settings: { visibility: "public" } });
  expect(() => table.handle(0, { type: "pause", paused: true })).toThrow("Only a private game");
  expect(() => table.handle(0, { type: "remove", player: 1 })).toThrow("only someone who is away");
  table.setConnected(1, false);
  expect([table.view().players[1].open, holderOf(table, tokens[1])]).toEqual([false, 1]);
  table.handle(0, { type: "remove", player: 1 });
  expect([table.view().players[1].open, holderOf(table, tokens[1])]).toEqual([true, undefined]);
});

test("between hands a latecomer takes a bot's seat, a bot takes a leaver's, and the record says who played", () => {
  const room = openTable({ people: 3 });
  const { table, clock, events } = room;
  expect(() => table.sit("Late")).toThrow("only between hands");
  finishHand(room);
  table.setConnected(holderOf(table, table.sit("Late")), true);
  expect(() => table.sit("Later")).toThrow("All four seats are taken");
  table.handle(1, { type: "leave" });
  clock.advance(HOUR);
  expect(events.hands.slice(0, 2).map(({ players }) => players.map(({ name, bot }) => bot ?? name))).toEqual([
    ["Host", "Guest 1", "Guest 2", "greedy"],
    ["Host", "greedy", "Guest 2", "Late"],
  ]);
});

test("a rematch begins when everyone wants one, as a new game from zero", () => {
  const room = openTable({ settings: { hands: 1 } });
  const { table } = room;
  finishHand(room);
  const { id } = table.view().game;
  table.handle(1, { type: "ready", ready: true });
  expect(table.view().phase).toBe("finished");
  table.handle(0, { type: "ready", ready: true });
  expect(table.view()).toMatchObject({
    phase: "playing",
    game: { handNumber: 1 },
    players: Array(4).fill({ score: 0, ready: false }),
  });
  expect(table.view().game.id).not.toBe(id);
});

test.each(["started", "dealt"])(
  "a table that is closed when %s finishes its hand, so that the wall is revealed",
  (until) => {
    const { table, entries } = openTable({ until, settings: { scoring: "green-book" } });
    const { commitment } = table.view().game;
    table.close();
    const { game } = entries.findLast(({ type }) => type === "game");
    expect(game).toMatchObject({
      status: "abandoned",
      rules: { scoring: "green-book" },
      hands: [{ wall: { commitment } }],
    });
    expect(verifyGame(game)).toEqual([]);
  },
);

test("a rematch waits a while for someone who is elsewhere, however long ago they went", () => {
  const room = openTable({ settings: { hands: 1 } });
  const { table, clock } = room;
  finishHand(room);
  table.setConnected(1, false);
  clock.advance(60_000);
  table.handle(0, { type: "ready", ready: true });
  clock.advance(DEFAULT_TIMEOUTS.rematch - 1);
  expect(table.view().phase).toBe("finished");
  clock.advance(1);
  expect(table.view().phase).toBe("playing");
});

test("a seat that is taken after the last hand is credited with nothing", () => {
  const room = openTable({ settings: { hands: 1 } });
  const { table, entries } = room;
  finishHand(room);
  table.setConnected(holderOf(table, table.sit("Late")), true);
  const { players, game } = table.view();
  expect([players[2].name, game.players[2]]).toEqual(["Late", { name: "Lotus", bot: "greedy" }]);
  table.close();
  const record = entries.findLast(({ type }) => type === "game").game;
  expect([record.players, record.hands[0].players]).toEqual([game.players, game.players]);
});

test("a chair says whether its person left or was removed, until a bot takes it", () => {
  const room = openTable({ people: 4 });
  const { table, clock, tokens } = room;
  const gone = () => table.view().players.map((chair) => chair.gone);
  table.handle(1, { type: "leave" });
  table.handle(0, { type: "remove", player: 2 });
  table.setConnected(3, false);
  expect(gone()).toEqual([undefined, "left", "removed", undefined]);
  expect(tokens.map((token) => table.chairs.wasRemoved(digest(token)))).toEqual([false, false, true, false]);
  expect(() => table.handle(0, { type: "remove", player: 1 })).toThrow("No person holds that seat");
  while (table.view().game.handNumber === 1) clock.advance(1000);
  expect(gone()).toEqual(Array(4).fill(undefined));
});

test("a latecomer is not kept waiting by someone who was alone, and so had no clock", () => {
  const { table, clock } = openTable({ people: 1 });
  while (!table.view().game.hand.result) {
    const prompt = table.promptFor(0);
    if (prompt) table.handle(0, { type: "move", prompt: prompt.id, move: prompt.options.at(-1) });
    clock.advance(1000);
  }
  table.setConnected(holderOf(table, table.sit("Late")), true);
  clock.advance(DEFAULT_TIMEOUTS.result);
  expect(table.view().game.handNumber).toBe(2);
});
