// Every route and message in docs/api.md of release 851445f, as a program of that time used them.
// Never edit this file.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { Connection, httpClient } from "./client.js";

const HEX = /^[0-9a-f]{64}$/;

/** Later releases may add fields. */
function has(object, fields) {
  for (const field of fields.split(" ")) assert.notEqual(object[field], undefined, `${field} is missing`);
}

function includes(object, fields) {
  for (const [field, value] of Object.entries(fields)) assert.deepEqual(object[field], value, field);
}

/** The page does not say how soon a list or a total follows play. The limit only catches a hang. */
async function soon(check) {
  for (const deadline = performance.now() + 60_000; ; await sleep(25)) {
    try {
      return await check();
    } catch (error) {
      if (performance.now() > deadline) throw error;
    }
  }
}

const finishedRecord = (api, id) =>
  soon(async () => {
    const record = await api.get(`/api/games/${id}`);
    assert.equal(record.status, "finished");
    return record;
  });

async function sit(url, roomId, name) {
  const guest = await Connection.join(url, roomId);
  guest.send("sit", { name });
  await guest.until(() => guest.player !== undefined);
  return guest;
}

function checkRecord(record) {
  includes(record, { format: "xipai-game", version: 1 });
  has(record, "rulesVersion id startedAt status");
  has(record.rules, "hands flowers scoring");
  assert.equal(record.hands.length, record.rules.hands);
  for (const { players, wall, actions, result } of record.hands) {
    for (const list of [record.players, players, wall.contributions, wall.dice, wall.piles, result.payments])
      assert.equal(list.length, 4);
    has(wall, "proofVersion tiles");
    has(wall.shuffle, "mode version");
    assert.match(wall.commitment, HEX);
    assert.match(wall.seed, HEX);
    for (const action of actions)
      assert.match(
        action,
        /^[ESWN] (pung|kong|win|pass|(discard|chow|concealed-kong|added-kong) \d[mpszf])$/,
      );
    if (result.win) has(result.win, "seat tile total fan");
  }
}

/** The host's messages and a player's, from an empty room to a rematch. */
export async function playWithFriends(url) {
  const api = httpClient(url);
  const settings = { hands: 4, flowers: true, scoring: "green-book", hints: true, clock: "relaxed" };
  const { roomId, token } = await api.post("/api/rooms", {
    name: "Host",
    settings: { ...settings, visibility: "private", shuffle: { mode: "rng" } },
  });
  const host = await Connection.join(url, roomId, token);
  const watcher = await Connection.join(url, roomId);
  const friend = await sit(url, roomId, "Friend");
  assert.deepEqual([host.player, friend.player, watcher.player], [0, 1, undefined]);
  includes(host.table, { phase: "waiting", host: 0 });
  includes(host.table.settings, settings);
  assert.equal((await watcher.refusal("ready", { ready: true })).code, "not-seated");
  assert.equal((await friend.refusal("start")).code, "not-host");

  host.send("add-bot", { player: 2, bot: "learned" });
  await host.until(() => host.table.players[2].bot === "learned");
  host.send("remove", { player: 2 });
  await host.until(() => host.table.players[2].name === undefined);
  host.send("add-bot", { player: 2, bot: "lookahead" });
  host.send("add-bot", { player: 3 });
  host.send("set-hints", { hints: false });
  await host.until(() => host.table.players[3].bot === "greedy" && host.table.settings.hints === false);
  friend.send("emote", { emote: "hello" });
  includes(await watcher.until(() => watcher.emotes[0]), { player: 1, emote: "hello" });
  assert.equal((await host.refusal("start")).code, "wrong-phase");
  friend.send("ready", { ready: true });
  await host.until(() => host.table.players[1].ready);
  host.send("start");

  await Promise.all([host, friend].map((player) => player.play({ stop: ({ table }) => table.game?.hand })));
  const prompt = await host.until(() => host.prompt?.type === "move" && host.prompt);
  has(prompt, "id timeLeft reserve options");
  has(host.table.game, "id handNumber shuffle commitment commitments piles");
  has(host.view, "prevalent scoring dice wall seats turn");
  has(host.view.seats[0], "tileCount shown melds discards flowers");
  has(host.table.players[0], "name connected open ready score");
  assert.equal(host.view.own.concealed.length + Number(host.view.own.drawn !== undefined), 14);
  assert.ok(host.view.own.concealed.every((tile) => Number.isInteger(tile) && tile >= 0 && tile <= 41));
  await watcher.until(() => watcher.table.game?.hand);
  assert.ok(watcher.table.players.every(({ own }) => own === undefined));
  const error = await host.refusal("move", { prompt: prompt.id, move: { type: "pung" } });
  assert.deepEqual(
    [error.code, typeof error.message, host.prompt.id],
    ["illegal-action", "string", prompt.id],
  );

  friend.send("pause", { paused: true });
  await host.until(() => host.table.paused === "players" && host.prompt === null);
  friend.send("pause", { paused: false });
  await friend.until(() => friend.table.paused === undefined);
  host.send("set-shuffle", { shuffle: { mode: "hand-cut", cut: 11, passes: 30 } });
  await host.until(() => host.table.settings.shuffle.mode === "hand-cut");

  const again = await Connection.join(url, roomId, friend.token);
  assert.deepEqual([await friend.until(() => friend.closedWith), again.player], [4100, 1]);
  await Promise.all([host.play(), again.play()]);

  const { id } = host.table.game;
  const record = await finishedRecord(api, id);
  checkRecord(record);
  assert.deepEqual(
    record.hands.map(({ wall }) => wall.shuffle.mode),
    ["rng", "hand-cut", "hand-cut", "hand-cut"],
  );
  for (const [index, { wall }] of record.hands.entries())
    assert.ok(wall.contributions.some(({ value }) => value === host.valueFor(index + 1)));
  await soon(async () => {
    assert.equal((await api.get(`/api/games?ids=${id}`)).games[0].handsPlayed, 4);
    const { walls, series } = await api.get(`/api/games/${id}/audit`);
    assert.deepEqual([walls.length, series.walls, walls[1].verdict], [4, 4, "suspect"]);
    assert.ok((await api.text(`/api/games/${id}/walls.csv`)).includes(record.hands[3].wall.seed));
  });
  assert.ok((await api.get("/api/games")).games.every((game) => game.id !== id));

  for (const player of [host, again]) player.send("ready", { ready: true });
  await host.until(() => host.table.game.id !== id);
  await Promise.all([host, again, watcher].map((connection) => connection.close()));
}

export async function playAgainstBots(url) {
  const api = httpClient(url);
  const { roomId, token } = await api.post("/api/rooms", {
    name: "=Alone",
    against: "greedy",
    settings: { hands: 1, duplicate: true, scoring: "standard", clock: "fast", visibility: "public" },
  });
  const player = await Connection.join(url, roomId, token);
  await player.play();
  const { id } = player.table.game;
  const record = await finishedRecord(api, id);
  checkRecord(record);
  assert.deepEqual([record.rules.duplicate, record.players[1].bot], [true, "greedy"]);
  await soon(async () => {
    assert.ok((await api.get("/api/games")).games.some((game) => game.id === id));
    assert.ok((await api.text(`/api/games.csv?ids=${id}`)).includes("'=Alone"));
    assert.match(await api.text(`/api/games/${id}/hands.txt`), /^Match .*\nWind 0\nPlayer 0 Deal /);
  });
  await player.close();
}

/** Needs a server on which nobody else waits for a true random game. */
export async function meetStrangers(url) {
  const api = httpClient(url);
  const { roomId, token } = await api.post("/api/quick-match", { name: "First" });
  const first = await Connection.join(url, roomId, token);
  const listing = await soon(async () => {
    const found = (await api.get("/api/rooms")).rooms.find((room) => room.roomId === roomId);
    includes(found, { phase: "waiting", names: ["First"], people: 1 });
    return found;
  });
  includes(listing.settings, { visibility: "public", clock: "standard" });
  const seat = await api.post("/api/quick-match", { name: "Second" });
  assert.equal(seat.roomId, roomId);
  const second = await Connection.join(url, roomId, seat.token);
  assert.equal((await api.get(`/api/rooms?ids=${roomId},unknown`)).rooms.length, 1);
  await assert.rejects(Connection.join(url, roomId, "wrong"), /bad-token/);

  const watcher = await Connection.join(url, roomId);
  second.send("leave");
  await second.until(() => second.player === undefined);
  first.send("leave");
  assert.equal(await watcher.until(() => watcher.closedWith), 4101);
  await soon(async () => assert.deepEqual((await api.get(`/api/rooms?ids=${roomId}`)).rooms, []));
}

export async function holdAnEvent(url) {
  const api = httpClient(url);
  const { eventId, token } = await api.post("/api/events", {
    title: "Club night",
    rounds: 1,
    minutes: 600,
    bot: "greedy",
    settings: { hands: 1, duplicate: true, clock: "relaxed" },
  });
  const path = `/api/events/${eventId}`;
  const value = "5a".repeat(32);
  const ann = await api.post(`${path}/enter`, { name: "Ann", value });
  const bo = await api.post(`${path}/enter`, { name: "Bo" });
  const cy = await api.post(`${path}/enter`, { name: "Cy" });
  await api.post(`${path}/withdraw`, { token: bo.token, number: bo.number });
  await api.post(`${path}/withdraw`, { token, number: cy.number });
  await assert.rejects(api.post(`${path}/rounds`, { token: ann.token, round: 1 }), { code: "not-host" });
  await api.post(`${path}/rounds`, { token, round: 1 });

  const { roomId, gameId, commitment } = await soon(async () => {
    const { status, people, played, commitments } = await api.get(path);
    assert.equal(status, "playing");
    assert.deepEqual(
      people.map(({ name, withdrawn }) => withdrawn || name),
      ["Ann", true, true],
    );
    has(played[0], "startedAt endsAt");
    const table = played[0].tables.find(({ lineup }) => lineup.includes(ann.number));
    has(table, "roomId gameId handsPlayed finished payments scores points");
    return { ...table, commitment: commitments[0] };
  });
  const player = await Connection.join(url, roomId, ann.token);
  includes(player.table.event, { id: eventId, round: 1 });
  assert.equal((await player.refusal("pause", { paused: true })).code, "forbidden");
  player.send("emote", { emote: "thanks" });
  await player.until(() => player.emotes[0]);
  await player.play();

  const record = await finishedRecord(api, gameId);
  checkRecord(record);
  const [{ wall, result }] = record.hands;
  assert.equal(wall.commitment, commitment);
  has(wall.board, "event");
  includes(wall.board, { number: 1, values: [value] });
  await soon(async () => {
    const { status, standings } = await api.get(path);
    assert.deepEqual([status, standings.length], ["finished", 1]);
    includes(standings[0], { number: ann.number, place: 1, score: result.payments[player.player] });
    has(standings[0], "points rounds");
    assert.match(
      await api.text(`${path}/standings.csv`),
      /^place,name,table_points,score,round1.*\r\n1,Ann,/,
    );
  });
  await player.close();
}

/** Needs a server with public games of several shuffles from March 2026, and a tournament. */
export async function browse(url) {
  const api = httpClient(url);
  has((await api.get("/api/server")).limits, "messagesPerSecond pageSize");
  await assert.rejects(api.get("/api/games/unknown"), { status: 404, code: "not-found" });
  await assert.rejects(api.post("/api/rooms", { name: "" }), { status: 400, code: "bad-input" });

  const march = "from=2026-03-01&to=2026-03-31";
  const { games, next } = await api.get(`/api/games?${march}&limit=2`);
  has(games[0], "id startedAt status rules players handsPlayed scores shuffles");
  const older = await api.get(`/api/games?${march}&limit=2&after=${encodeURIComponent(next)}`);
  assert.ok(games[0].startedAt > games[1].startedAt && games[1].startedAt > older.games[0].startedAt);
  const filter = `${march}&mode=hand-cut&cut=11&verdict=suspect`;
  const [suspect] = (await api.get(`/api/games?${filter}`)).games;
  assert.ok(suspect.verdict === "suspect" && suspect.shuffles.some(({ cut }) => cut === 11));
  assert.ok((await api.text(`/api/games.csv?${filter}`)).includes(suspect.id));

  await soon(async () => {
    const first = await api.get("/api/shuffles?limit=1");
    const second = await api.get(`/api/shuffles?limit=1&after=${encodeURIComponent(first.next)}`);
    has(first.shuffles[0].series, "verdict walls meanEnergy probabilities");
    assert.notDeepEqual(first.shuffles[0].shuffle, second.shuffles[0].shuffle);
    assert.ok(first.shuffles[0].series.walls >= second.shuffles[0].series.walls);
  });
  assert.match(await api.text("/api/shuffles.csv"), /^mode,cut,passes,walls,/);

  const [{ id }] = (await api.get("/api/tournaments")).tournaments;
  const report = await api.get(`/api/tournaments/${id}?round=1`);
  has(report, "title startedAt entrants rounds walls finished standings");
  const [{ round, table, wall, tiles }] = report.boards;
  const boardPath = `/api/tournaments/${id}/${round}/${table}/${wall}`;
  const board = await api.get(boardPath);
  assert.deepEqual([report.round, board.tiles, board.hands.length], [1, tiles, 24]);
  has(board.hands[0], "seating actions result");
  assert.equal((await api.text(`${boardPath}/hands.txt`)).match(/^Match /gm).length, 24);
}

/** Needs the default pace and limits. `stopServer` asks the server to stop. */
export async function beCareless(url, stopServer) {
  const api = httpClient(url);
  const { roomId, token } = await api.post("/api/rooms", { name: "Careless", against: "greedy" });
  // It neither commits nor reveals, and is dealt a hand all the same.
  const player = await Connection.join(url, roomId, token);
  await player.until(() => player.prompt?.type === "move");

  const { messagesPerSecond } = (await api.get("/api/server")).limits;
  while (!player.closedWith) {
    for (let count = 0; count < 3 * messagesPerSecond; count++) player.send("start");
    await sleep(500);
  }
  assert.equal(player.closedWith, 4102);

  const again = await Connection.join(url, roomId, token);
  await stopServer();
  assert.equal(await again.until(() => again.closedWith), 4103);
}
