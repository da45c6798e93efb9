// The browser's guards against a server that fishes for a second set of boards.
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { range } from "../../shared/base/lists.ts";
import { playerCommitment } from "../../shared/wall/commitment.ts";
import { hexOf, SIGNER } from "../support/record.ts";

const COMMITMENTS = range(2).map(hexOf);
const OPEN = { round: 1, event: "digest", board: 1 };
const promiseFor = (hand, more) =>
  SIGNER.sign("promise", { hand, commitment: COMMITMENTS[hand - 1], ...more });
const CLOSED = { ...OPEN, promises: [promiseFor(1)] };

let posts;
let stored;
beforeEach(() => {
  const event = { id: "night", entered: { number: 1, token: "t" }, entry: { commitments: COMMITMENTS } };
  stored = new Map([["xipai.events", JSON.stringify([event])]]);
  posts = [];
  vi.stubGlobal("localStorage", {
    getItem: (key) => stored.get(key),
    setItem: (key, text) => stored.set(key, text),
  });
  vi.stubGlobal("fetch", async (url, { body }) => {
    posts.push({ step: url.split("/").at(-1), ...JSON.parse(body) });
    return Response.json({});
  });
});
afterEach(() => vi.unstubAllGlobals());

/** A page, freshly loaded. It takes the event's ceremony as each report has it, and gives what it then posts. */
async function page() {
  vi.resetModules();
  const { contributeToRound } = await import("../../client/net/round-value.ts");
  const event = { settings: { hands: 1 }, rounds: 12, people: [{}, {}] };
  return (...ceremonies) => {
    for (const ceremony of ceremonies)
      contributeToRound("night", { ...event, played: range((ceremony?.round ?? 1) - 1), ceremony });
    return posts.splice(0);
  };
}
const stepsOf = (posts) => posts.map(({ step }) => step);

test("it attends, commits and reveals, each once, and with one value through a reload", async () => {
  const [attend, commit, ...more] = (await page())(undefined, undefined, OPEN, OPEN);
  const [again, reveal, ...others] = (await page())(OPEN, CLOSED, CLOSED);
  expect([attend.step, more, again, others]).toEqual(["attend", [], commit, []]);
  expect(commit.commitment).toBe(playerCommitment({ game: "digest", hand: 1 }, 1, reveal.value));
});

test("it takes no part in a second ceremony, and keeps the promises of the first", async () => {
  (await page())(OPEN, CLOSED);
  const see = await page();
  expect(see(OPEN)).toEqual([]);
  see({ ...OPEN, promises: [promiseFor(1, { entrants: hexOf("others") })] });
  expect(JSON.parse(stored.get("xipai.rounds.night"))[1].promises).toEqual(CLOSED.promises);
});

test("a board gets no second value under another round's number, and the next board gets its own", async () => {
  const see = await page();
  const [, first] = see(OPEN, CLOSED);
  expect(range(10, 3).flatMap((round) => see({ ...OPEN, round }, { ...CLOSED, round }))).toEqual([]);
  const next = { ...OPEN, round: 2, board: 2 };
  const [, second] = see(next, { ...next, promises: [promiseFor(2)] });
  expect([second.step, second.value === first.value]).toEqual(["reveal", false]);
});

test.each([
  ["no promises", []],
  ["a promise that is not signed", [{ ...promiseFor(1), entrants: hexOf("others") }]],
  ["a promise for another board", [promiseFor(2)]],
  ["a promise of another seed", [promiseFor(1, { commitment: hexOf("better") })]],
])("it reveals nothing for %s", async (_, promises) => {
  expect(stepsOf((await page())(OPEN, { ...OPEN, promises }))).toEqual(["commit"]);
});

test("nor if it came after the list was closed", async () => {
  expect((await page())(CLOSED)).toEqual([]);
});

test("storage that has filled up does not keep it from revealing", async () => {
  const see = await page();
  see(undefined);
  stored.set = () => {
    throw new Error("QuotaExceededError");
  };
  expect(stepsOf(see(OPEN, CLOSED))).toEqual(["commit", "reveal"]);
});
