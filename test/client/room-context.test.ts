import { afterAll, expect, test, vi } from "vitest";
import {
  chairNote,
  mayRemove,
  playedThisHand,
  playerNames,
  seatLabels,
} from "../../client/pages/room/room-context.ts";
import { PLAYERS } from "../../shared/game/match.ts";
import { holderOf, openTable } from "../support/table.ts";

vi.mock("../../client/i18n/index.ts", async () => ({
  t: (await import("../../client/i18n/en/index.ts")).en,
}));
afterAll(() => vi.doUnmock("../../client/i18n/index.ts"));

const asHost = (table) => ({ table: table.view(), me: 0 });

test("a result and the standings name who played, and not who has sat down since", () => {
  const { table, clock } = openTable({ people: 3, settings: { hands: 1 } });
  table.handle(1, { type: "leave" });
  while (!table.view().game.hand.result) clock.advance(1000);
  for (const name of ["Late", "Later"]) table.setConnected(holderOf(table, table.sit(name)), true);
  const room = asHost(table);
  expect(playerNames(room)).toEqual(["Host", "Guest 1", "Guest 2", "Aster"]);
  expect(seatLabels(room, room.table.game).map(({ name, note }) => [name, note])).toEqual([
    ["Host", undefined],
    ["Guest 1", "left"],
    ["Guest 2", undefined],
    ["Aster", "Casual bot"],
  ]);
  expect(PLAYERS.map((player) => playedThisHand(room, player))).toEqual([true, false, true, false]);
});

test("only someone who may yet come back is away, and can be removed", () => {
  const { table } = openTable({ people: 4, settings: { visibility: "public" } });
  const removable = () => PLAYERS.filter((player) => mayRemove(asHost(table), player));
  expect(removable()).toEqual([]);
  for (const player of [2, 3]) table.setConnected(player, false);
  table.handle(1, { type: "leave" });
  table.handle(0, { type: "remove", player: 2 });
  expect(table.view().players.map(chairNote)).toEqual([undefined, "left", "removed", "away"]);
  expect(removable()).toEqual([3]);
});
