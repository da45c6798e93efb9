import fc from "fast-check";
import { expect, test } from "vitest";
import { checkRecord, checkRecordText } from "../../../shared/checker/check-record.ts";
import { keyFingerprint, parseFingerprint } from "../../../shared/proof/fingerprint.ts";
import { hasGoodSignature, signerOf } from "../../../shared/proof/signature.ts";
import { signRecord } from "../../../shared/proof/signed-record.ts";
import { isFailure } from "../../../shared/proof/verify.ts";
import { playedGame, SIGNER, signed, withOtherDiscard } from "../../support/record.ts";
import { keyOf } from "../../support/seeded.ts";

const names = ["Ann", "小明", 'a "quote", and \\', "😀"];
const GAME = playedGame({ names, shuffles: Array(4).fill({ mode: "rng" }) });
const RECORD = signed(GAME);
const SHORT = signed(playedGame({ names, shuffles: [{ mode: "hand-cut" }] }));
const STRANGER = signerOf(keyOf("another key"));
const FINGERPRINT = keyFingerprint(SIGNER.publicKey);

const failures = (json, expected) => checkRecord(json, expected).findings.filter(isFailure);
const isNode = (value) => value instanceof Object;
const pathsOf = (value, path = []) =>
  Object.entries(isNode(value) ? value : {}).flatMap(([key, inner]) => [
    [...path, key],
    ...pathsOf(inner, [...path, key]),
  ]);

function altered(record, path, alter) {
  const copy = structuredClone(record);
  alter(
    path.slice(0, -1).reduce((node, key) => node[key], copy),
    path.at(-1),
  );
  return JSON.parse(JSON.stringify(copy));
}

/** Another value of the same kind, which a schema would take where it took the first. */
function nearby(value) {
  if (typeof value === "number") return value + 1;
  if (typeof value === "string") return value.slice(0, -1) + (value.endsWith("1") ? "2" : "1");
  return Array.isArray(value) ? [...value, value[0] ?? 0] : { ...value, added: 1 };
}

test("each field fails its signature if it is changed, or removed", () => {
  const remove = (node, key) => (Array.isArray(node) ? node.splice(Number(key), 1) : delete node[key]);
  const change = (node, key) => Object.assign(node, { [key]: nearby(node[key]) });
  const paths = pathsOf(SHORT);
  const passing = paths.flatMap((path) =>
    [change, remove]
      .filter((alter) => failures(altered(SHORT, path, alter))[0]?.check !== "signature")
      .map((alter) => `${alter.name} ${path.join(".")}`),
  );
  expect(paths.length).toBeGreaterThan(120);
  expect(passing).toEqual(["remove signature"]);
});

test("so does any other JSON in any field's place", () => {
  const property = fc.property(fc.constantFrom(...pathsOf(SHORT)), fc.jsonValue(), (path, value) => {
    const record = altered(SHORT, path, (node, key) => Object.assign(node, { [key]: value }));
    fc.pre(JSON.stringify(record) !== JSON.stringify(SHORT));
    expect(failures(record)[0]?.check).toBe("signature");
  });
  fc.assert(property, { seed: 16, numRuns: 150 });
});

test("its layout, the order of its keys and the spelling of its values do not matter", () => {
  const reordered = (value, random) => {
    if (!isNode(value)) return value;
    if (Array.isArray(value)) return value.map((item) => reordered(item, random));
    const entries = Object.entries(value).map(([key, inner]) => [
      key,
      reordered(inner, random),
      random.next().value,
    ]);
    return Object.fromEntries(entries.sort((a, b) => a[2] - b[2]));
  };
  const layouts = fc.constantFrom(0, 1, 4, "\t");
  const property = fc.property(fc.infiniteStream(fc.nat()), layouts, (random, indent) => {
    const text = JSON.stringify(reordered(SHORT, random), null, indent)
      .replace(/[^\0-\x7f]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16)}`)
      .replace(/("rulesVersion": ?)1/, "$11.0");
    expect(checkRecordText(text)).toMatchObject({ signedBy: SIGNER.publicKey, findings: [] });
  });
  fc.assert(property, { seed: 16, numRuns: 20 });
});

test.each([
  [
    "a late discard",
    { hands: RECORD.hands.with(2, withOtherDiscard(GAME, RECORD.hands[2])) },
    [[3, '"actions" was changed']],
  ],
  ["two names", { players: RECORD.players.toReversed() }, [[0, '"players" was changed']]],
  [
    "the last hand",
    { status: "time-up", hands: RECORD.hands.slice(0, 3) },
    [
      [0, '"status" was changed'],
      [4, "this hand was removed"],
    ],
  ],
  ["a field of its own", { note: "void" }, [[0, '"note" was changed']]],
  ["half a character", { id: "\ud83d" }, [[0, '"id" was changed']]],
  ["the key", { signature: { ...RECORD.signature, key: STRANGER.publicKey } }, [[0, "or its signature"]]],
])("a change to %s is pointed out", (_, change, expected) => {
  const checked = checkRecord({ ...RECORD, ...change });
  expect(checked.findings.map(({ hand, detail }) => [hand, detail])).toEqual(
    expected.map(([hand, words]) => [hand, expect.stringContaining(words)]),
  );
  expect(checked.signedBy).toBeUndefined();
  expect(checked.hands.filter(({ grades }) => grades[0] !== "failed")).toEqual([]);
});

test("a field that is given twice fails, though JSON.parse would keep the signed one", () => {
  const text = JSON.stringify(RECORD).replace('"status":', '"status":"abandoned","status":');
  expect(checkRecordText(text).findings).toMatchObject([{ reason: "field-given-twice" }]);
});

test("JSON nested too deeply to write out fails, and does not crash", () => {
  const text = JSON.stringify(RECORD).replace("{", `{"deep":${"[".repeat(15_000)}${"]".repeat(15_000)},`);
  expect(checkRecord(JSON.parse(text)).findings).toMatchObject([{ check: "signature" }]);
  expect(() => checkRecordText(text)).toThrow("nested more than 64 deep");
});

test("one kind of statement cannot pass for another, and no weak key signs everything", () => {
  const checkpoint = SIGNER.sign("checkpoint", { size: 0 });
  expect(["checkpoint", "promise", "record"].map((label) => hasGoodSignature(label, checkpoint))).toEqual([
    true,
    false,
    false,
  ]);
  const identity = "01".padEnd(64, "0");
  expect(hasGoodSignature("record", { signature: { key: identity, value: identity.padEnd(128, "0") } })).toBe(
    false,
  );
});

test("without its signature a record is only consistent, and fails where a key is asked for", () => {
  for (const record of [GAME, { ...RECORD, signature: undefined }]) {
    expect(checkRecord(record)).toMatchObject({
      findings: [],
      hands: Array(4).fill({ grades: ["unsigned"] }),
    });
    expect(failures(record, { fingerprint: FINGERPRINT })).toMatchObject([{ reason: "not-signed" }]);
  }
});

test("a record that another key has signed anew fails by its promises, or else by the key asked for", () => {
  const { signature: _, ...content } = RECORD;
  expect(failures(STRANGER.sign("record", content))).toMatchObject([{ reason: "other-key" }]);
  const forged = signed(GAME, STRANGER);
  expect([failures(forged), failures(RECORD, { fingerprint: FINGERPRINT })]).toEqual([[], []]);
  expect(failures(forged, { fingerprint: FINGERPRINT })).toMatchObject([{ reason: "other-key" }]);
});

test("a game from before promises were signed, or from under an earlier key, says so", () => {
  for (const hands of [GAME.hands, signed(GAME, STRANGER).hands]) {
    expect(checkRecord(signRecord({ ...GAME, hands }, SIGNER))).toMatchObject({
      findings: [],
      hands: Array(4).fill({ grades: ["promise-unsigned"] }),
    });
  }
});

test("a promise that was signed for another wall fails", () => {
  const hands = RECORD.hands.with(1, { ...RECORD.hands[1], promise: RECORD.hands[0].promise });
  expect(failures(signRecord({ ...GAME, hands }, SIGNER))).toMatchObject([{ hand: 2, check: "promise" }]);
});

test("a key can be named as people paste it", () => {
  const digits = FINGERPRINT.replaceAll(" ", "");
  const texts = [
    FINGERPRINT,
    ` ${digits.toUpperCase()}\n`,
    FINGERPRINT.replaceAll(" ", ":"),
    SIGNER.publicKey,
  ];
  expect(texts.map(parseFingerprint)).toEqual(Array(4).fill(FINGERPRINT));
  expect(["", digits.slice(1), `${digits}00`].map(parseFingerprint)).toEqual(Array(3).fill(undefined));
});
