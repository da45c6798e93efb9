// A server with the right key that does not keep its word, and a player who makes things up.
import { expect, test } from "vitest";
import { checkRecord } from "../../../shared/checker/check-record.ts";
import { parseReceipt, receiptOf } from "../../../shared/checker/receipt.ts";
import { accountOf } from "../../../shared/proof/earlier-copy.ts";
import { signerOf } from "../../../shared/proof/signature.ts";
import { signRecord } from "../../../shared/proof/signed-record.ts";
import {
  contributionsTo,
  hexOf,
  playedGame,
  playedHand,
  SIGNER,
  signed,
  withOtherDiscard,
  witnessOf,
} from "../../support/record.ts";
import { keyOf } from "../../support/seeded.ts";

const GAME = playedGame({ shuffles: Array(4).fill({ mode: "rng" }) });
const RECORD = signed(GAME);
const SEEN = RECORD.hands.map((hand) => witnessOf(GAME, hand));
const [east, south] = contributionsTo(GAME.id, 2);

/** Through JSON and the schema, as a file goes. */
const receipt = (content) =>
  parseReceipt(JSON.parse(JSON.stringify(receiptOf({ game: GAME.id, hands: SEEN, ...content }))));
const withSecond = (hand) => signed({ ...GAME, hands: GAME.hands.with(1, hand) });
const reasons = (record, receipt) =>
  checkRecord(record, { receipt }).findings.map(({ hand, reason }) => `${hand} ${reason}`);
const grades = (record, receipt) => checkRecord(record, { receipt }).hands.map(({ grades }) => grades.join());

test("a hand is proved only for a receipt whose own value is in its wall", () => {
  expect(grades(RECORD)).toEqual(Array(4).fill("others-values"));
  const hands = [SEEN[0], { ...SEEN[1], value: undefined }, SEEN[3]];
  expect(grades(RECORD, receipt({ hands, record: RECORD }))).toEqual([
    "proved",
    "others-values",
    "others-values",
    "proved",
  ]);
});

test.each([
  ["no value", [{}, {}, {}, {}], "server-alone"],
  ["another's value left out", [east, { commitment: south.commitment }, {}, {}], "left-out"],
  ["its only value left out", [{ commitment: east.commitment }, {}, {}, {}], "server-alone,left-out"],
])("a wall with %s is never proved", (_, contributions, grade) => {
  const record = withSecond(playedHand(GAME, 2, { contributions }));
  expect(grades(record, receipt({ hands: [witnessOf(GAME, record.hands[1])] }))[1]).toBe(grade);
});

test.each([
  ["another seed", { seed: hexOf("other") }, "commitment"],
  ["another list", { contributions: [east, {}, {}, {}] }, "players"],
])("a wall from %s breaks a signed promise, though its record verifies", (_, change, field) => {
  const record = withSecond(playedHand(GAME, 2, change));
  expect(reasons(record)).toEqual([]);
  expect(checkRecord(record, { receipt: receipt() }).findings[0]).toMatchObject({
    hand: 2,
    reason: "other-promise-signed",
    values: { field },
  });
});

test("a promised hand that a finished game lacks fails, and one that a game in play lacks is awaited", () => {
  const short = (status) => signed({ ...GAME, status, hands: GAME.hands.slice(0, 3) });
  expect(reasons(short("time-up"), receipt())).toEqual(["4 promised-hand-dropped"]);
  expect(checkRecord(short("playing"), { receipt: receipt({ record: RECORD }) })).toMatchObject({
    findings: [],
    awaited: [4],
  });
});

test("an earlier signed copy shows a later change, and says what it was", () => {
  const edited = withOtherDiscard(GAME, GAME.hands[1]);
  const index = edited.actions.findIndex((action, at) => action !== GAME.hands[1].actions[at]);
  const [finding, ...others] = checkRecord(withSecond(edited), { receipt: parseReceipt(RECORD) }).findings;
  expect([finding.hand, finding.detail, others]).toEqual([
    2,
    `actions #${index + 1} is "${GAME.hands[1].actions[index]}" in the other signed copy, and "${edited.actions[index]}" here`,
    [],
  ]);
  const unsignedEdit = { ...RECORD, hands: RECORD.hands.with(1, { ...RECORD.hands[1], ...edited }) };
  expect(reasons(unsignedEdit, parseReceipt(RECORD))).toEqual(["2 signed-part-changed", "2 other-than-copy"]);
  const cut = signed({ ...GAME, status: "time-up", hands: GAME.hands.slice(0, 3) });
  expect(reasons(cut, parseReceipt(RECORD))).toEqual(["0 other-than-copy", "4 hand-only-in-copy"]);
  expect(reasons(RECORD, parseReceipt(cut))).toEqual(["0 other-than-copy", "4 hand-not-in-copy"]);
});

test("so does a browser that has kept no copy", () => {
  const hands = [{ ...SEEN[1], discards: undefined, account: accountOf(GAME, GAME.hands[1]) }];
  expect(reasons(RECORD, receipt({ hands }))).toEqual([]);
  expect(reasons(withSecond(withOtherDiscard(GAME, GAME.hands[1])), receipt({ hands }))).toEqual([
    "2 other-than-first-served",
  ]);
});

test("names may be erased, and a game may go on", () => {
  const players = GAME.players.with(0, { name: "Erased" });
  const erased = signed({ ...GAME, players, hands: GAME.hands.map((hand) => ({ ...hand, players })) });
  const hands = SEEN.map((seen, index) => ({ ...seen, account: accountOf(GAME, GAME.hands[index]) }));
  const early = signed({ ...GAME, status: "playing", hands: GAME.hands.slice(0, 1) });
  for (const record of [RECORD, early]) expect(reasons(erased, receipt({ hands, record }))).toEqual([]);
});

test("a receipt insists on the key that signed its promises", () => {
  expect(reasons(signed(GAME, signerOf(keyOf("new key"))), receipt())).toEqual(["0 receipt-under-other-key"]);
  expect(reasons(GAME, receipt())).toEqual(["0 not-signed"]);
});

test.each([
  ["changes a promise", { ...SEEN[1].promise, commitment: hexOf("mine") }, "shown-promise-not-signed"],
  ["moves a promise to another hand", SEEN[0].promise, "promise-of-other-hand"],
])("a player who %s cannot say that the server signed that", (_, promise, reason) => {
  expect(reasons(RECORD, receipt({ hands: [{ ...SEEN[1], promise }] }))).toEqual([`2 ${reason}`]);
});

test("nor one who signs with a key of their own", () => {
  const forger = signerOf(keyOf("a player's key"));
  const { signature: _, ...promised } = SEEN[1].promise;
  const forged = forger.sign("promise", { ...promised, commitment: hexOf("mine") });
  for (const content of [
    { hands: [{ ...SEEN[1], promise: forged }] },
    { hands: [{ ...SEEN[1], otherPromise: forged }] },
    { record: signed({ ...GAME, status: "abandoned" }, forger) },
  ])
    expect(reasons(RECORD, receipt(content))).toEqual(["0 receipt-under-other-key"]);
});

test("a record that leaves out a promise which was signed fails", () => {
  const record = signRecord({ ...GAME, hands: RECORD.hands.with(1, GAME.hands[1]) }, SIGNER);
  expect(reasons(record, receipt())).toEqual(["2 promise-withheld"]);
});

test("a value in a bot's seat is the server's own", () => {
  const players = GAME.players.map(({ name }) => ({ name, bot: "greedy" }));
  expect(grades(withSecond({ ...GAME.hands[1], players }))[1]).toBe("server-alone");
});

test("nor can one who changes the copy", () => {
  expect(reasons(RECORD, receipt({ record: { ...RECORD, status: "abandoned" } }))).toEqual([
    "0 copy-not-signed",
  ]);
});

test.each([
  [{}, "neither a Xipai receipt"],
  [{ ...receiptOf({ game: "game", hands: [] }), version: { valueOf: 1, toString: 1 } }, "version"],
  [GAME, "neither a Xipai receipt"],
  [{ ...receiptOf({ game: "game", hands: [] }), version: 2 }, "newer Xipai"],
  [receiptOf({ game: "game", hands: [{ ...SEEN[0], sightings: [[80, "9z"]] }] }), "sightings"],
  [receiptOf({ game: "game", hands: [{ ...SEEN[0], discards: "7:1:1m" }] }), "discards"],
  [receiptOf({ game: "another", hands: SEEN }), "is for game another"],
])("what is no receipt for this record is refused (%#)", (json, words) => {
  expect(() => checkRecord(RECORD, { receipt: parseReceipt(json) })).toThrow(words);
});
