import { afterAll, beforeAll, expect, test } from "vitest";
import { pileEnergies } from "../../../shared/audit/energy.ts";
import { sum } from "../../../shared/base/lists.ts";
import { dealHand } from "../../../shared/game/draw.ts";
import { applyAction, resolveClaims } from "../../../shared/game/engine.ts";
import { prevalentWind, seatOf, totalScores } from "../../../shared/game/match.ts";
import { parseAction } from "../../../shared/game/move.ts";
import { gameRecordSchema, termsOf } from "../../../shared/game/record.ts";
import { verifyGame } from "../../../shared/game/verify.ts";
import { viewOf } from "../../../shared/game/view.ts";
import { formatWall } from "../../../shared/tiles/notation.ts";
import { wallKey } from "../../../shared/wall/commitment.ts";
import { buildWall } from "../../../shared/wall/wall.ts";
import { Guest, seatTable } from "../../support/guest.ts";
import { eagerMove, randomOf } from "../../support/seeded.ts";
import { testServer } from "../../support/server.ts";

let server;
beforeAll(async () => {
  server = await testServer();
});
afterAll(() => server.close());

function wallFromSeed(record, { number, wall }) {
  const key = wallKey(
    termsOf(record, number, wall.shuffle),
    wall.seed,
    wall.contributions.map(({ value }) => value),
  );
  return buildWall(key, wall.shuffle, record.rules.flowers);
}
const withoutRepeats = (items) =>
  items.filter((item, index) => JSON.stringify(item) !== JSON.stringify(items[index - 1]));

/** Every view that the engine gives a player, or a spectator, in the game that the seeds and actions describe. */
function expectedViews(record, player) {
  return record.hands.flatMap((hand) => {
    const states = [
      dealHand({
        wall: wallFromSeed(record, hand),
        scoring: record.rules.scoring,
        prevalent: prevalentWind(hand.number),
      }),
    ];
    for (const action of hand.actions) {
      const applied = applyAction(states.at(-1), parseAction(action));
      states.push(applied, resolveClaims(applied));
    }
    return withoutRepeats(
      states.map((state) => viewOf(state, player === undefined ? undefined : seatOf(player, hand.number))),
    );
  });
}

function receivedViews({ tables, player }) {
  const playing = tables.filter(({ game }) => game?.hand);
  return withoutRepeats(playing.map(({ game, players }) => ({ ...game.hand, own: players[player]?.own })));
}

test.each([
  { hands: 4, flowers: true, shuffle: { mode: "rng" } },
  { hands: 8, flowers: false, shuffle: { mode: "hand-cut", cut: 34, passes: 1 } },
])("four clients play $hands hands, and each is sent exactly its own views", async (settings) => {
  const { roomId, guests } = await seatTable(server, { settings, start: false });
  const spectator = await Guest.join(server.url, roomId);
  const finished = guests.map((guest, player) => {
    const random = randomOf(player);
    return guest.autoplay(player < 2 ? undefined : (_, options) => eagerMove(random, options));
  });
  await guests[0].send("start");
  await Promise.all([...finished, spectator.until(() => spectator.table.phase === "finished")]);

  const record = gameRecordSchema.parse(await server.get(`/api/games/${spectator.table.game.id}`));
  expect([record.status, record.hands.length]).toEqual(["finished", settings.hands]);
  for (const guest of [...guests, spectator]) {
    expect(receivedViews(guest)).toEqual(expectedViews(record, guest.player));
    expect(
      guest.tables.flatMap(({ players }) =>
        players.filter(({ own }, other) => own && other !== guest.player),
      ),
    ).toEqual([]);
    expect(guest.errors.filter(({ code }) => code !== "stale-prompt")).toEqual([]);
  }
  expect(verifyGame(record)).toEqual([]);
  expect(record.hands.flatMap(({ wall }) => wall.contributions).every(({ value }) => value)).toBe(true);
  const scores = spectator.table.players.map(({ score }) => score);
  expect([scores, sum(scores)]).toEqual([totalScores(record.hands.map(({ result }) => result.payments)), 0]);
});

test.each(["rng", "hand-cut"])(
  "two %s rooms opened together deal 32 different walls, each from its seed",
  async (mode) => {
    const room = { against: "greedy", settings: { hands: 16, shuffle: { mode } } };
    const rooms = await Promise.all([server.createRoom(room), server.createRoom(room)]);
    const records = await Promise.all(
      rooms.map(async ({ roomId, token }) => {
        const guest = await Guest.join(server.url, roomId, token);
        await guest.autoplay();
        const record = await server.get(`/api/games/${guest.table.game.id}`);
        expect(receivedViews(guest)).toEqual(expectedViews(record, 0));
        return record;
      }),
    );
    const hands = records.flatMap((record) => record.hands);
    expect(new Set(hands.map(({ wall }) => wall.tiles)).size).toBe(32);
    for (const [index, hand] of hands.entries()) {
      const { tiles, dice } = wallFromSeed(records[Math.floor(index / 16)], hand);
      expect(hand.wall).toMatchObject({
        shuffle: { mode },
        tiles: formatWall(tiles),
        dice,
        piles: pileEnergies(tiles),
      });
      const lines = server.logLines.filter(
        ({ msg, seed }) => msg === "wall finished" && seed === hand.wall.seed,
      );
      expect(lines).toMatchObject([
        { hand: hand.number, shuffle: hand.wall.shuffle, piles: hand.wall.piles },
      ]);
    }
    expect(JSON.stringify(server.logLines)).not.toContain(records[0].id);
  },
);
