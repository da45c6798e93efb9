import { expect, test } from "vitest";
import { Table } from "../../../server/table/table.ts";
import { DEFAULT_TIMEOUTS } from "../../../server/table/timeouts.ts";
import { standIn } from "../../../shared/bots/policy.ts";
import { coachAllowed } from "../../../shared/protocol/coach.ts";
import { settingsSchema } from "../../../shared/protocol/settings.ts";
import { FakeClock } from "../../support/fake-clock.ts";
import { openTable } from "../../support/table.ts";

const HOUR = 3600_000;
const rated = ({ hands = 4, ...options } = {}) =>
  openTable({ persons: ["ann", "bo"], think: standIn, settings: { rated: true, hands }, ...options });
const reasonOf = (action) => {
  try {
    action();
  } catch ({ reason, values }) {
    return values.cause?.reason ?? reason;
  }
};
const sittings = ({ entries }, person) =>
  entries
    .flatMap(({ type, people }) => (type === "people" ? people : []))
    .filter((sitting) => sitting.person === person)
    .map(({ number, absence }) => (absence ? `${number} ${absence}` : `${number}`));

test("a rated table has no guest, coach or other shuffle, and in play no pause, newcomer or removal", () => {
  for (const other of [{ coach: true }, { shuffle: { mode: "wash" } }])
    expect(settingsSchema.safeParse({ rated: true, ...other }).success).toBe(false);
  expect(reasonOf(() => rated({ persons: [] }))).toBe("rated-needs-person");
  expect(reasonOf(() => rated({ persons: ["ann"] }))).toBe("rated-needs-person");
  const { table } = rated();
  const intents = [
    { type: "set-coach", coach: true },
    { type: "set-shuffle", shuffle: { mode: "wash" } },
    { type: "pause", paused: true },
    { type: "remove", player: 1 },
  ];
  expect([
    ...intents.map((intent) => reasonOf(() => table.handle(0, intent))),
    reasonOf(() => table.sit("Cy", "cy")),
  ]).toEqual(["rated-coach", "rated-shuffle", "rated-in-play", "rated-in-play", "rated-in-play"]);
  const alone = rated({ people: 1 }).table;
  expect([coachAllowed(alone.view()), alone.promptFor(0).timeLeft > 0]).toEqual([false, true]);
});

test.each([
  ["leaves", (table) => table.handle(0, { type: "leave" }), ["1", "1 left"]],
  [
    "never comes back",
    (table) => table.setConnected(0, false),
    [1, 2, 3, 4].flatMap((hand) => [`${hand}`, `${hand} left`]),
  ],
])("a rated game is played to its end when its one person %s", (_, go, expected) => {
  const room = rated({ people: 1 });
  go(room.table);
  room.clock.advance(HOUR);
  expect([room.events.hands.length, room.events.abandoned, room.events.closed]).toEqual([4, 0, 1]);
  expect(sittings(room, "ann")).toEqual(expected);
});

test("someone who is there at the end has not left, and a rematch does not seat whoever is away", () => {
  const room = rated({ hands: 1 });
  const { table, clock } = room;
  clock.advance(HOUR);
  table.handle(1, { type: "ready", ready: true });
  table.setConnected(1, false);
  table.handle(0, { type: "ready", ready: true });
  clock.advance(2 * DEFAULT_TIMEOUTS.rematch);
  expect([table.view().phase, table.view().players[1].bot]).toEqual(["playing", "greedy"]);
  expect([sittings(room, "ann"), sittings(room, "bo")]).toEqual([["1", "1"], ["1"]]);
});

test("a rated game to which nobody returns after a restart is abandoned, and counts nobody as having left", () => {
  const before = rated().entries;
  const [{ snapshot }, { game }] = ["snapshot", "game"].map((type) =>
    before.findLast((entry) => entry.type === type),
  );
  const [clock, entries] = [new FakeClock(), []];
  const services = { clock, timeouts: DEFAULT_TIMEOUTS, bots: () => standIn };
  const listener = {
    write: (entry) => entries.push(entry),
    happened() {},
    moved() {},
    changed() {},
    closed() {},
  };
  new Table({ snapshot, record: game, epoch: 1 }, services, listener).open();
  clock.advance(HOUR);
  expect(entries.findLast(({ type }) => type === "game").game).toMatchObject({
    status: "abandoned",
    hands: [{}],
  });
  expect(sittings({ entries }, "ann")).toEqual([]);
});

test("a rated game does not start on the word of someone who has gone since", () => {
  const { table } = rated({ until: "seated" });
  table.setConnected(1, false);
  expect(reasonOf(() => table.handle(0, { type: "start" }))).toBe("not-all-ready");
});

test("someone who is erased in the last hand has left it", () => {
  const room = rated({ hands: 1 });
  room.table.erase("bo");
  room.clock.advance(HOUR);
  expect([sittings(room, "bo"), room.events.hands[0].players[1]]).toEqual([
    ["1", "1 left"],
    { name: "[erased]" },
  ]);
});

test("one person holds one seat", () => {
  const { table } = openTable({ persons: ["ann"], people: 1, until: "seated" });
  table.handle(0, { type: "remove", player: 1 });
  expect(reasonOf(() => table.sit("Ann again", "ann"))).toBe("already-seated");
  const token = table.sit("Guest");
  table.claim({ token, person: "ann" });
  expect(table.chairs.occupant(1).person).toBeUndefined();
});
