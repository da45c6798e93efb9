import { expect, test, vi } from "vitest";
import { legalMoves } from "../../../../shared/game/legal.ts";
import { viewOf } from "../../../../shared/game/view.ts";
import { rig } from "../../../support/rig.ts";

const state = rig({ east: "1246m 3358p 2679s 15z" });
const decision = [viewOf(state, 0), legalMoves(state, 0)];

/** By fresh copies of the search and the features. */
async function seenAfter(retune) {
  vi.resetModules();
  retune((await import("../../../../shared/analysis/worth/tuning.ts")).TUNING);
  const { evaluateMoves } = await import("../../../../shared/analysis/evaluate.ts");
  const { featuresOf } = await import("../../../../shared/bots/learned/features.ts");
  return { worths: evaluateMoves(...decision).map(({ worth }) => worth), features: featuresOf(...decision) };
}

function lower(numbers) {
  for (const [name, value] of Object.entries(numbers)) {
    if (typeof value === "object") lower(value);
    else numbers[name] = Number.isInteger(value) ? value - 1 : 0.8 * value;
  }
}

test("retuning lookahead changes its worths, and nothing that a model sees", async () => {
  const [before, after] = [await seenAfter(() => {}), await seenAfter(lower)];
  expect(after.worths).not.toEqual(before.worths);
  expect(after.features).toEqual(before.features);
});
