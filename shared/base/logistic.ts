/** A linear or logistic model: named weights, for features of the same names. */
export type Features<Name extends string> = Readonly<Record<Name, number>>;

export function weightedSum<Name extends string>(weights: Features<Name>, features: Features<Name>): number {
  let total = 0;
  for (const name in weights) total += weights[name] * features[name];
  return total;
}

export function chanceBy<Name extends string>(weights: Features<Name>, features: Features<Name>): number {
  return 1 / (1 + Math.exp(-weightedSum(weights, features)));
}
