// The checks are in frozen/tour.js, which throws at the first that fails.
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { serve } from "../support/cli.ts";
import {
  beCareless,
  browse,
  holdAnEvent,
  meetStrangers,
  playAgainstBots,
  playWithFriends,
} from "./frozen/tour.js";
import { restoreRelease, serveRelease } from "./support.ts";

let release;
beforeAll(async () => {
  release = await serveRelease();
});
afterAll(() => release?.close());

test.each([
  ["browses games, shuffles and tournaments", browse],
  ["finds a quick match, and leaves it", meetStrangers],
  ["plays a game with a friend", playWithFriends],
  ["plays against bots", playAgainstBots],
  ["holds an event", holdAnEvent],
])("the release's client %s", async (_, visit) => {
  await visit(release.server.url);
  expect(release.server.log).toBe("");
});

test("xipai serve deals to a silent client of the release, and closes its sockets with the old codes", async () => {
  const { env, remove } = await restoreRelease();
  const server = await serve(env.XIPAI_DATA, [], { DATABASE_URL: env.DATABASE_URL });
  onTestFinished(() => server.stop().finally(remove));
  await beCareless(server.url, async () => expect(await server.stop()).toBe(0));
});
