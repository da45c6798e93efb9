import { afterAll, beforeAll, expect, test } from "vitest";
import { pileEnergies } from "../../../shared/audit/energy.ts";
import { sum } from "../../../shared/base/lists.ts";
import { totalScores } from "../../../shared/game/match.ts";
import { gameRecordSchema } from "../../../shared/game/record.ts";
import { verifyGame } from "../../../shared/proof/verify.ts";
import { formatWall } from "../../../shared/tiles/notation.ts";
import { Guest, seatTable } from "../../support/guest.ts";
import { eagerMove, randomOf } from "../../support/seeded.ts";
import { testServer } from "../../support/server.ts";
import { sized } from "../../support/size.ts";
import { expectOwnViews, wallFromSeed } from "../../support/views.ts";

let server;
beforeAll(async () => {
  server = await testServer();
});
afterAll(() => server.close());

test.each([
  { hands: sized(1, 4), flowers: true, shuffle: { mode: "rng" } },
  { hands: sized(4, 8), flowers: false, shuffle: { mode: "hand-cut", cut: 34, passes: 1 } },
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
    expectOwnViews(guest, record);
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

const HANDS = sized(4, 16);

test.each(["rng", "hand-cut"])(
  `two %s rooms opened together deal ${2 * HANDS} different walls, each from its seed`,
  async (mode) => {
    const room = { against: "greedy", settings: { hands: HANDS, shuffle: { mode } } };
    const rooms = await Promise.all([server.createRoom(room), server.createRoom(room)]);
    const records = await Promise.all(
      rooms.map(async ({ roomId, token }) => {
        const guest = await Guest.join(server.url, roomId, token);
        await guest.autoplay();
        const record = await server.get(`/api/games/${guest.table.game.id}`);
        expectOwnViews(guest, record);
        return record;
      }),
    );
    const hands = records.flatMap((record) => record.hands);
    expect(new Set(hands.map(({ wall }) => wall.tiles)).size).toBe(2 * HANDS);
    for (const [index, hand] of hands.entries()) {
      const { tiles, dice } = wallFromSeed(records[Math.floor(index / HANDS)], hand);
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
