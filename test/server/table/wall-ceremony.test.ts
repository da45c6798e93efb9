import { expect, test } from "vitest";
import { contribute, openTable, valueOfPlayer } from "../../support/table.ts";

const isDealt = (table) => table.view().game.hand !== undefined;

function wallOf({ clock, events }) {
  clock.advance(30 * 60_000);
  return events.hands[0].wall;
}

test("the server commits first, and nobody reveals until every commitment is shown", () => {
  const room = openTable({ until: "started" });
  const { table } = room;
  const { commitment } = table.view().game;
  contribute(table, 0);
  expect([table.promptFor(0), table.view().game.commitments]).toEqual([undefined, []]);
  contribute(table, 1);
  const { commitments } = table.view().game;
  expect(commitments.map((text) => text.length)).toEqual([64, 64, 0, 0]);
  for (const player of [0, 1]) contribute(table, player);
  expect(isDealt(table)).toBe(true);
  const contributions = [0, 1].map((seat) => ({ commitment: commitments[seat], value: valueOfPlayer(seat) }));
  expect(wallOf(room)).toMatchObject({ commitment, contributions: [...contributions, {}, {}] });
});

test("silence in both rounds delays the deal by two seconds in all, and is recorded", () => {
  const room = openTable({ people: 3, until: "started" });
  const { table, clock } = room;
  for (const player of [0, 1]) contribute(table, player);
  clock.advance(1000);
  contribute(table, 0);
  clock.advance(999);
  expect(isDealt(table)).toBe(false);
  clock.advance(1);
  expect(isDealt(table)).toBe(true);
  expect(wallOf(room).contributions.map(Object.keys)).toEqual([
    ["commitment", "value"],
    ["commitment"],
    [],
    [],
  ]);
});

test("a value that was not committed to is refused", () => {
  const { table } = openTable({ people: 1, until: "started" });
  contribute(table, 0);
  const reveal = { type: "reveal", prompt: table.promptFor(0).id, value: valueOfPlayer(3) };
  expect(() => table.handle(0, reveal)).toThrow("not the value that you committed to");
  contribute(table, 0);
  expect(isDealt(table)).toBe(true);
});

test("the same seed gives another wall with another contribution", () => {
  const [one, two] = [1, 2].map((people) => openTable({ people }).table.view());
  expect(one.game.commitment).toHaveLength(64);
  const [alone, silent] = [openTable(), openTable({ until: "started" })].map(wallOf);
  expect([alone.seed, alone.commitment]).toEqual([silent.seed, two.game.commitment]);
  expect(alone.tiles).not.toBe(silent.tiles);
});

test("a shuffle chosen after the commitment waits for the next hand", () => {
  const room = openTable({ until: "started" });
  room.table.handle(0, { type: "set-shuffle", shuffle: { mode: "hand-cut", version: 1, cut: 5, passes: 1 } });
  expect(wallOf(room).shuffle.mode).toBe("rng");
});
