import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

/** A short name for some facts, which is the same wherever they are met. */
export const identityOf = (facts: readonly unknown[]): string =>
  bytesToHex(sha256(utf8ToBytes(JSON.stringify(facts))).subarray(0, 12));
