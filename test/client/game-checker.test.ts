// What a browser makes of the public log, and of the server's key.
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { GameChecker } from "../../client/net/game-checker.ts";
import { acceptChanges, knownServer } from "../../client/storage/known-server.ts";
import { SeenHands } from "../../client/storage/seen-hands.ts";
import { parseReceipt } from "../../shared/checker/receipt.ts";
import { describeResult } from "../../shared/proof/result-text.ts";
import { signerOf } from "../../shared/proof/signature.ts";
import { signRecord } from "../../shared/proof/signed-record.ts";
import { leafOf } from "../../shared/proof/wall-log.ts";
import { mockLog, someLeaves } from "../support/mock-log.ts";
import { playedGame, SIGNER, signed, withOtherDiscard, witnessOf } from "../support/record.ts";
import { keyOf } from "../support/seeded.ts";

const GAME = playedGame();
const RECORD = signed(GAME);
const LEAF = leafOf(RECORD.hands[0].wall);
const OTHERS = someLeaves(6);
const MINUTE = 60_000;

let log;
beforeEach(() => {
  const stored = new Map();
  vi.useFakeTimers();
  vi.stubGlobal("localStorage", { getItem: (key) => stored.get(key), setItem: stored.set.bind(stored) });
  vi.stubGlobal("document", { hidden: false });
  vi.stubGlobal("fetch", async (url) => ({ ok: true, json: async () => log(url) }));
  new SeenHands(GAME.id).keep(witnessOf(GAME, RECORD.hands[0]));
});
afterEach(() => vi.useRealTimers().unstubAllGlobals());

/** A page, freshly loaded, that is served this record and this log. */
async function visit(answers, record = RECORD) {
  log = answers;
  const page = {};
  page.checker = new GameChecker(new SeenHands(GAME.id), (proof) => Object.assign(page, proof));
  onTestFinished(() => page.checker.stop());
  page.checker.take(record);
  await vi.advanceTimersByTimeAsync(0);
  return page;
}

test("a wall is found in the log, and a log that has grown is no change", async () => {
  expect(await visit(mockLog([LEAF]))).toMatchObject({
    findings: [],
    logged: [1],
    hands: [{ grades: ["proved"] }],
  });
  const { checker } = await visit(mockLog([LEAF, ...OTHERS]));
  expect(knownServer()).toEqual({ key: SIGNER.publicKey, checkpoint: expect.objectContaining({ size: 7 }) });
  expect(checker.receipt()).toMatchObject({ record: RECORD, checkpoint: { size: 7 } });
});

test("a log that is behind is no alarm, until it has been for ten minutes, over any number of visits", async () => {
  const behind = mockLog(OTHERS, { catchingUp: true });
  const first = await visit(behind);
  await vi.advanceTimersByTimeAsync(9 * MINUTE);
  expect(first).toMatchObject({ findings: [], logged: [] });
  first.checker.stop();
  await vi.advanceTimersByTimeAsync(MINUTE);
  const second = await visit(behind);
  expect(second).toMatchObject({ findings: [{ check: "log-late" }], hands: [{ grades: ["proved"] }] });
  log = mockLog([...OTHERS, LEAF]);
  await vi.advanceTimersByTimeAsync(MINUTE);
  expect(second).toMatchObject({ findings: [], logged: [1] });
});

test.each([
  ["lacks the wall", mockLog(OTHERS), "wall-not-logged"],
  [
    "has other tiles under its commitment",
    mockLog([{ ...LEAF, tiles: OTHERS[0].tiles }]),
    "other-wall-logged",
  ],
  ["hides a value that was left out", mockLog([{ ...LEAF, used: 3 }]), "other-wall-logged"],
  ["makes no sense", () => ({ checkpoint: 7 }), "log-unreadable"],
])("a log that %s fails the hand, though not at its first answer", async (_, answers, reason) => {
  const page = await visit(answers);
  expect(page.findings).toEqual([]);
  await vi.advanceTimersByTimeAsync(5000);
  expect(page).toMatchObject({ findings: [{ hand: 1, reason }], hands: [{ grades: ["failed"] }] });
});

test.each([
  ["shorter", [LEAF, ...OTHERS.slice(0, 2)]],
  ["as long, but not the same", [LEAF, ...OTHERS.slice(1, 4)]],
  ["longer, and without one of its walls", [LEAF, ...OTHERS.slice(1)]],
])("a log that is %s stands as changed, with the evidence, until that is accepted", async (_, leaves) => {
  await visit(mockLog([LEAF, ...OTHERS.slice(0, 3)]));
  const { checkpoint: was } = knownServer();
  await visit(mockLog(leaves));
  const { checker } = await visit(mockLog(leaves));
  expect(knownServer().logChange).toMatchObject({ was, now: { size: leaves.length } });
  expect(checker.receipt().checkpoint).toEqual(was);
  acceptChanges();
  await visit(mockLog(leaves));
  expect(knownServer().logChange).toBeUndefined();
});

test("a wall that was found is not asked for again, until the log has changed", async () => {
  await visit(mockLog([LEAF]));
  const grown = vi.fn(mockLog([LEAF, ...OTHERS]));
  expect((await visit(grown)).logged).toEqual([1]);
  expect(grown.mock.calls.join()).not.toContain("inclusion");
  const pruned = await visit(mockLog(OTHERS));
  await vi.advanceTimersByTimeAsync(5000);
  expect(pruned).toMatchObject({ logged: [], findings: [{ reason: "wall-not-logged" }] });
});

test("a new key is noticed, and fails a game that the old one promised until it is accepted", async () => {
  await visit(mockLog([LEAF]));
  const signer = signerOf(keyOf("new key"));
  const page = await visit(mockLog([LEAF], { signer }), signed(GAME, signer));
  expect(knownServer().keyChange).toEqual({ was: SIGNER.publicKey, now: signer.publicKey });
  expect(page.findings).toMatchObject([{ reason: "receipt-under-other-key" }]);

  acceptChanges();
  const later = await visit(mockLog([LEAF], { signer }), signRecord(GAME, signer));
  expect(later).toMatchObject({ findings: [], hands: [{ grades: ["promise-unsigned"] }] });
  expect(later.checker.receipt().hands[0].promise.signature.key).toBe(SIGNER.publicKey);
  const edited = signRecord({ ...GAME, hands: [withOtherDiscard(GAME, GAME.hands[0])] }, signer);
  expect((await visit(mockLog([LEAF], { signer }), edited)).hands[0].grades).toEqual(["failed"]);
});

test("once the server changes its account, the receipt keeps the earlier copy, and the failure stays", async () => {
  const page = await visit(mockLog([LEAF]));
  page.checker.take(signed({ ...GAME, hands: [withOtherDiscard(GAME, GAME.hands[0])] }));
  expect(page.checker.receipt().record).toEqual(RECORD);
  page.checker.take(RECORD);
  expect(page.findings.map(({ check }) => check)).toEqual(["discards", "account", "account"]);
});

test("nonsense at the table fails the hand, and leaves a receipt that a referee can read", async () => {
  const witness = witnessOf(GAME, RECORD.hands[0]);
  const otherPromise = { ...witness.promise, signature: { key: "no key", value: "" } };
  new SeenHands(GAME.id).keep({ ...witness, otherPromise, sightings: [[1, "9z"]] });
  const page = await visit(mockLog([LEAF]));
  expect(page.findings).toMatchObject([{ hand: 1, reason: "table-showed-nonsense" }]);
  expect(parseReceipt(page.checker.receipt()).hands).toMatchObject([{ promise: witness.promise }]);
});

test("what a browser of the first release saved is still checked, and makes a receipt", async () => {
  const { promise: _, discards: __, ...witness } = witnessOf(GAME, GAME.hands[0]);
  const saved = { 1: { ...witness, revealed: true, result: describeResult(witness.result) } };
  localStorage.setItem(`xipai.seen.${GAME.id}`, JSON.stringify(saved));
  const page = await visit(mockLog([LEAF]), signRecord(GAME, SIGNER));
  expect(page).toMatchObject({ findings: [], hands: [{ grades: ["promise-unsigned"] }] });
  expect(parseReceipt(page.checker.receipt()).hands).toMatchObject([saved[1]]);
});
