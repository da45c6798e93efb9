// Each test has a room, an event or a person of its own, so they share one server.
import { describe, expect, test } from "vitest";
import { checkRecord, greedy } from "xipai";
import { parseReceipt } from "../../shared/checker/receipt.ts";
import { deskOf, succeeded } from "../support/club.ts";
import { clientAt, personAt } from "../support/people.ts";
import { SECOND } from "./fixture.ts";
import {
  api,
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

const { closedRoom, club, events, oldJson, people, read, rooms, sealedRecords } = SECOND;
const { fingerprint } = oldJson("/api/server");

shareServer(SECOND);

const as = (person) => clientAt(release.server.url, person);

/** It is signed with the old key, and its walls are in the public log. */
async function signedRecord(id, receipt) {
  const record = await finishedRecord(id);
  expect([record.rulesVersion, checkRecord(record, { fingerprint, receipt }).findings]).toEqual([2, []]);
  await soon(async () =>
    (await api.get("/api/log/leaves")).leaves.map(({ commitment }) => commitment),
  ).toEqual(expect.arrayContaining(record.hands.map(({ wall }) => wall.commitment)));
  return record;
}

describe("a room", () => {
  test("stopped in mid-hand plays on to a record that fits an old receipt, and adds to the old ratings", async () => {
    const room = rooms.midHand;
    await playOut(await returnTo(room));
    expectSameHands(room, await signedRecord(room.gameId, parseReceipt(read("receipts.json").midHand)));
    const ratedGames = ({ people: rows }) => rows.find(({ id }) => id === people.ann.id).games;
    await soon(async () => ratedGames(await api.get("/api/ratings"))).toBe(
      ratedGames(oldJson("/api/ratings")) + 1,
    );
  });

  test.each([
    ["between hands, with a shuffle from the last hand,", rooms.betweenHands],
    ["between commit and reveal", rooms.beforeDeal],
  ])("stopped %s plays on to a record that verifies", async (_, room) => {
    await playOut(await returnTo(room));
    expectSameHands(room, await signedRecord(room.gameId));
  });

  test("that was waiting goes on with its chat, and starts for its old host", async () => {
    const { roomId } = rooms.waiting;
    const [host, guest] = await returnTo(rooms.waiting);
    const path = `/rooms/${roomId}/chat`;
    succeeded(await as(people.renamed).post(path, { text: "Back again" }));
    const old = oldJson(`/api${path}`).lines;
    expectKept([...old, { author: old[0].author, text: "Back again" }], (await as().get(path)).lines);
    host.send("add-bot", { player: 1 });
    host.send("start");
    await playOut([host, guest]);
    const { hands } = await signedRecord(host.table.game.id);
    expect(hands[0].wall.shuffle).toMatchObject({ mode: "wash", strokes: 40 });
  });

  test("that had finished plays a rematch", async () => {
    const [player] = await returnTo(rooms.finished);
    player.send("ready", { ready: true });
    await player.until(() => player.table.game.id !== rooms.finished.gameId);
    await playOut([player]);
    await signedRecord(player.table.game.id);
  });

  test("that the operator closed still says so", async () => {
    await expect(join(closedRoom)).rejects.toThrow("operator");
  });
});

describe("an event", () => {
  const organiser = (event) => deskOf(as(people.organiser), event.eventId);

  test("that was drawn is seated as drawn, by the club's other organiser", async () => {
    const { path } = organiser(events.drawn);
    const { seating } = oldJson(`/api${path}/desk`, people.organiser.key);
    const { played } = succeeded(await as(people.renamed).post(`${path}/rounds`, { round: 1 }));
    expect(played[0].tables.map(({ lineup }) => lineup)).toEqual(seating.tables.map(({ lineup }) => lineup));
  });

  test("between commit and reveal deals the board that was promised, with everyone's value", async () => {
    const { eventId, hostToken, tokens, lastValue } = events.betweenCommitAndReveal;
    const path = `/api/events/${eventId}`;
    await api.post(`${path}/reveal`, { token: tokens[2], round: 2, value: lastValue });
    const { tables } = (await api.post(`${path}/rounds`, { token: hostToken, round: 2 })).played[1];
    const players = [];
    for (const { roomId, lineup } of tables)
      for (const number of lineup) if (number !== null) players.push(await join(roomId, tokens[number]));
    await playOut(players);
    await expectRoundOver(path, "finished");
    const [{ commitment, signature }] = oldJson(path).ceremony.promises;
    for (const { gameId } of tables) {
      const [{ wall, promise }] = (await signedRecord(gameId)).hands;
      expect([wall.commitment, promise]).toEqual([commitment, signature]);
      expect(wall.board.values).toHaveLength(2 * tokens.length);
    }
  });

  test("in mid-round unseals its boards as they were played", async () => {
    const [sealed] = sealedRecords;
    await playOut(await returnTo(rooms.duplicateTable));
    await expectRoundOver(`/api/events/${events.sealed.eventId}`, "finished");
    expectKept(sealed, await signedRecord(sealed.id));
    expectSameHands(rooms.duplicateTable, await signedRecord(rooms.duplicateTable.gameId));
  });

  test("at the referee's desk seats the substitute who was due, and ends in its season", async () => {
    const [room, desk] = [rooms.nightTable, organiser(events.midRound)];
    const players = await returnTo(room);
    const [call] = oldJson(`/api${desk.path}`, people.organiser.key).calls;
    expect((await desk.act({ type: "answer", call: call.id })).calls).toEqual([]);
    await desk.act({ type: "result", round: 1, table: 1, scores: [24, -8, -8, -8] });

    const stop = ({ table }) => table.game.hand?.result;
    await Promise.all(players.map((player) => player.play({ choose: greedy, stop })));
    await soon(() => players[0].table.players[3].name).toBe("Pat");
    await desk.act({ type: "last-hand", round: 1 });
    await playOut([...players.slice(0, 3), await join(room.roomId, events.midRound.tokens[4])]);
    const record = await api.get(`/api/games/${room.gameId}`);
    expect([record.hands.length, checkRecord(record, { fingerprint }).findings]).toEqual([2, []]);
    expectSameHands(room, record);
    await soon(async () => (await api.get(`/api/seasons/${club.seasons[0]}`)).nights).toContainEqual(
      expect.objectContaining({ title: "Night 4", status: "finished", players: 9 }),
    );
  });
});

describe("a person", () => {
  test("signs in with their recovery code, but with none that was replaced, expired or erased", async () => {
    const { id, recoveryCode, replacedCode, expiredLink } = people.ann;
    const signedIn = await as().post("/sign-in", { code: recoveryCode });
    expect((await as(signedIn).get("/me")).id).toBe(id);
    for (const code of [replacedCode, expiredLink, people.erased.recoveryCode])
      expect(await as().post("/sign-in", { code })).toMatchObject({ reason: "unknown-code" });
  });

  test("who is new may open a room once the old invite has made them a member", async () => {
    const person = await personAt(release.server.url, "Newcomer");
    expect(await person.post("/rooms")).toMatchObject({ reason: "members-only" });
    succeeded(await person.post(`/invites/${club.invite}`));
    succeeded(await person.post("/rooms"));
  });

  test("who was banned is let back in by the old operator", async () => {
    const banned = as(people.banned);
    expect(await banned.get("/me")).toMatchObject({ reason: "banned" });
    succeeded(await as(people.operator).send("DELETE", `/operator${banned.path}/ban`));
    expect((await banned.get("/me")).id).toBe(banned.id);
  });

  test("is erased from their old games, which still verify", async () => {
    const person = as(people.member);
    succeeded(await person.send("DELETE", person.path));
    const record = await signedRecord(SECOND.games.wash);
    expect(JSON.stringify(record)).not.toContain("Rex");
    expect(record.players.map(({ name }) => name)).toEqual(["Ann", "[erased]", "[erased]", "Aster"]);
  });
});
