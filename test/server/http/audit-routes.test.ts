import { afterAll, beforeAll, expect, test } from "vitest";
import { openDatabase } from "../../../server/store/database.ts";
import { publishGame } from "../../../server/store/games.ts";
import { judgeWalls } from "../../../shared/audit/series-verdict.ts";
import { parseTiles } from "../../../shared/tiles/notation.ts";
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
  for (const game of GAMES)
    await publishGame(db, game, game.id === "secret" ? "private" : "public", game.hands);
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

test.each(["limit=101", "cut=0", "from=yesterday", "verdict=bad", "after=x", "mode=rng&mode=rng"])(
  "?%s is refused by name",
  async (query) => {
    expect(await server.get(`/api/games?${query}`)).toMatchObject({
      code: "bad-input",
      message: expect.stringContaining(query.split("=")[0]),
    });
  },
);

test("a record comes back as it was stored", async () => {
  expect(await server.get("/api/games/b")).toEqual(GAMES[1]);
  expect((await server.get("/api/games/b/audit")).walls.map(({ verdict }) => verdict)).toEqual([
    "consistent",
    "suspect",
    "suspect",
    "consistent",
  ]);
});

test("running totals give the verdict that the walls themselves would, and count private walls without naming them", async () => {
  const { shuffles } = await server.get("/api/shuffles");
  expect(shuffles.map(({ series }) => series.walls)).toEqual([4, 3, 1]);
  for (const { shuffle, series } of shuffles) {
    const walls = GAMES.flatMap(({ hands }) => hands).filter(({ wall }) => wall.shuffle.cut === shuffle.cut);
    expect(series).toEqual(judgeWalls(walls.map(({ wall }) => parseTiles(wall.tiles))));
  }
  for (const path of ["/api/shuffles", "/api/shuffles.csv", "/api/games.csv"])
    expect(await text(path)).not.toContain("secret");
});

test.each(["/api/games.csv", "/api/games/a/walls.csv"])("%s keeps names as text", async (path) => {
  expect(await text(path)).toContain(`,"'=1+1","'@b",c,d,`);
});
