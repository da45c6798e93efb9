// What is derived for people, and who may see it. Runs on SQLite here, and on PostgreSQL in the cluster's run.
import { afterAll, beforeAll, expect, test } from "vitest";
import { profilesFollower } from "../../../server/people/follower.ts";
import { openDatabase } from "../../../server/store/database.ts";
import { FollowerRunner } from "../../../server/store/follower.ts";
import { countWhere, range, sum } from "../../../shared/base/lists.ts";
import { checkRecord } from "../../../shared/checker/check-record.ts";
import { seatOf, standings, totalScores } from "../../../shared/game/match.ts";
import { replayStates } from "../../../shared/game/recording.ts";
import { isFailure } from "../../../shared/proof/verify.ts";
import { auditGame } from "../../../shared/review/game-audit.ts";
import { runCommand } from "../../support/command.ts";
import { contentsOf, storeGame } from "../../support/database.ts";
import { clientAt, personAt } from "../../support/people.ts";
import { playedGame } from "../../support/record.ts";
import { scratchDatabase, testServer } from "../../support/server.ts";

const NAME = "Ann $& <i>";
const NAMES = [NAME, "Bo", "Cy", "Di"];
const gameOf = (id, hands, day, shuffle = { mode: "rng" }) =>
  playedGame({
    id,
    names: NAMES,
    shuffles: Array(hands).fill(shuffle),
    startedAt: `2026-${day}T10:00:00.000Z`,
  });
const SECRET = gameOf("secret", 16, "01-05");
const OPEN = gameOf("open", 4, "02-01", { mode: "hand-cut" });
const SOLO = gameOf("solo", 1, "02-02");
const RATED = gameOf("rated", 4, "02-03");
RATED.rules.rated = true;
for (const named of [SOLO, ...SOLO.hands])
  named.players = named.players.map((player, index) => (index > 0 ? { ...player, bot: "greedy" } : player));
SECRET.hands[2].by.fill("stand-in");
const GAMES = [SECRET, OPEN, SOLO, RATED];
const DERIVED = ["person_totals", "person_games", "ratings"];

let [place, db, server, guest, ann, bo] = [];
beforeAll(async () => {
  place = await scratchDatabase();
  db = await openDatabase(place);
  server = await testServer(place);
  [guest, ann, bo] = [
    clientAt(server.url),
    await personAt(server.url, NAME),
    await personAt(server.url, "Bo"),
  ];
  await storeGame(db, SECRET, "private", () => [ann.id]);
  await storeGame(db, OPEN, "public", () => [ann.id, bo.id]);
  await storeGame(db, SOLO, "private", () => [ann.id]);
  await storeGame(db, RATED, "public", (hand) => [ann.id, hand < 3 && bo.id]);
});
afterAll(() => Promise.all([server.close(), db.destroy()]).then(place.remove));

const idsOf = async (viewer, query = "") =>
  (await viewer.get(`${ann.path}/games?${query}`)).games.map(({ id }) => id);

test("a profile has the figures that the last state of each hand shows", async () => {
  const hands = GAMES.flatMap((game) =>
    game.hands.map((hand) => ({
      ...hand,
      seat: seatOf(0, hand.number),
      last: replayStates(game.rules, hand).at(-1),
    })),
  );
  const won = hands.filter(({ result, seat }) => result.win?.seat === seat);
  const totals = won.map(({ result }) => result.win.total);
  const discards = ({ actions, seat }) =>
    countWhere(actions, (action) => action.startsWith(`${"ESWN"[seat]} discard`));
  const profile = await ann.get(ann.path);
  expect(won.length).toBeGreaterThan(3);
  expect(profile).toMatchObject({
    name: NAME,
    games: 4,
    hands: 25,
    wins: won.length,
    selfDraws: countWhere(won, ({ result }) => result.win.from === undefined),
    dealIns: countWhere(hands, ({ result, seat }) => result.win?.from === seat),
    score: sum(hands.map(({ result, seat }) => result.payments[seat])),
    claims: sum(
      hands.map(({ last, seat }) => countWhere(last.seats[seat].melds, ({ from }) => from !== undefined)),
    ),
    meanFan: sum(totals) / won.length,
    meanWinningTurn: sum(won.map((hand) => discards(hand) + 1)) / won.length,
    standInHands: 1,
    months: [
      { month: "2026-01", hands: 16 },
      { month: "2026-02", hands: 9 },
    ],
    against: { people: { games: 3, hands: 24 }, bots: { games: 1, hands: 1 } },
    luck: { hands: 25, handShuffled: 4 },
  });
  expect(sum(profile.places)).toBe(4);
  expect(profile.bestHands.map(({ total }) => total)).toEqual(totals.sort((a, b) => b - a).slice(0, 5));
  for (const { id, wins } of profile.fan)
    expect(wins).toBe(countWhere(won, ({ result }) => result.win.fan.some((fan) => fan.id === id)));
  for (const kind of ["deals", "draws", "flowers"]) {
    const audited = GAMES.map((game) => auditGame(game).luck.players[0][kind]);
    expect(profile.luck[kind].seen).toBe(sum(audited.map(({ seen }) => seen)));
    expect(profile.luck[kind].expected).toBeCloseTo(sum(audited.map(({ expected }) => expected)));
  }
});

test("a history is filtered and paged, and has each game's place and score", async () => {
  const { place, score } = standings(totalScores(SECRET.hands.map(({ result }) => result.payments))).find(
    ({ player }) => player === 0,
  );
  const page = await ann.get(`${ann.path}/games?limit=3`);
  expect((await ann.get(`${ann.path}/games?after=${page.next}`)).games).toMatchObject([
    {
      id: "secret",
      visibility: "private",
      verdict: "consistent",
      part: { place, score, hands: 16, standInHands: [3] },
    },
  ]);
  const filtered = {
    "": ["rated", "solo", "open", "secret"],
    "against=bots": ["solo"],
    "rated=true": ["rated"],
    "mode=hand-cut": ["open"],
    "from=2026-02-01&to=2026-02-02": ["solo", "open"],
    "mode=rng&verdict=suspect": [],
  };
  for (const [query, ids] of Object.entries(filtered)) expect(await idsOf(ann, query)).toEqual(ids);
  expect(await idsOf(ann, `place=${place}`)).toContain("secret");
  expect(await idsOf(ann, `place=${(place % 4) + 1}`)).not.toContain("secret");
  expect((await ann.get(`${ann.path}/games?place=5`)).status).toBe(400);
});

test("only the rated game moves ratings, and whoever left it is last", async () => {
  const { people } = await guest.get("/games/rated/people");
  const left = people.find(({ id }) => id === bo.id);
  expect(left).toMatchObject({ hands: 2, place: 4, left: true, rating: 1500 + left.ratingChange });
  expect(left.ratingChange).toBeLessThan(0);
  expect((await guest.get("/ratings")).people).toMatchObject([
    { id: ann.id, games: 1, provisional: true },
    { id: bo.id, games: 1, rating: left.rating },
  ]);
  await bo.send("PATCH", bo.path, { hidden: true });
  expect(await guest.get("/games/rated/people")).toMatchObject({ people: [{ id: ann.id }], left: [1] });
  await bo.send("PATCH", bo.path, { hidden: false });
  expect(await guest.get("/ratings?limit=1")).toMatchObject({ people: [{ id: ann.id }], next: 1 });
});

test("nobody else learns of a private game, and a hidden profile is as if it were not there", async () => {
  const paths = [
    ann.path,
    `${ann.path}/games`,
    `${ann.path}/games?ids=secret`,
    "/ratings",
    "/games",
    "/games/open/people",
    "/log/leaves?from=0",
  ];
  expect(JSON.stringify(await ann.get(ann.path))).toContain('"secret"');
  for (const other of [guest, bo]) {
    expect(JSON.stringify(await Promise.all(paths.map(other.get)))).not.toMatch(/secret|solo/);
    expect(await idsOf(other)).toEqual(["rated", "open"]);
  }
  await ann.send("PATCH", ann.path, { hidden: true });
  expect(JSON.stringify(await Promise.all([...paths, "/games/open"].map(bo.get)))).not.toContain(ann.id);
  expect(await bo.get(ann.path)).toEqual(await bo.get("/people/nobody"));
  expect((await ann.get(ann.path)).hidden).toBe(true);
  await ann.send("PATCH", ann.path, { hidden: false });
});

test("a shared hand gives away no more than was chosen, and its preview is text", async () => {
  const { number, wall } = SECRET.hands.find((hand) => hand.result.win?.seat === seatOf(0, hand.number));
  const shown = async (reveals) => {
    const { id } = await guest.post(`/games/secret/hands/${number}/share`, { reveals });
    const page = await (await fetch(`${server.url}/hand/${id}`)).text();
    return { page, all: page + JSON.stringify(await guest.get(`/shares/${id}`)) };
  };
  const [hand, names, game] = [await shown(), await shown("names"), await shown("game")];
  expect(hand.all).not.toMatch(new RegExp(`secret|Ann|"Bo"|${wall.seed}|${wall.commitment}|2026`));
  expect(hand.page).toMatch(/og:title" content="(East|South|West|North) wins with \d+ points"/);
  expect(names.page).toContain('content="Ann $&amp; &lt;i&gt; wins with');
  expect([names.all.includes("secret"), game.all.includes('"id":"secret"')]).toEqual([false, true]);
  expect([
    (await guest.post("/games/solo/hands/2/share")).status,
    (await guest.get("/shares/secret")).status,
  ]).toEqual([404, 404]);
});

test("the download has every game, each of which verifies", async () => {
  const { account, games } = await ann.get(`${ann.path}/export`);
  expect([account.name, games.map(({ record }) => record.id)]).toEqual([
    NAME,
    ["open", "rated", "secret", "solo"],
  ]);
  expect(games[1]).toMatchObject({
    part: { hands: 4 },
    hands: range(4, 1).map((number) => ({ number, player: 0 })),
  });
  expect(checkRecord(games[1].record).findings.filter(isFailure)).toEqual([]);
});

test("the operator's erasure takes the name and nothing else, and a rebuild derives the same without it", async () => {
  const others = () => Promise.all([bo.get(bo.path), bo.get("/log").then(({ checkpoint }) => checkpoint)]);
  const [before, derived] = [await others(), await contentsOf(place, DERIVED)];
  const run = (...args) =>
    runCommand([...args, "--data", place.dataFolder], "", { DATABASE_URL: place.databaseUrl ?? "" });
  await ann.send("PATCH", ann.path, { name: "Other" });
  const line = /^\w{32} {2}Other \(formerly Ann \$& <i>\) .* games 4, the last on 2026-02-03\n/;
  expect((await run("people", "ANN")).stdout).toMatch(line);
  expect((await run("erase", "0".repeat(32))).status).toBe(2);
  expect(await run("erase", `#${ann.id.slice(0, 6)}`)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(line),
  });
  expect((await run("erase", `${server.url}/people/${ann.id}`)).status).toBe(0);
  const rebuild = new FollowerRunner(profilesFollower, { db, reader: db, logger: console });
  await rebuild.rewind();
  await rebuild.followToEnd();

  expect(JSON.stringify(await contentsOf(place))).not.toContain("Ann");
  expect([await others(), await contentsOf(place, DERIVED)]).toEqual([before, derived]);
  expect(before[1].size).toBe(25);
  const record = await server.get("/api/games/open");
  expect(record.hands[0].players.map(({ name }) => name)).toEqual(["[erased]", "Bo", "Cy", "Di"]);
  expect(checkRecord(record).findings.filter(isFailure)).toEqual([]);
  expect([(await ann.get("/me")).status, (await bo.get(ann.path)).status]).toEqual([401, 404]);
  expect((await guest.get("/ratings")).people).toMatchObject([{ id: bo.id }]);
});
