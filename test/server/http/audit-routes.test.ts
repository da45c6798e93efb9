import { afterAll, beforeAll, expect, test } from "vitest";
import { openDatabase } from "../../../server/store/database.ts";
import { judgeSeries } from "../../../shared/audit/series-verdict.ts";
import { addWall, emptyTotals } from "../../../shared/audit/totals.ts";
import { readHand } from "../../../shared/review/game-audit.ts";
import { shuffleKey } from "../../../shared/wall/shuffles.ts";
import { storeGame } from "../../support/database.ts";
import { playedGame } from "../../support/record.ts";
import { scratchDatabase, testServer } from "../../support/server.ts";

const rng = { mode: "rng" };
const cut = (size) => ({ mode: "hand-cut", cut: size });
const day = (number) => `2026-03-0${number}T23:30:00.000Z`;
const GAMES = [
  playedGame({ id: "a", startedAt: day(1), names: ["=1+1", "@b", "c", "d"] }),
  playedGame({ id: "b", startedAt: day(2), shuffles: [rng, cut(11), cut(11), rng] }),
  playedGame({ id: "c", startedAt: day(2), shuffles: [cut(34)] }),
  playedGame({ id: "d", startedAt: day(3) }),
  playedGame({ id: "secret", startedAt: day(4), shuffles: [cut(11)] }),
];

const place = await scratchDatabase();
let server;
beforeAll(async () => {
  const db = await openDatabase(place);
  for (const game of GAMES) await storeGame(db, game, game.id === "secret" ? "private" : "public");
  await db.destroy();
  server = await testServer(place);
});
afterAll(async () => {
  await server.close();
  place.remove();
});

const text = async (path) => (await fetch(server.url + path)).text();

test.each([
  ["", "dcba"],
  ["mode=rng", "dba"],
  ["mode=hand-cut", "cb"],
  ["cut=11", "b"],
  ["mode=rng&cut=11", ""],
  ["verdict=suspect", "b"],
  ["mode=hand-cut&verdict=consistent", "c"],
  ["from=2026-03-02&to=2026-03-02", "cb"],
  ["since=2026-03-01T16:00:00-08:00&before=2026-03-03T23:30:00Z", "cb"],
  ["since=2026-03-03T23:30:00.000Z", "d"],
  ["shuffle=hand-cut 1 11 30", "b"],
  ["shuffle=hand-cut 1 11 29", ""],
  ["shuffle=hand-cut 1 11 30&cut=34", ""],
  ["shuffle=rng 1&mode=rng", "dba"],
  ["ids=secret,a,nothing&cut=11", "secret"],
  ["ids=", ""],
])("the list for ?%s is %j", async (query, ids) => {
  expect((await server.get(`/api/games?${query}`)).games.map(({ id }) => id).join("")).toBe(ids);
});

test("paging loses nothing between two games that began together", async () => {
  const first = await server.get("/api/games?limit=2");
  const second = await server.get(`/api/games?limit=2&after=${first.next}`);
  expect([[...first.games, ...second.games].map(({ id }) => id).join(""), second.next]).toEqual([
    "dcba",
    undefined,
  ]);
});

test.each([
  "limit=101",
  "cut=0",
  "from=yesterday",
  "verdict=bad",
  "after=x",
  "since=2026-03-01",
  "shuffle=wash",
  "mode=rng&mode=rng",
])("?%s is refused by name", async (query) => {
  expect(await server.get(`/api/games?${query}`)).toMatchObject({
    code: "bad-input",
    message: expect.stringContaining(query.split("=")[0]),
  });
});

test("a record comes back as it was stored, and signed", async () => {
  const { signature, digests: _, ...served } = await server.get("/api/games/b");
  expect([served, signature.key]).toEqual([GAMES[1], (await server.get("/api/server")).publicKey]);
  expect((await server.get("/api/games/b/audit")).walls.map(({ verdict }) => verdict)).toEqual([
    "consistent",
    "suspect",
    "suspect",
    "consistent",
  ]);
});

test("a game's audit has each player's luck, and the verdict that its list shows", async () => {
  const { series, luck } = await server.get("/api/games/b/audit");
  expect([series.verdict, series.untested]).toEqual(["suspect", []]);
  expect(luck.players.map(({ name, hands }) => `${name} ${hands}`)).toEqual(["A 4", "B 4", "C 4", "D 4"]);
});

test("running totals give the verdict that the walls themselves would, and count private walls without naming them", async () => {
  const { shuffles } = await server.get("/api/shuffles");
  expect(shuffles.map(({ series }) => series.walls)).toEqual([4, 3, 1]);
  for (const { shuffle, series } of shuffles) {
    const totals = emptyTotals();
    for (const game of GAMES) {
      const walls = game.hands.map((hand) => readHand(game, hand));
      // A wall follows the one before it at its own table, whichever shuffle made that.
      for (const [index, { wall }] of game.hands.entries())
        if (shuffleKey(wall.shuffle) === shuffleKey(shuffle))
          addWall(totals, walls[index], false, walls.slice(0, index).reverse());
    }
    expect(series).toEqual(judgeSeries(totals));
  }
  for (const path of ["/api/shuffles", "/api/shuffles.csv", "/api/games.csv"])
    expect(await text(path)).not.toContain("secret");
});

test.each(["/api/games.csv", "/api/games/a/walls.csv"])("%s keeps names as text", async (path) => {
  expect(await text(path)).toContain(`,"'=1+1","'@b",c,d,`);
});
