// The clock of someone whose connection has dropped, and what they are told of it.
import { expect, test } from "vitest";
import { DEFAULT_TIMEOUTS } from "../../../server/table/timeouts.ts";
import { standIn } from "../../../shared/bots/policy.ts";
import { holderOf, openTable } from "../../support/table.ts";

const discardsOf = ({ table }, seat) => table.view().game.hand.seats[seat].discards;

/** East answers at once, until South is asked for a discard. */
function playToSouth({ table, clock }) {
  while (!table.promptFor(1)?.options.some(({ type }) => type === "discard")) {
    const { id: prompt, options } = table.promptFor(0) ?? {};
    const view = { ...table.view().game.hand, own: table.ownView(0) };
    if (options) table.handle(0, { type: "move", prompt, move: standIn(view, options) });
    else clock.advance(10);
  }
}

test("20 seconds away with 45 on the clock costs nothing but the time", () => {
  const room = openTable({ think: standIn });
  const { table, clock } = room;
  playToSouth(room);
  const { id, timeLeft } = table.promptFor(1);
  table.setConnected(1, false);
  clock.advance(20_000);
  table.setConnected(1, true);
  expect(timeLeft).toBeGreaterThan(44_900);
  expect(table.promptFor(1)).toMatchObject({ id, timeLeft: timeLeft - 20_000 });
  expect(table.playedFor(1)).toEqual([]);
});

test("one clock runs out on someone who is away, and then the stand-in plays at once until they return", () => {
  const room = openTable({ think: standIn });
  const { table, clock } = room;
  table.setConnected(1, false);
  playToSouth(room);
  clock.advance(table.promptFor(1).timeLeft - 1);
  expect(discardsOf(room, 1)).toHaveLength(0);
  clock.advance(1);
  playToSouth(room);
  clock.advance(DEFAULT_TIMEOUTS.botTurn);
  const [first, second] = discardsOf(room, 1).map((tile) => ({ type: "discard", tile }));
  expect(table.playedFor(1).filter(({ move }) => move.type !== "pass")).toEqual([
    { move: first, by: "timeout" },
    { move: second, by: "stand-in" },
  ]);
  expect(table.playedFor(0)).toEqual([]);

  table.setConnected(1, true);
  playToSouth(room);
  table.setConnected(1, false);
  clock.advance(table.promptFor(1).timeLeft - 1);
  expect(discardsOf(room, 1)).toHaveLength(2);
});

test("one person among bots has no clock to run out, and is waited for five minutes", () => {
  const room = openTable({ people: 1 });
  room.table.setConnected(0, false);
  room.clock.advance(DEFAULT_TIMEOUTS.soloReconnectGrace - 1);
  expect(discardsOf(room, 0)).toHaveLength(0);
  room.clock.advance(1);
  expect(room.table.playedFor(0)).toMatchObject([{ by: "stand-in" }]);
});

test("a newcomer is not told what was played for the person before them", () => {
  const { table, clock } = openTable({ people: 3 });
  table.handle(1, { type: "leave" });
  while (!table.view().game.hand.result) clock.advance(1000);
  expect(table.playedFor(1)).not.toEqual([]);
  expect(table.playedFor(holderOf(table, table.sit("Late")))).toEqual([]);
});
