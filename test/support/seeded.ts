import { createHash } from "node:crypto";
import { RandomStream } from "../../shared/wall/random.ts";

export const keyOf = (label) => createHash("sha256").update(String(label)).digest();
export const randomOf = (label) => new RandomStream(keyOf(label));

export function seededEntropy(label) {
  let calls = 0;
  return (bytes) => keyOf(`${label}/${calls++}`).subarray(0, bytes);
}

export const pick = (random, items) => items[random.below(items.length)];

/** Likes claims and kongs, which a uniform choice among fourteen discards would seldom reach. */
export function eagerMove(random, options) {
  const eager = options.filter(({ type }) => type !== "discard" && type !== "pass");
  return pick(random, eager.length > 0 && random.below(4) > 0 ? eager : options);
}
