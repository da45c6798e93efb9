// The browser's guards against a server that fishes for a second wall.
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { WallChecker } from "../../client/net/wall-checker.ts";
import { saveToken } from "../../client/storage/saved.ts";
import { checkRecord } from "../../shared/checker/check-record.ts";
import { parseReceipt } from "../../shared/checker/receipt.ts";
import { replayStates } from "../../shared/game/recording.ts";
import { viewOf } from "../../shared/game/view.ts";
import { tablePromise } from "../../shared/proof/promise.ts";
import { leafOf } from "../../shared/proof/wall-log.ts";
import { playerCommitment } from "../../shared/wall/commitment.ts";
import { mockLog } from "../support/mock-log.ts";
import { hexOf, playedGame, playedHand, SIGNER, signed } from "../support/record.ts";

const GAME = playedGame();
const { shuffle, commitment } = GAME.hands[0].wall;

const FAILING = { code: "internal" };

let served;
beforeEach(() => {
  const stored = new Map();
  vi.stubGlobal("localStorage", { getItem: (key) => stored.get(key), setItem: stored.set.bind(stored) });
  vi.useFakeTimers();
  vi.stubGlobal("document", { hidden: false });
  vi.stubGlobal("fetch", async (url) => ({
    ok: served !== FAILING,
    json: async () =>
      url.includes("/log") ? mockLog(served.hands.map(({ wall }) => leafOf(wall)))(url) : served,
  }));
  saveToken("room", "token");
});
afterEach(() => vi.useRealTimers().unstubAllGlobals());

/** A page, freshly loaded, in East's seat. */
function page() {
  const tab = {};
  const checker = new WallChecker("room", (proof) => Object.assign(tab, proof));
  const see = ({ own, ...game } = {}) => {
    const shown = { id: GAME.id, handNumber: 1, shuffle, commitment, commitments: [], ...game };
    checker.see({ game: shown, settings: { flowers: true }, players: [{ own }] }, 0);
  };
  const settled = async () => {
    await vi.advanceTimersByTimeAsync(0);
    return tab;
  };
  return { checker, see, settled };
}

function listOf(own, south = "", hand = 1) {
  const commitments = [own.commitment, south, "", ""];
  const { signature } = SIGNER.sign(
    "promise",
    tablePromise({ game: GAME.id, hand, shuffle }, commitment, commitments),
  );
  return { commitments, promise: signature };
}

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

test("an honest hand is checked unasked, and proved, and its receipt holds no token", async () => {
  const tab = page();
  const { own, value, hand } = contribute(tab);
  expect(own.commitment).toBe(playerCommitment({ game: GAME.id, hand: 1 }, 0, value));
  served = signed({ ...GAME, hands: [hand] });
  watch(tab, own, served.hands[0]);
  expect(await tab.settled()).toMatchObject({ findings: [], hands: [{ grades: ["proved"] }], logged: [1] });
  const file = JSON.stringify(tab.checker.receipt());
  expect(file).not.toMatch(/token|room/);
  expect(checkRecord(served, { receipt: parseReceipt(JSON.parse(file)) }).hands[0].grades).toEqual([
    "proved",
  ]);
});

test("a hand that has ended fails if the record lacks it, and a second commitment fails at once", async () => {
  const tab = page();
  const { own, hand } = contribute(tab);
  served = signed({ ...GAME, status: "playing", hands: [] });
  watch(tab, own, hand);
  tab.see({ commitment: hexOf("another") });
  expect((await tab.settled()).findings.map(({ reason }) => reason)).toEqual([
    "table-went-back",
    "two-promises",
    "promised-hand-dropped",
  ]);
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
  served = GAME;
  const { checker, see } = page();
  see();
  see({ commitment: hexOf("another") });
  expect(checker.commit()).toBeUndefined();

  see({ handNumber: 2, commitment });
  const own = checker.commit();
  see({ handNumber: 2, ...listOf(own, "", 2) });
  see({ handNumber: 2, ...listOf(own, hexOf("south"), 2) });
  expect(checker.reveal()).toBeUndefined();
});

test("a record with a fifth contribution fails, and the next game does not wipe that out", async () => {
  const tab = page();
  const { own, hand } = contribute(tab);
  const contributions = [...hand.wall.contributions, { value: hexOf("fifth") }];
  served = { ...GAME, hands: [{ ...hand, wall: { ...hand.wall, contributions } }] };
  watch(tab, own, hand);
  const failure = (await tab.settled()).findings;
  expect(failure).toMatchObject([{ check: "sequence", detail: expect.stringContaining("contributions") }]);
  served = signed({ ...GAME, hands: [hand] });
  tab.see({ id: "rematch" });
  expect((await tab.settled()).findings).toEqual(failure);
});

test.each([
  ["finished", []],
  ["abandoned", ["promise"]],
])("a new game in the room, after one that is %s, gives %j even after a reload", async (status, checks) => {
  page().see();
  served = { ...GAME, status };
  const reloaded = page();
  reloaded.see({ id: "another" });
  expect((await reloaded.settled()).findings.map(({ check }) => check)).toEqual(checks);
});

test("a game is not taken for finished on the server's bare word", async () => {
  const tab = page();
  contribute(tab);
  served = { status: "finished" };
  tab.see({ id: "another" });
  expect((await tab.settled()).findings[0]).toMatchObject({ reason: "game-dropped" });
});

test("nor is it forgotten while the server gives no record of it, over more games and a reload", async () => {
  const tab = page();
  const { hand } = contribute(tab);
  served = FAILING;
  tab.see({ id: "second" });
  const reloaded = page();
  reloaded.see({ id: "second" });
  await vi.advanceTimersByTimeAsync(20_000);
  expect((await reloaded.settled()).findings).toMatchObject([{ reason: "earlier-record-overdue" }]);
  served = signed({ ...GAME, hands: [hand] });
  await vi.advanceTimersByTimeAsync(2000);
  expect((await reloaded.settled()).findings).toEqual([]);
});

test("a record that never comes earns a warning, and a hand number from the future stops no check", async () => {
  const tab = page();
  const { own, hand } = contribute(tab);
  served = FAILING;
  tab.see({ handNumber: 16 });
  watch(tab, own, hand);
  await vi.advanceTimersByTimeAsync(20_000);
  expect((await tab.settled()).findings.at(-1)).toMatchObject({ reason: "record-overdue" });
  served = signed({ ...GAME, status: "playing", hands: [hand] });
  await vi.advanceTimersByTimeAsync(2000);
  const { findings, hands } = await tab.settled();
  expect([new Set(findings.map(({ check }) => check)), hands.length]).toEqual([new Set(["went-back"]), 1]);
});

test.each([
  ["its end", Number.POSITIVE_INFINITY],
  ["its middle", 12],
])(
  "a table that goes back from %s fails the hand at once, after a reload, and for a referee",
  async (_, seenUpTo) => {
    const tab = page();
    const { own, hand } = contribute(tab);
    served = signed({ ...GAME, hands: [hand] });
    const views = replayStates(GAME.rules, hand).map((state) => viewOf(state, 0));
    const show = ({ see }, view) => see({ ...listOf(own), hand: view, own: view.own });
    for (const view of views.slice(0, seenUpTo)) show(tab, view);
    expect((await tab.settled()).findings ?? []).toEqual([]);

    const wentBack = [{ hand: 1, check: "went-back" }];
    show(tab, views[0]);
    expect(await tab.settled()).toMatchObject({ findings: wentBack, logged: [] });
    watch(tab, own, hand);
    const reloaded = page();
    show(reloaded, views.at(-1));
    expect((await reloaded.settled()).findings).toMatchObject(wentBack);
    expect(checkRecord(served, { receipt: reloaded.checker.receipt() }).findings).toMatchObject(wentBack);
  },
);

test("a page that opens on an earlier moment than the browser saw says so, and one that only lags does not", async () => {
  const [tab, lagging, opened] = [page(), page(), page()];
  const { own, hand } = contribute(tab);
  served = signed({ ...GAME, hands: [hand] });
  lagging.see(listOf(own));
  watch(tab, own, hand);
  watch(lagging, own, hand);
  expect((await lagging.settled()).findings).toEqual([]);
  opened.see(listOf(own));
  expect((await opened.settled()).findings).toMatchObject([{ check: "went-back" }]);
});
