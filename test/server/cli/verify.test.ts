import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { receiptOf } from "../../../shared/checker/receipt.ts";
import { keyFingerprint } from "../../../shared/proof/fingerprint.ts";
import { signRecord } from "../../../shared/proof/signed-record.ts";
import { xipai } from "../../support/cli.ts";
import { runCommand } from "../../support/command.ts";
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
import { scratchFolder } from "../../support/server.ts";

const GAME = playedGame();
const RECORD = signed(GAME);
const FINGERPRINT = keyFingerprint(SIGNER.publicKey);
const folder = scratchFolder();
afterAll(() => rmSync(folder, { recursive: true }));

const verify = (record, ...args) => runCommand(["verify", "-", ...args], JSON.stringify(record, null, 2));

function receiptFile(record, content) {
  const path = join(folder, "receipt.json");
  const hands = [witnessOf(GAME, record.hands[0])];
  writeFileSync(path, JSON.stringify(receiptOf({ game: GAME.id, hands, record, ...content })));
  return path;
}

test("alone, a signed record names its key, and is not called proved", async () => {
  const { status, stdout } = await verify(RECORD);
  expect([status, stdout]).toEqual([0, expect.stringContaining(`Signed by the key ${FINGERPRINT}.`)]);
  expect(stdout).toContain("an unknown key proves nothing");
  expect(stdout).not.toMatch(/proved/i);
});

test("with a receipt and its key, it is", async () => {
  const args = ["--receipt", receiptFile(RECORD), "--key", FINGERPRINT];
  expect(await verify(RECORD, ...args)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Hand 1: Proved"),
  });
  expect(JSON.parse((await verify(RECORD, ...args, "--json")).stdout)).toEqual({
    ok: true,
    hands: 1,
    findings: [],
    grade: "proved",
    grades: [{ hand: 1, grades: ["proved"], values: 2, ownValue: true }],
    fingerprint: FINGERPRINT,
  });
});

test("a referee is told whose seat the receipt is for, and what rests on the holder's word", async () => {
  const { stdout } = await verify(RECORD, "--receipt", receiptFile(RECORD));
  expect(stdout).toContain(`The receipt is for the seat of ${GAME.players[0].name}.`);
  expect(stdout).toContain("its holder's word");
});

test("a file that someone changed is not held against the server, even beside a receipt", async () => {
  const edited = { ...RECORD, hands: [withOtherDiscard(GAME, RECORD.hands[0])] };
  const { status, stdout } = await verify(edited, "--receipt", receiptFile(RECORD));
  expect([status, stdout]).toEqual([1, expect.stringMatching(/FAILED signature: actions #\d+ is/)]);
  expect(stdout).toContain("shows nothing against the server");
  expect(stdout).not.toMatch(/FAILED account|binds it/);
});

test("a receipt in the record's place is called one", () => {
  expect(xipai(["verify", receiptFile(RECORD)])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("That is a receipt"),
  });
});

test.each([
  ["no signature", GAME, "consistent with itself, and nothing shows that it is the game that was played"],
  ["no signed promise", signRecord(GAME, SIGNER), "promise was not signed"],
  [
    "no player's value",
    signed({ ...GAME, hands: [playedHand(GAME, 1, { contributions: [{}, {}, {}, {}] })] }),
    "the server alone could have chosen it",
  ],
])("a record with %s passes in weaker words", async (_, record, words) => {
  const { status, stdout } = await verify(record);
  expect([status, stdout]).toEqual([0, expect.stringContaining(words)]);
  expect(stdout).not.toMatch(/proved|as promised/i);
});

test("a value that was left out is told with its seat, and with how often the server's log has that", async () => {
  const [east, { commitment }] = contributionsTo(GAME.id, 1);
  const record = signed({
    ...GAME,
    hands: [playedHand(GAME, 1, { contributions: [east, { commitment }, {}, {}] })],
  });
  const checkpoint = SIGNER.sign("checkpoint", { size: 900, root: hexOf("root"), used: 1997, leftOut: 3 });
  const { status, stdout } = await verify(record, "--receipt", receiptFile(record, { checkpoint }));
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(/South committed.*left out 3 of the 2,000 values/s),
  ]);
});

test.each([
  [
    "a change that no schema would take",
    { ...RECORD, version: 2 },
    [],
    'record: FAILED signature: "version" was',
  ],
  ["no signature", GAME, ["--key", SIGNER.publicKey], "FAILED key: the record is not signed"],
  ["another key", RECORD, ["--key", hexOf("other")], `FAILED key: it is signed by the key ${FINGERPRINT}`],
])("%s fails with exit 1 and the cause", async (_, record, args, words) => {
  expect(await verify(record, ...args)).toMatchObject({ status: 1, stdout: expect.stringContaining(words) });
});

test("a receipt that was changed is blamed, and not the record", async () => {
  const changed = receiptFile(RECORD, { record: { ...RECORD, status: "abandoned" } });
  expect(await verify(RECORD, "--receipt", changed)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("The receipt does not verify"),
  });
});

test("a file's text does not reach the terminal as a control character", async () => {
  const hands = [{ ...GAME.hands[0], actions: ["\u001b[2J"] }];
  const { status, stdout } = await verify({ ...GAME, hands });
  expect([status, stdout.includes("\u001b")]).toEqual([1, false]);
});

test.each([
  [["--key", "abcd"], "32 hex digits"],
  [["--receipt", "package.json"], "--receipt: This is neither"],
  [["--receipt", "-"], "cannot both be standard input"],
])("%j is refused with exit 2", async (args, words) => {
  expect(await verify(RECORD, ...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(words) });
});
