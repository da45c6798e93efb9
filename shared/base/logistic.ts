/** A logistic model: named weights, for features of the same names. */
export type Features<Name extends string> = Readonly<Record<Name, number>>;

export function chanceBy<Name extends string>(weights: Features<Name>, features: Features<Name>): number {
  let logit = 0;
  for (const name in weights) logit += weights[name] * features[name];
  return 1 / (1 + Math.exp(-logit));
}
