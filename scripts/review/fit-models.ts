import { sum } from "../../shared/base/lists.ts";
import type { Features } from "../../shared/base/logistic.ts";
import type { MoveFacts } from "../../shared/review/moves/move-facts.ts";
import {
  dealInFeatures,
  drawnFeatures,
  gainFeatures,
  lossFeatures,
  winFeatures,
} from "../../shared/review/moves/move-features.ts";
import { type Example, fitAmount, fitChance, printWeights } from "../regression.ts";
import type { Sample } from "./self-play.ts";

/** The source of shared/review/moves/fitted.ts. */
export function fitModels(samples: readonly Sample[], hands: number): string {
  const endingIn = (...endings: Sample["ending"][]): Sample[] =>
    samples.filter(({ ending }) => endings.includes(ending));
  const examples = (
    among: readonly Sample[],
    featuresOf: (facts: MoveFacts) => Features<string>,
    outcomeOf: (sample: Sample) => number | boolean,
  ): Example[] =>
    among.map((sample) => ({
      features: {
        ...featuresOf(sample.facts),
        hasStrays: Number(sample.hasStrays),
        straysByTurns: Number(sample.hasStrays) * sample.facts.turnsTaken,
      },
      outcome: Number(outcomeOf(sample)),
    }));
  // Fitted and then left out, so that the prices are those of a table at which nobody strays.
  const print = ({ hasStrays: _, straysByTurns: __, ...weights }: Features<string>): string =>
    printWeights(weights);

  const offers = samples.filter(({ facts }) => facts.danger > 0);
  const dealIn = examples(offers, dealInFeatures, ({ ending }) => ending === "dealt-in");
  const win = examples(endingIn("won", "drawn", "lost"), winFeatures, ({ ending }) => ending === "won");
  const gain = examples(endingIn("won"), gainFeatures, ({ payment }) => payment);
  const drawn = examples(endingIn("drawn", "lost"), drawnFeatures, ({ ending }) => ending === "drawn");
  const loss = examples(endingIn("lost"), lossFeatures, ({ payment }) => -payment);
  const dealtIn = endingIn("dealt-in").map(({ payment }) => -payment);
  return `// Written by \`npm run fit:review\`, from ${samples.length} moves in ${hands} hands of self-play.

/** That this move deals in. */
export const DEAL_IN_CHANCE = ${print(fitChance(dealIn))};

/** The points that it then pays. */
export const COST_OF_DEALING_IN = ${(sum(dealtIn) / dealtIn.length).toFixed(3)};

/** That the seat wins the hand, if this move does not deal in. */
export const WIN_CHANCE = ${print(fitChance(win))};

/** The points that it then gains. */
export const GAIN = ${print(fitAmount(gain))};

/** That nobody wins, if this seat does not. */
export const DRAWN_CHANCE = ${print(fitChance(drawn))};

/** The points that it loses if another seat wins later. */
export const LOSS = ${print(fitAmount(loss))};
`;
}
