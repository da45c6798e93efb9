// Plain JavaScript, so that a server's process can start without a compiler.
import { createHash } from "node:crypto";

export const keyOf = (label) => createHash("sha256").update(String(label)).digest();

export function seededEntropy(label) {
  let calls = 0;
  return (bytes) => keyOf(`${label}/${calls++}`).subarray(0, bytes);
}
