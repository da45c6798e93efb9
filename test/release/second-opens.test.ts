// Nothing here changes what the second release stored, so the tests share one server.
import { writeFileSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { checkRecord } from "xipai";
import { runCommand } from "../support/command.ts";
import { withDatabase } from "../support/operator.ts";
import { SECOND } from "./fixture.ts";
import { api, expectKept, release, shareServer, soon } from "./play.ts";
import { expectReleaseAnswers } from "./support.ts";

const { answers, downloads, events, oldJson, people, read, rooms } = SECOND;
const { fingerprint, publicKey } = oldJson("/api/server");

shareServer(SECOND);

function fileWith(json) {
  const path = `${release.env.XIPAI_DATA}/saved.json`;
  writeFileSync(path, JSON.stringify(json));
  return path;
}

async function findingsOf(args, input) {
  const { stdout, stderr } = await runCommand([...args, "--key", fingerprint, "--json"], input);
  expect(stdout, stderr).not.toBe("");
  const { ok, findings = [] } = JSON.parse(stdout);
  return { ok, findings };
}

const CLEAN = { ok: true, findings: [] };

test("the second release's data gives every answer that it gave, to guests and to each key", async () => {
  expect(answers).toHaveLength(256);
  await expectReleaseAnswers(release.server.url, SECOND);
});

test("every record that was downloaded from it verifies under its key", () => {
  expect(downloads).toHaveLength(19);
  for (const record of downloads.map((download) => JSON.parse(download))) {
    const { findings, signedBy } = checkRecord(record, { fingerprint });
    expect({ findings, signedBy }, record.id).toEqual({ findings: [], signedBy: publicKey });
  }
});

test("a receipt holds against the record as it is served now, after erasures and renamings", async () => {
  const { rated, wash, duplicateTable1 } = read("receipts.json");
  const verify = async (receipt) =>
    findingsOf(["verify", "-", "--receipt", fileWith(receipt)], await api.text(`/api/games/${receipt.game}`));
  for (const receipt of [rated, wash, duplicateTable1]) expect(await verify(receipt)).toEqual(CLEAN);
  wash.hands[0].sightings = wash.hands[1].sightings;
  expect(await verify(wash)).toMatchObject({ ok: false });
});

test("the public log extends each old checkpoint", async () => {
  const audit = (checkpoint) =>
    findingsOf(["audit", release.server.url, "--checkpoint", fileWith(checkpoint)]);
  for (const checkpoint of read("checkpoints.json")) expect(await audit(checkpoint)).toEqual(CLEAN);
});

test("a browser keeps its person, settings and seats, and finds all that it saw in the records and the log", async () => {
  const stored = new Map(Object.entries(read("browser.json")));
  const fetchUrl = fetch;
  onTestFinished(() => void vi.unstubAllGlobals());
  vi.stubGlobal("localStorage", { getItem: stored.get.bind(stored), setItem: stored.set.bind(stored) });
  vi.stubGlobal("fetch", (path, options) => fetchUrl(new URL(path, release.server.url), options));
  vi.stubGlobal("document", { hidden: false });
  vi.stubGlobal("addEventListener", () => {});
  const { request } = await import("../../client/net/api.ts");
  const { GameChecker } = await import("../../client/net/game-checker.ts");
  const { knownServer } = await import("../../client/storage/known-server.ts");
  const { preferences } = await import("../../client/storage/preferences.ts");
  const { savedEvent, savedGames, savedRounds, savedSeat } = await import("../../client/storage/saved.ts");
  const { SeenHands } = await import("../../client/storage/seen-hands.ts");

  expect((await request("/me")).id).toBe(people.ann.id);
  expect(preferences()).toMatchObject({ labels: true, sound: false, bot: "lookahead", theme: "dark" });
  expect(savedSeat(rooms.midHand.roomId).token).toBe(rooms.midHand.seats[0].token);
  const { eventId, tokens } = events.betweenCommitAndReveal;
  expect(savedEvent(eventId).entered.token).toBe(tokens[0]);
  expectKept(savedRounds(eventId)[2].promises, (await request(`/events/${eventId}`)).ceremony.promises);

  expect(savedGames()).toHaveLength(6);
  for (const id of savedGames()) {
    let proof;
    const checker = new GameChecker(new SeenHands(id), (latest) => {
      proof = latest;
    });
    const { hands } = checker.take(await api.get(`/api/games/${id}`));
    await soon(() => proof.logged.length).toBe(hands.length);
    expect(proof.findings, id).toEqual([]);
    expect(proof.hands.map(({ grades }) => grades)).toEqual(hands.map(() => ["proved"]));
  }
  const { key, keyChange, logChange, checkpoint } = knownServer();
  expect([key, keyChange, logChange]).toEqual([publicKey, undefined, undefined]);
  expectKept(oldJson("/api/log").checkpoint, checkpoint);
});

test("`rebuild` derives the same answers, ratings and profiles among them", async () => {
  const { server, env } = release;
  expect(await server.stop()).toBe(0);
  await withDatabase(server.options, async (db) => {
    for (const table of ["ratings", "person_totals", "person_games", "shuffle_totals", "event_payments"])
      await db.deleteFrom(table).execute();
  });
  const { status, stderr } = await runCommand(["rebuild"], "", env);
  expect(status, stderr).toBe(0);
  await server.restart();
  // A game's record and audit are read from its hands, and would take most of the time.
  const isDerived = ({ path }) => !/^\/api\/games\/\w+(\/audit|\/walls.csv|\/hands.txt)?$/.test(path);
  await expectReleaseAnswers(server.url, { answers: answers.filter(isDerived) });
});
