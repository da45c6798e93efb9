import { createHash, randomBytes } from "node:crypto";

/** Unpredictable bytes. Tests put a seeded source in its place. */
export type Entropy = (bytes: number) => Uint8Array;

export const systemEntropy: Entropy = (bytes) => randomBytes(bytes);

export function randomHex(entropy: Entropy, bytes: number): string {
  return Buffer.from(entropy(bytes)).toString("hex");
}

/** 128 bits: for game links, room links and seat tokens. */
export function unguessable(entropy: Entropy): string {
  return randomHex(entropy, 16);
}

/** Stands for a token or a private link wherever the thing itself must not be kept. */
export function digest(secret: string): string {
  return createHash("sha256").update(secret).digest("hex");
}
