import { maxBy } from "../../shared/base/lists.ts";
import type { Win } from "../../shared/game/state.ts";

/** The fan that a hand is known by. Flowers can be worth the most, but never make a hand. */
export function mainFan({ fan }: Pick<Win, "fan">): Win["fan"][number] | undefined {
  return maxBy(
    fan.filter(({ id }) => id !== "flower-tiles"),
    ({ points }) => points,
  );
}
