import { RandomStream } from "../../shared/wall/random.ts";
import { keyOf } from "./entropy.js";

export { keyOf, seededEntropy } from "./entropy.js";
export const randomOf = (label) => new RandomStream(keyOf(label));

export const pick = (random, items) => items[random.below(items.length)];

/** Likes claims and kongs, which a uniform choice among fourteen discards would seldom reach. */
export function eagerMove(random, options) {
  const eager = options.filter(({ type }) => type !== "discard" && type !== "pass");
  return pick(random, eager.length > 0 && random.below(4) > 0 ? eager : options);
}
