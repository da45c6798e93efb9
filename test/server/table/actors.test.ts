// Who made each action, and what a table does when a bot lets it down.
import { expect, test } from "vitest";
import { DEFAULT_TIMEOUTS } from "../../../server/table/timeouts.ts";
import { greedy } from "../../../shared/bots/greedy.ts";
import { verifyGame } from "../../../shared/proof/verify.ts";
import { openTable } from "../../support/table.ts";

const { botDeadline, botTurn, claimPause } = DEFAULT_TIMEOUTS;

const actionsOf = ({ entries }) => entries.filter(({ type }) => type === "action");
const answer = (table, player) => {
  const prompt = table.promptFor(player);
  if (prompt?.options) table.handle(player, { type: "move", prompt: prompt.id, move: prompt.options.at(-1) });
};

/** East is a person who answers at once. */
async function playOut(room) {
  while (room.events.hands.length === 0) {
    answer(room.table, 0);
    await Promise.resolve();
    room.clock.advance(100);
  }
  return room.events.hands[0];
}

test("the record tells a player from a timeout, a stand-in and a bot", async () => {
  const room = openTable({ people: 3, settings: { hands: 1 } });
  room.table.setConnected(2, false);
  const { actions, by } = await playOut(room);
  const actorsAt = (seat) =>
    new Set(by.filter((actor, index) => actions[index].startsWith(seat) && actor !== "outranked"));
  expect([..."ESWN"].map(actorsAt)).toEqual(
    [["player"], ["timeout"], ["timeout", "stand-in"], ["bot"]].map((actors) => new Set(actors)),
  );
  expect(actionsOf(room).map((entry) => entry.by)).toEqual(by);
});

test.each([
  ["never answers", () => new Promise(() => {}), `it did not answer within ${botDeadline} ms`],
  ["fails elsewhere", () => Promise.reject(new Error("no worker")), "no worker"],
  ["throws", () => JSON.parse("{"), expect.stringContaining("JSON")],
  ["breaks the rules", async () => ({ type: "discard", tile: 41 }), "its move was not legal"],
  ["says nothing", () => undefined, "its move was not legal"],
])("when a bot %s, greedy makes that move and the game goes on", async (_, think, reason) => {
  const [failing, sound] = [think, greedy].map((think) =>
    openTable({ people: 1, settings: { hands: 1 }, think }),
  );
  const hand = await playOut(failing);
  const moves = ({ actions }) => actions.filter((action) => !action.endsWith("pass"));
  expect(moves(hand)).toEqual(moves(await playOut(sound)));
  expect(failing.events.botFailures).toEqual(hand.by.filter((by) => by === "bot").map(() => reason));
  const { game } = failing.entries.findLast(({ type }) => type === "game");
  expect([game.status, verifyGame(game)]).toEqual(["finished", []]);
});

test("a bot has until its deadline, and an answer after that is dropped", async () => {
  const turns = [];
  const think = (view, options) =>
    view.turn ? new Promise((resolve) => turns.push(() => resolve(options[0]))) : { type: "pass" };
  const room = openTable({ people: 2, think });
  while (turns.length === 0) {
    for (const player of [0, 1]) answer(room.table, player);
    room.clock.advance(Math.min(botTurn, claimPause) / 9);
  }
  const before = actionsOf(room).length;
  room.clock.advance(botDeadline - botTurn);
  expect(actionsOf(room)).toHaveLength(before);
  room.clock.advance(botTurn);
  const after = actionsOf(room);
  expect(after[before]).toMatchObject({ action: expect.stringMatching(/^W /), by: "bot" });
  turns[0]();
  await Promise.resolve();
  room.clock.advance(0);
  expect(actionsOf(room)).toEqual(after);
});
