import { Client } from "@colyseus/sdk";
import { afterAll, beforeAll, expect, test } from "vitest";
import { plain, viewAfter } from "../../support/event-reader.ts";
import { Guest, seatTable, settle } from "../../support/guest.ts";
import { eagerMove, randomOf } from "../../support/seeded.ts";
import { testServer } from "../../support/server.ts";

let server;
beforeAll(async () => {
  server = await testServer();
});
afterAll(() => server.close());

const viewIn = ({ game, players }, player) => plain({ ...game.hand, own: players[player]?.own });

/** Each batch must lead from the state before it to the one that it came with. Returns the types of event. */
function expectEventsLeadToStates({ told, player }, firstView) {
  let view = firstView;
  for (const { events, table } of told) {
    view = plain(events.reduce(viewAfter, view));
    expect(view).toEqual(viewIn(table, player));
  }
  return new Set(told.flatMap(({ events }) => events.map(({ type }) => type)));
}

test("players and spectators get their events in order, and only if they ask", async () => {
  const { roomId, guests } = await seatTable(server, { people: 3, settings: { hands: 4 }, start: false });
  const spectator = await Guest.join(server.url, roomId);
  const unasked = new Guest(await new Client(server.url).joinById(roomId, {}));
  const play = (guest) => {
    const random = randomOf(`events ${guest.player}`);
    return guest.autoplay((_, options) => eagerMove(random, options));
  };
  const finished = Promise.all(guests.map(play));
  await guests[0].send("start");
  await finished;
  await settle([spectator, unasked]);

  for (const guest of [...guests, spectator]) {
    expect([...expectEventsLeadToStates(guest)]).toEqual(
      expect.arrayContaining(["dealt", "drew", "flower", "discarded", "claimed", "ended"]),
    );
    expect(guest.told.flatMap(({ events }) => events.filter(({ type }) => type === "ended"))).toHaveLength(4);
  }
  expect([unasked.table.phase, unasked.told]).toEqual(["finished", []]);
});

test("after joining in mid-hand, events go on from the first state", async () => {
  const { roomId, guests } = await seatTable(server, { people: 2, settings: { hands: 1 } });
  void guests[0].autoplay();
  await guests[1].until(() => guests[1].prompt && guests[1].view.turn);
  const back = await Guest.join(server.url, roomId, guests[1].token);
  await back.autoplay();
  await back.settled();
  const types = expectEventsLeadToStates(back, viewIn(back.tables[0], back.player));
  expect([types.has("dealt"), types.has("ended")]).toEqual([false, true]);
});
