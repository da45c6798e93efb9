import { afterAll, beforeAll, expect, test } from "vitest";
import { checkRecord, isFailure, parseRecord, verifyGame } from "xipai";
import { xipaiAsync } from "../support/cli.ts";
import { jsonChanges } from "./compare.ts";
import { downloads, tournaments } from "./fixture.ts";
import { httpClient } from "./frozen/client.js";
import { expectReleaseAnswers, serveRelease } from "./support.ts";

let release;
beforeAll(async () => {
  release = await serveRelease();
});
afterAll(() => release?.close());

test("the release's data gives every answer that it gave, at the first start and at the next", async () => {
  const { server } = release;
  await expectReleaseAnswers(server.url);
  expect(await server.stop()).toBe(0);
  await server.restart();
  await expectReleaseAnswers(server.url);
  expect(server.log).toBe("");
});

test("each old game still verifies as it is served now", async () => {
  for (const { id } of downloads.map((download) => JSON.parse(download))) {
    const record = parseRecord(await httpClient(release.server.url).get(`/api/games/${id}`));
    expect(verifyGame(record).filter(isFailure), id).toEqual([]);
  }
});

test("each is signed, says that its promises were not, and has its walls in the public log, once each", async () => {
  const api = httpClient(release.server.url);
  const { fingerprint } = await api.get("/api/server");
  await api.get("/api/log");
  const logged = (await api.get("/api/log/leaves")).leaves.map(({ commitment }) => commitment);
  for (const old of downloads.map((download) => JSON.parse(download))) {
    const { findings, hands } = checkRecord(await api.get(`/api/games/${old.id}`), { fingerprint });
    expect([findings.filter(isFailure), hands.map(({ grades }) => grades.at(-1))], old.id).toEqual([
      [],
      old.hands.map(() => "promise-unsigned"),
    ]);
  }
  const revealed = downloads.flatMap((download) =>
    JSON.parse(download).hands.map(({ wall }) => wall.commitment),
  );
  expect(logged.toSorted()).toEqual([...new Set(revealed)].sort());
});

test("a tournament's command finds its old boards, and prints the same standings", async () => {
  const { args, printed } = tournaments.bots;
  const { status, stdout, stderr } = await xipaiAsync(
    ["tournament", ...args, "--json", "--jobs", "1"],
    release.env,
  );
  expect(status, stderr).toBe(0);
  expect(stderr).toContain("4 of the 4 boards");
  expect(jsonChanges(printed, JSON.parse(stdout))).toEqual([]);
  await expectReleaseAnswers(release.server.url);
});
