// Each test has a room or an event of its own, so they share one server.
import { describe, expect, test } from "vitest";
import { greedy } from "xipai";
import { runCommand } from "../support/command.ts";
import { personAt } from "../support/people.ts";
import { events, FIRST, oldJson, rooms, sealedRecords } from "./fixture.ts";
import {
  api,
  auditedWalls,
  expectKept,
  expectRoundOver,
  expectSameHands,
  finishedRecord,
  join,
  playOut,
  release,
  returnTo,
  shareServer,
  soon,
} from "./play.ts";

shareServer(FIRST);

/** The hand in play also kept its actions, and nothing is said of who made the old ones. */
function expectContinued(room, { hands }) {
  expectSameHands(room, { hands });
  const { gameId, seats, actions } = room;
  const earlier = oldJson(`/api/games/${gameId}`).hands;
  for (const { by } of hands.slice(0, earlier.length)) expect(by).toBeUndefined();
  if (!actions) return;
  const hand = hands[seats[0].table.game.handNumber - 1];
  expect(hand.actions.slice(0, actions.length)).toEqual(actions);
  expect(hand.by.slice(0, actions.length)).toEqual(actions.map(() => "unknown"));
  expect(hand.by.slice(actions.length)).not.toContain("unknown");
}

// First, so that the others show that a claimed token still works.
test("a person claims the games of an old seat and an old entry", async () => {
  const person = await personAt(release.server.url, "Ann");
  const { roomId, gameId, seats } = rooms.betweenHands;
  const { eventId, tokens } = events.ordinary;
  const { played } = await api.get(`/api/events/${eventId}`);
  const own = played.flatMap(({ tables }) => tables).filter(({ lineup }) => lineup.includes(0));
  const ids = [...own.map((table) => table.gameId), gameId].sort();
  const claims = { seats: [{ roomId, token: seats[0].token }], events: [{ eventId, token: tokens[0] }] };
  expect((await person.post(`${person.path}/claims`, claims)).games.sort()).toEqual(ids);
  const hands = ids.flatMap((id) => oldJson(`/api/games/${id}`).hands);
  expect(await person.get(person.path)).toMatchObject({ games: 3, hands: hands.length });
});

describe("a room", () => {
  test.each([
    ["in mid-hand", rooms.midHand, 2],
    ["between hands", rooms.betweenHands, 1],
    ["between commit and reveal", rooms.beforeDeal, 1],
  ])("stopped %s plays on to a record that verifies", async (_, room, handsLeft) => {
    const walls = await auditedWalls();
    await playOut(await returnTo(room));
    const record = await finishedRecord(room.gameId);
    expectContinued(room, record);
    expect((await runCommand(["verify", "-"], JSON.stringify(record))).status).toBe(0);
    await soon(auditedWalls).toBe(walls + handsLeft);
  });

  test("that was waiting seats a newcomer, and starts for its old host", async () => {
    const walls = await auditedWalls();
    const [host, guest] = await returnTo(rooms.waiting);
    const newcomer = await join(rooms.waiting.roomId);
    newcomer.send("sit", { name: "Newcomer" });
    newcomer.send("ready", { ready: true });
    await host.until(() => host.table.players[3].ready);
    host.send("start");
    await playOut([host, guest, newcomer]);
    const { players, hands } = await finishedRecord(host.table.game.id);
    expect(players.map(({ name, bot }) => bot ?? name)).toEqual(["Wen", "Xia", "greedy", "Newcomer"]);
    expect(hands[0].wall.shuffle).toMatchObject({ mode: "hand-cut", cut: 11, passes: 30 });
    await soon(auditedWalls).toBe(walls + 1);
  });

  test("that had finished plays a rematch, and keeps its first game", async () => {
    const walls = await auditedWalls();
    const { gameId } = rooms.finished;
    const players = await returnTo(rooms.finished);
    for (const player of players) player.send("ready", { ready: true });
    await Promise.all(players.map((player) => player.until(() => player.table.game.id !== gameId)));
    await playOut(players);
    await finishedRecord(players[0].table.game.id);
    expectKept(oldJson(`/api/games/${gameId}`), await api.get(`/api/games/${gameId}`));
    await soon(auditedWalls).toBe(walls + 1);
  });
});

/** Gives the round's tables, and a connection for each person at them. */
async function startRound({ eventId, hostToken, tokens }, round) {
  const path = `/api/events/${eventId}/rounds`;
  await expect(api.post(path, { token: tokens[0], round })).rejects.toMatchObject({ code: "not-host" });
  const { tables } = (await api.post(path, { token: hostToken, round })).played[round - 1];
  const players = [];
  for (const { roomId, lineup } of tables) {
    for (const [place, number] of lineup.entries()) {
      if (number === null) continue;
      players.push(await join(roomId, tokens[number]));
      expect(players.at(-1).player).toBe(place);
    }
  }
  return { tables, players };
}

describe("an event", () => {
  test.each([
    { name: "ordinary", seated: [0, 1, 2, 4, 5, 6], newWalls: 2 },
    { name: "duplicate", seated: [0, 1, 2, 3, 4, 5], newWalls: 1 },
    { name: "unstarted", seated: [0, 1], newWalls: 1 },
  ])("between rounds plays its next with the old tokens: $name", async ({ name, seated, newWalls }) => {
    const walls = await auditedWalls();
    const path = `/api/events/${events[name].eventId}`;
    const old = oldJson(path);
    const { tables, players } = await startRound(events[name], old.played.length + 1);
    const numbers = tables.flatMap(({ lineup }) => lineup).filter((number) => number !== null);
    expect(numbers.sort()).toEqual(seated);
    await playOut(players);
    await expectRoundOver(path, "finished");
    for (const { gameId } of tables) expect((await finishedRecord(gameId)).rulesVersion).toBe(1);
    expectKept(old.played, (await api.get(path)).played.slice(0, -1));
    await soon(auditedWalls).toBe(walls + newWalls);
    if (!old.settings.duplicate) return;
    // The board is the one promised before the upgrade, mixed with the values given then.
    for (const { gameId } of tables) {
      const [{ wall }] = (await finishedRecord(gameId)).hands;
      expect([wall.commitment, wall.board.values.length]).toEqual([old.commitments.at(-1), seated.length]);
    }
  });

  test("in mid-round unseals each board as its last table ends it, and starts the next round", async () => {
    const walls = await auditedWalls();
    const path = `/api/events/${events.midRound.eventId}`;
    const [sealed] = sealedRecords;
    const shownHands = async () => (await api.get(`/api/games/${sealed.id}`)).hands.length;
    await expect(join(rooms.eventTable.roomId)).rejects.toThrow("forbidden");
    const players = await returnTo(rooms.eventTable);
    expect(await shownHands()).toBe(1);

    const stop = ({ table }) => table.game.handNumber === 3;
    await Promise.all(players.map((player) => player.play({ choose: greedy, stop })));
    await soon(shownHands).toBe(2);

    await playOut(players);
    await expectRoundOver(path, "waiting");
    expectKept(sealed, await finishedRecord(sealed.id));
    const record = await finishedRecord(rooms.eventTable.gameId);
    expectContinued(rooms.eventTable, record);
    const wallsOf = ({ hands }) => hands.map(({ wall }) => wall);
    expectKept(wallsOf(sealed), wallsOf(record));
    await soon(auditedWalls).toBe(walls + 3);

    for (const player of (await startRound(events.midRound, 2)).players) {
      await player.until(() => player.table.game?.hand);
      expect(player.table.game.commitment).toBe(oldJson(path).commitments[4]);
    }
  });

  test("that was over starts no other round", async () => {
    const { eventId, hostToken: token } = events.over;
    await expect(api.post(`/api/events/${eventId}/rounds`, { token, round: 2 })).rejects.toMatchObject({
      code: "wrong-phase",
    });
  });
});
