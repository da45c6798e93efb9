// The browser's guards against a server that fishes for a second set of boards.
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { playerCommitment } from "../../shared/wall/commitment.ts";

const CEREMONY = { round: 1, event: "digest", board: 1 };

let posts;
beforeEach(() => {
  const stored = new Map([
    ["xipai.events", JSON.stringify([{ id: "night", entered: { number: 1, token: "t" } }])],
  ]);
  posts = [];
  vi.stubGlobal("localStorage", { getItem: (key) => stored.get(key), setItem: stored.set.bind(stored) });
  vi.stubGlobal("fetch", async (url, { body }) => {
    posts.push({ step: url.split("/").at(-1), ...JSON.parse(body) });
    return Response.json({});
  });
});
afterEach(() => vi.unstubAllGlobals());

/** A page, freshly loaded. It takes the event's ceremony as each report has it. */
async function page() {
  vi.resetModules();
  const { contributeToRound } = await import("../../client/net/round-value.ts");
  const event = { id: "night", settings: { duplicate: true }, rounds: 1, played: [], people: [{}, {}] };
  return (...ceremonies) => {
    for (const ceremony of ceremonies) contributeToRound({ ...event, ceremony });
    return posts.splice(0);
  };
}
const savedRounds = () => JSON.parse(localStorage.getItem("xipai.rounds"));

test("it attends, commits and reveals, each once, and with one value through a reload", async () => {
  const [attend, commit, ...more] = (await page())(undefined, undefined, CEREMONY, CEREMONY);
  const closed = { ...CEREMONY, promises: ["first"] };
  const [again, reveal, ...others] = (await page())(CEREMONY, closed, closed);
  expect([attend.step, more, again, others]).toEqual(["attend", [], commit, []]);
  expect(commit.commitment).toBe(playerCommitment({ game: "digest", hand: 1 }, 1, reveal.value));
});

test("it takes no part in a second ceremony, and keeps the promises of the first", async () => {
  (await page())(CEREMONY, { ...CEREMONY, promises: ["first"] });
  const see = await page();
  expect(see(CEREMONY)).toEqual([]);
  see({ ...CEREMONY, promises: ["second"] });
  expect(savedRounds()).toMatchObject([{ promises: ["first"] }]);
});

test("it reveals nothing if it came after the list was closed", async () => {
  expect((await page())({ ...CEREMONY, promises: ["first"] })).toEqual([]);
});
