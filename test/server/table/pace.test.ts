// How fast a table goes, who gets the coach, and the wait for clients that act out the deal.
import { expect, test } from "vitest";
import { DEFAULT_TIMEOUTS } from "../../../server/table/timeouts.ts";
import { standIn } from "../../../shared/bots/policy.ts";
import { coachAllowed } from "../../../shared/protocol/coach.ts";
import { contribute, openTable } from "../../support/table.ts";

const { botTurn, deal } = DEFAULT_TIMEOUTS;

const handOf = ({ table }) => table.view().game.hand;

function answerMoves({ table }) {
  for (const player of [0, 1]) {
    const { id: prompt, options } = table.promptFor(player) ?? {};
    const view = { ...table.view().game.hand, own: table.ownView(player) };
    if (options) table.handle(player, { type: "move", prompt, move: standIn(view, options) });
  }
}

/** Plays the hand out with people who answer at once. Gives the lengths of its bots' turns and its pauses. */
function timeHand(room) {
  const lengths = { turns: new Set(), pauses: new Set() };
  while (!handOf(room).result) {
    answerMoves(room);
    room.clock.advance(0);
    const [before, since] = [handOf(room), room.clock.time];
    if (before.result) break;
    const stage = () => JSON.stringify([handOf(room).turn, handOf(room).offer]);
    for (const was = stage(); stage() === was; ) room.clock.advance(10);
    lengths[before.offer ? "pauses" : "turns"].add(room.clock.time - since);
  }
  return [[...lengths.turns], [...lengths.pauses]];
}

test.each([
  [undefined, 1, 450, 400],
  ["normal", 2, 450, 700],
  ["calm", 1, 900, 800],
  ["calm", 2, 900, 1200],
  ["quick", 1, 120, 120],
  ["quick", 2, 250, 500],
])(
  "at pace %s with %i people, every bot's turn takes %i ms and every pause %i",
  (pace, people, turn, pause) => {
    const room = openTable({ people, settings: { pace, hands: 1 }, think: standIn });
    expect(timeHand(room)).toEqual([[turn], [pause]]);
  },
);

test("only the host changes the pace, which holds from then on", () => {
  const room = openTable({ settings: { hands: 1 }, think: standIn });
  expect(() => room.table.handle(1, { type: "set-pace", pace: "quick" })).toThrow("Only the host");
  room.table.handle(0, { type: "set-pace", pace: "quick" });
  expect([room.table.view().settings.pace, timeHand(room)]).toEqual(["quick", [[250], [500]]]);
});

test.each([
  [1, {}, true],
  [1, { hints: false }, false],
  [1, { coach: false }, false],
  [2, {}, false],
  [2, { coach: true, hints: false }, true],
])("with %i people and %j, whether the coach is allowed is %s", (people, settings, allowed) => {
  expect(coachAllowed(openTable({ people, settings }).table.view())).toBe(allowed);
});

test.each([
  [{}, false],
  [{ coach: true }, true],
])("alone with bots in an event with %j, whether the coach is allowed is %s", (settings, allowed) => {
  const view = openTable({ people: 1, settings }).table.view();
  expect(coachAllowed({ ...view, event: { round: 1 } })).toBe(allowed);
});

test("the coach goes when a second person sits, and turning it on asks everyone again", () => {
  const { table } = openTable({ people: 1, until: "seated" });
  table.handle(0, { type: "remove", player: 1 });
  expect(coachAllowed(table.view())).toBe(true);
  table.sit("Second");
  table.handle(1, { type: "ready", ready: true });
  expect(coachAllowed(table.view())).toBe(false);
  expect(() => table.handle(1, { type: "set-coach", coach: true })).toThrow("Only the host");
  table.handle(0, { type: "set-coach", coach: true });
  expect([coachAllowed(table.view()), table.view().players[1].ready]).toEqual([true, false]);
});

/** Two people, at the start of the third hand, whose dealer is a bot. */
function botDeals(showDeal) {
  const room = openTable({ showDeal, think: standIn });
  const { table, clock } = room;
  while (table.view().game.handNumber < 3) clock.advance(100);
  for (const player of [0, 1, 0, 1]) contribute(table, player);
  return { ...room, moved: () => handOf(room).seats[0].discards.length > 0 };
}

test.each([
  ["nobody shows the deal", [], botTurn],
  ["someone never finishes showing it", [1], deal],
])("when %s, a bot that deals moves after its wait", (_, showDeal, wait) => {
  const { clock, moved } = botDeals(showDeal);
  clock.advance(wait - 1);
  expect(moved()).toBe(false);
  clock.advance(1);
  expect(moved()).toBe(true);
});

test.each([
  ["has seen it", (table) => table.dealShown(1)],
  ["has gone away", (table) => table.setConnected(1, false)],
  ["has reloaded", (table) => table.setConnected(1, true, true)],
  ["has left", (table) => table.handle(1, { type: "leave" })],
])("a bot that deals moves once the last to watch the deal %s", (_, finish) => {
  const { table, clock, moved } = botDeals([0, 1]);
  table.dealShown(0);
  clock.advance(2000);
  expect(moved()).toBe(false);
  finish(table);
  clock.advance(0);
  expect(moved()).toBe(true);
});

test("a dealer who watches the deal has a longer first clock, and can move at once", () => {
  const [watching, program] = [[0], [1]].map((showDeal) => openTable({ showDeal, think: standIn }));
  expect([watching, program].map(({ table }) => table.promptFor(0).timeLeft)).toEqual([
    60_000 + deal,
    60_000,
  ]);
  expect(timeHand(watching)).toEqual([[450], [700]]);
});
