import { expect, test } from "vitest";
import { hasGoodSignature } from "../../../shared/proof/signature.ts";
import { verifyGame } from "../../../shared/proof/verify.ts";
import { SIGNER } from "../../support/record.ts";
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

test("silence in both rounds delays the deal by five seconds in each, and is recorded", () => {
  const room = openTable({ people: 3, until: "started" });
  const { table, clock } = room;
  for (const player of [0, 1]) contribute(table, player);
  clock.advance(5000);
  contribute(table, 0);
  clock.advance(4999);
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

test("a player whose every answer takes four seconds still contributes", () => {
  const room = openTable({ people: 1, until: "started" });
  for (let round = 0; round < 2; round++) {
    room.clock.advance(4000);
    contribute(room.table, 0);
  }
  room.table.close();
  expect(room.events.hands[0].wall.contributions[0].value).toBe(valueOfPlayer(0));
});

test("the promise is signed and stored with the list, before anyone is asked to reveal", () => {
  const { table, entries, events } = openTable({ until: "started" });
  contribute(table, 0);
  expect(table.view().game.promise).toBeUndefined();
  contribute(table, 1);
  const { id, commitment, commitments, promise: signature } = table.view().game;
  const promise = { game: id, hand: 1, shuffle: "rng 1", commitment, players: commitments, signature };
  expect([table.promptFor(0).type, hasGoodSignature("promise", promise)]).toEqual(["reveal", true]);
  expect(entries.at(-1).snapshot.game.hand.promise).toEqual(signature);
  table.close();
  expect(events.hands[0].promise).toEqual(signature);
});

test("a table that closes while it takes commitments signs those that it has", () => {
  const { table, entries } = openTable({ until: "started" });
  contribute(table, 0);
  table.close();
  const { game } = entries.findLast(({ type }) => type === "game");
  expect(game.hands[0].promise.key).toBe(SIGNER.publicKey);
  expect(verifyGame(game).map(({ check }) => check)).toEqual(["left-out"]);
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
