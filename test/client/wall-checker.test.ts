// The browser's guards against a server that fishes for a second wall.
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { WallChecker } from "../../client/net/wall-checker.ts";
import { saveToken } from "../../client/storage/saved.ts";
import { replayStates } from "../../shared/game/recording.ts";
import { viewOf } from "../../shared/game/view.ts";
import { playerCommitment } from "../../shared/wall/commitment.ts";
import { hexOf, playedGame, playedHand } from "../support/record.ts";

const GAME = playedGame();
const { shuffle, commitment } = GAME.hands[0].wall;

let served;
beforeEach(() => {
  const stored = new Map();
  vi.stubGlobal("localStorage", { getItem: (key) => stored.get(key), setItem: stored.set.bind(stored) });
  vi.stubGlobal("fetch", async () => Response.json(served));
  saveToken("room", "token");
});
afterEach(() => vi.unstubAllGlobals());

/** A page, freshly loaded, in East's seat. */
function page() {
  const tab = { checks: {} };
  const checker = new WallChecker("room", (checks) => Object.assign(tab, { checks }));
  const see = ({ own, ...game } = {}) => {
    const shown = { id: GAME.id, handNumber: 1, shuffle, commitment, commitments: [], ...game };
    checker.see({ game: shown, settings: { flowers: true }, players: [{ own }] }, 0);
  };
  const findings = (key) => vi.waitUntil(() => tab.checks[key], 60_000);
  return { checker, see, findings };
}

const listOf = (own, south = "") => ({ commitments: [own.commitment, south, "", ""] });

/** Commits, reveals, and gives the hand that an honest server would then deal. */
function contribute({ checker, see }) {
  see();
  const own = checker.commit();
  see(listOf(own));
  const { value } = checker.reveal();
  const contributions = [{ commitment: own.commitment, value }, {}, {}, {}];
  return { own, value, hand: playedHand(GAME, 1, { contributions }) };
}

function watch({ see }, own, hand) {
  for (const view of replayStates(GAME.rules, hand).map((state) => viewOf(state, 0)))
    see({ ...listOf(own), hand: view, own: view.own });
}

test("an honest hand is checked unasked, and nothing is found", async () => {
  const tab = page();
  const { own, value, hand } = contribute(tab);
  expect(own.commitment).toBe(playerCommitment({ game: GAME.id, hand: 1 }, 0, value));
  served = { ...GAME, hands: [hand] };
  watch(tab, own, hand);
  expect(await tab.findings(1)).toEqual([]);
});

test("asked twice, even after a reload, it commits to the same value", () => {
  const [tab, reloaded] = [page(), page()];
  tab.see();
  const own = tab.checker.commit();
  reloaded.see();
  expect([tab.checker.commit(), reloaded.checker.commit()]).toEqual([own, own]);
});

test("it reveals nothing before the list is closed, or for a list without its commitment", () => {
  const { checker, see } = page();
  see();
  checker.commit();
  expect(checker.reveal()).toBeUndefined();
  see(listOf({ commitment: hexOf("another") }));
  expect(checker.reveal()).toBeUndefined();
});

test("it takes no part in a second round, even after a reload", () => {
  const [tab, reloaded] = [page(), page()];
  const { own } = contribute(tab);
  for (const { checker, see } of [tab, reloaded]) {
    see();
    expect(checker.commit()).toBeUndefined();
    see(listOf(own));
    expect(checker.reveal()).toBeUndefined();
  }
});

test("it answers no more once the server has changed its commitment, or the list", () => {
  const { checker, see } = page();
  see();
  see({ commitment: hexOf("another") });
  expect(checker.commit()).toBeUndefined();

  see({ handNumber: 2, commitment });
  const own = checker.commit();
  see({ handNumber: 2, ...listOf(own) });
  see({ handNumber: 2, ...listOf(own, hexOf("south")) });
  expect(checker.reveal()).toBeUndefined();
});

test("a record with a fifth contribution fails, and the next game does not wipe that out", async () => {
  const tab = page();
  const { own, hand } = contribute(tab);
  const contributions = [...hand.wall.contributions, { value: hexOf("fifth") }];
  served = { ...GAME, hands: [{ ...hand, wall: { ...hand.wall, contributions } }] };
  watch(tab, own, hand);
  const failure = await tab.findings(1);
  expect(failure).toMatchObject([{ check: "sequence", detail: expect.stringContaining("contributions") }]);
  served = GAME;
  tab.see({ id: "rematch" });
  expect(await tab.findings(0)).toEqual(failure);
});

test.each([
  ["finished", []],
  ["abandoned", ["promise"]],
])("a new game in the room, after one that is %s, gives %j even after a reload", async (status, checks) => {
  page().see();
  served = { ...GAME, status };
  const reloaded = page();
  reloaded.see({ id: "another" });
  expect((await reloaded.findings(0)).map(({ check }) => check)).toEqual(checks);
});
