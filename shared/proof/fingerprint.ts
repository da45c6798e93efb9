// Apart from signatures, so that every page can show a fingerprint without loading the curve.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";

const FINGERPRINT_BYTES = 16;

const inGroups = (digits: string): string => digits.replace(/.{4}(?!$)/g, "$& ");

/** In groups of four digits, for people to compare. */
export function keyFingerprint(publicKey: string): string {
  return inGroups(bytesToHex(sha256(hexToBytes(publicKey)).subarray(0, FINGERPRINT_BYTES)));
}

/** From a fingerprint or a whole public key, as someone might type or paste it. Undefined if it is neither. */
export function parseFingerprint(text: string): string | undefined {
  const digits = text.toLowerCase().replace(/[\s:-]/g, "");
  if (/^[0-9a-f]{64}$/.test(digits)) return keyFingerprint(digits);
  return /^[0-9a-f]{32}$/.test(digits) ? inGroups(digits) : undefined;
}
