import { afterAll, beforeAll, expect, test } from "vitest";
import { isFailure, parseRecord, verifyGame } from "xipai";
import { xipai } from "../support/cli.ts";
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

test("a tournament's command finds its old boards, and prints the same standings", async () => {
  const { args, printed } = tournaments.bots;
  const { status, stdout, stderr } = xipai(["tournament", ...args, "--json", "--jobs", "1"], "", release.env);
  expect(status, stderr).toBe(0);
  expect(stderr).toContain("4 of the 4 boards");
  expect(jsonChanges(printed, JSON.parse(stdout))).toEqual([]);
  await expectReleaseAnswers(release.server.url);
});
