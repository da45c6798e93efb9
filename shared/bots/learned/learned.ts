import { at, maxBy, range, sum } from "../../base/lists.ts";
import type { RandomStream } from "../../wall/random.ts";
import { forcedMove, type Thinker } from "../policy.ts";
import { ACTION_COUNT } from "./actions.ts";
import { type Features, featuresOf } from "./features.ts";

export interface Judgement {
  /** A logit for each action. Those of illegal ones are far below the rest. */
  readonly policy: Float32Array;
  /** The reward that is still to come, in points. */
  readonly value: number;
}

export interface Network {
  judge(features: Features): Promise<Judgement>;
}

/** In the order of the legal moves. */
const legalLogits = ({ legal }: Features, { policy }: Judgement): number[] =>
  [...legal].flatMap((action) => (action < ACTION_COUNT ? at(policy, action) : []));

/** Makes the move that a network thinks best. */
export function learned(network: Network): Thinker {
  return async (view, options) => {
    const forced = forcedMove(view, options);
    if (forced) return forced;
    const features = featuresOf(view, options);
    const logits = legalLogits(features, await network.judge(features));
    return at(options, maxBy(range(options.length), (choice) => at(logits, choice)) ?? 0);
  };
}

const STEPS = 0x10000;

/** Draws one of the legal moves, as a learner does. A higher temperature tries the others more often. */
export function sampleChoice(
  features: Features,
  judgement: Judgement,
  temperature: number,
  random: RandomStream,
): { choice: number; logChance: number } {
  const logits = legalLogits(features, judgement);
  const highest = Math.max(...logits);
  const weights = logits.map((logit) => Math.exp((logit - highest) / temperature));
  const total = sum(weights);
  let rest = (total * (random.below(STEPS) + 0.5)) / STEPS;
  let choice = 0;
  for (; choice < weights.length - 1 && rest >= at(weights, choice); choice++) rest -= at(weights, choice);
  return { choice, logChance: Math.log(at(weights, choice) / total) };
}
