// The vectors for signatures, receipts and the log in docs/fairness.md. Holders of signed files depend on every byte.
import { createPublicKey, verify } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { checkRecord } from "../../../shared/checker/check-record.ts";
import { parseReceipt } from "../../../shared/checker/receipt.ts";
import { parseRecord } from "../../../shared/formats/record-file.ts";
import { vectorsOf } from "../../support/vectors.ts";

const [, [, printed]] = readFileSync("docs/fairness.md", "utf8").matchAll(/```json\n([^`]+)```/g);
const VECTORS = JSON.parse(printed);
const { record, receipt, publicKey, fingerprint } = VECTORS;

test("the documented vectors are what the product gives", () => {
  expect(JSON.parse(JSON.stringify(vectorsOf(parseRecord(record))))).toEqual(VECTORS);
});

test("the documented record is proved by its receipt", () => {
  expect(checkRecord(record, { fingerprint, receipt: parseReceipt(receipt) })).toMatchObject({
    findings: [],
    hands: [{ grades: ["proved"] }],
  });
});

test("Node's own Ed25519 takes the documented promise", () => {
  const x = Buffer.from(publicKey, "hex").toString("base64url");
  const key = createPublicKey({ format: "jwk", key: { kty: "OKP", crv: "Ed25519", x } });
  const signature = Buffer.from(record.hands[0].promise.value, "hex");
  expect(verify(null, Buffer.from(VECTORS.promiseMessage), key, signature)).toBe(true);
});
