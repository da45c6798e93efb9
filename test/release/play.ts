// Plays on from where a release stopped.
import { Client } from "@colyseus/sdk";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { greedy, parseRecord, verifyGame } from "xipai";
import { jsonChanges } from "./compare.ts";
import { Connection, httpClient } from "./frozen/client.js";
import { serveRelease, signedWith } from "./support.ts";

export let release;
export let api;
let fixture;
const connections = [];

/** One server for all the tests of a file, which must log no error. */
export function shareServer(of) {
  beforeAll(async () => {
    fixture = of;
    release = await serveRelease(fixture);
    api = httpClient(release.server.url);
  });
  afterEach(async () => {
    await Promise.all(connections.splice(0).map((connection) => connection.close()));
    expect(release.server.log).toBe("");
  });
  afterAll(() => release?.close());
}

/** For answers that may follow a hand by a moment. The limit only catches a hang. */
export const soon = (read) => expect.poll(read, { timeout: 60_000, interval: 25 });
export const expectKept = (old, now) => expect(jsonChanges(old, now)).toEqual([]);
export const playOut = (players) => Promise.all(players.map((player) => player.play({ choose: greedy })));

export async function join(roomId, token, key) {
  const client = new Client(release.server.url, { headers: signedWith(key) });
  // With a key no token is sent, but the connection still derives its values from it.
  const connection = new Connection(await client.joinById(roomId, key ? {} : { token }), token);
  connections.push(connection);
  await connection.until(() => connection.greeted && connection.table);
  return connection;
}

/** Everyone comes back with their old key or else token, to the table, tiles and prompt that the release gave them. */
export async function returnTo({ roomId, seats }) {
  const players = [];
  for (const { token, key } of seats) players.push(await join(roomId, token, key));
  for (const [index, { token, key, ...old }] of seats.entries()) {
    const player = players[index];
    await soon(() => jsonChanges(old, player)).toEqual([]);
  }
  return players;
}

export async function finishedRecord(id) {
  const record = await api.get(`/api/games/${id}`);
  expect([record.status, record.hands.length]).toEqual(["finished", record.rules.hands]);
  expect(verifyGame(parseRecord(record))).toEqual([]);
  return record;
}

/** Hands that had ended are as they were, and the hand in play kept its wall. */
export function expectSameHands({ gameId, seats }, { hands }) {
  const earlier = fixture.oldJson(`/api/games/${gameId}`).hands;
  expectKept(earlier, hands.slice(0, earlier.length));
  const { handNumber, commitment } = seats[0].table.game;
  expect(hands[handNumber - 1].wall.commitment).toBe(commitment);
}

export async function auditedWalls() {
  const { shuffles } = await api.get("/api/shuffles");
  return shuffles.reduce((total, { series }) => total + series.walls, 0);
}

/** By person's number, from the records alone. Nobody changes chairs in four hands. */
async function scoresAt(tables) {
  const scores = {};
  for (const { gameId, lineup } of tables) {
    for (const [index, { result }] of (await finishedRecord(gameId)).hands.entries()) {
      for (const [player, number] of lineup.entries())
        if (number !== null)
          scores[number] = (scores[number] ?? 0) + result.payments[(player + 4 - index) % 4];
    }
  }
  return scores;
}

/** The event reaches this status, with standings that add up all its records. */
export async function expectRoundOver(path, status) {
  await soon(async () => (await api.get(path)).status).toBe(status);
  const scores = await scoresAt((await api.get(path)).played.flatMap(({ tables }) => tables));
  await soon(async () =>
    Object.fromEntries((await api.get(path)).standings.map(({ number, score }) => [number, score])),
  ).toEqual(scores);
}
