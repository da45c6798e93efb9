import { ClientState, SchemaSerializer } from "@colyseus/core";
import { StateView } from "@colyseus/schema";
import { expect, test } from "vitest";
import { PatchSerializer } from "../../../server/rooms/patch-serializer.ts";
import { ShownTable } from "../../../server/rooms/shown-table.ts";
import { TableState } from "../../../shared/protocol/state.ts";
import { openTable } from "../../support/table.ts";

/** Shows a table to the first two players and a spectator, and keeps the bytes that each is sent. */
function audience(serializer) {
  const [state, frames] = [new TableState(), []];
  const shown = new ShownTable(state);
  serializer.reset(state);
  const clients = [0, 1, 2].map((viewer) => ({
    state: ClientState.JOINED,
    view: new StateView(),
    raw: (bytes) => frames.push(`${viewer} ${Buffer.from(bytes).toString("hex")}`),
  }));
  const show = (table) => {
    shown.show(table);
    for (const player of [0, 1]) {
      const [{ own }, { view }] = [state.players[player], clients[player]];
      if (!view.has(own)) view.add(own);
    }
    serializer.applyPatches(clients);
  };
  return { shown, show, frames };
}

test("over a hand, showing moves alone sends the bytes that Colyseus sends for the whole table", () => {
  const { table, clock, events } = openTable({ people: 2 });
  const [ours, plain] = [audience(new PatchSerializer()), audience(new SchemaSerializer())];
  while (events.hands.length === 0) {
    plain.shown.tableChanged();
    for (const { show } of [ours, plain]) show(table);
    clock.advance(500);
  }
  expect(ours.frames.length).toBeGreaterThan(100);
  // Colyseus goes through its clients backwards.
  const byViewer = ({ frames }) => frames.toSorted((a, b) => a[0] - b[0]);
  expect(byViewer(ours)).toEqual(byViewer(plain));
});
