// Fits the weights of a model's named features.

import { at, range } from "../shared/base/lists.ts";
import { chanceBy, type Features, weightedSum } from "../shared/base/logistic.ts";

export interface Example {
  readonly features: Features<string>;
  /** For a chance, 1 if it happened and 0 if not. */
  readonly outcome: number;
  /** How many examples it stands for. One, if absent. */
  readonly weight?: number;
}

/** A logistic model, by maximum likelihood. */
export const fitChance = (examples: readonly Example[]): Features<string> =>
  newton(examples, 14, chanceBy, (chance) => chance * (1 - chance));

/** A linear model, by least squares. */
export const fitAmount = (examples: readonly Example[]): Features<string> =>
  newton(examples, 1, weightedSum, () => 1);

/** As source code. */
export const printWeights = (weights: Features<string>): string =>
  `{\n${Object.entries(weights)
    .map(([name, weight]) => `${name}: ${weight.toFixed(3)},`)
    .join("\n")}\n}`;

/** Newton's method. `slopeAt` is how fast a prediction changes with the weighted sum. */
function newton(
  examples: readonly Example[],
  steps: number,
  predict: (weights: Features<string>, features: Features<string>) => number,
  slopeAt: (prediction: number) => number,
): Features<string> {
  const names = Object.keys(at(examples, 0).features);
  let weights = Object.fromEntries(names.map((name) => [name, 0]));
  for (const _ of range(steps)) {
    // The Hessian, with the gradient as its last column.
    const system = names.map(() => new Float64Array(names.length + 1));
    for (const { features, outcome, weight = 1 } of examples) {
      const prediction = predict(weights, features);
      const values = Object.values(features);
      const terms = [...values.map((value) => value * slopeAt(prediction)), outcome - prediction];
      for (const [row, value] of values.entries()) addScaled(at(system, row), terms, weight * value);
    }
    system.forEach((pivot, column) => {
      for (const row of system)
        if (row !== pivot) addScaled(row, pivot, -at(row, column) / at(pivot, column));
    });
    weights = Object.fromEntries(
      names.map((name, index) => [
        name,
        (weights[name] ?? 0) + at(at(system, index), names.length) / at(at(system, index), index),
      ]),
    );
  }
  return weights;
}

function addScaled(row: Float64Array, other: ArrayLike<number>, factor: number): void {
  for (let index = 0; index < row.length; index++) row[index] = at(row, index) + factor * at(other, index);
}
