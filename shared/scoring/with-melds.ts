import type { Tally } from "../shape/tally.ts";
import { honorBit, type KindSet, numberBit } from "../tiles/kind-set.ts";
import type { Meld } from "../tiles/meld.ts";

/** The kinds in a whole hand, melded or not, and its kongs. */
export interface WholeHand extends KindSet {
  /** The kinds of which it has all four. A kong counts as three, and so is no Tile Hog. */
  readonly hogged: KindSet;
  readonly meldedKongs: number;
  readonly concealedKongs: number;
}

export function withMelds(concealed: Tally, melds: readonly Meld[]): WholeHand {
  let { numbers, honors, fourHonors } = concealed;
  // The numbered kinds of which there are at least so many, until there are four.
  let two = concealed.twoNumbers;
  let three = concealed.twoNumbers & concealed.oddNumbers;
  let four = concealed.fourNumbers;
  let meldedKongs = 0;
  let concealedKongs = 0;
  for (let index = 0; index < melds.length; index++) {
    const { kind, tile } = melds[index] as Meld;
    if (kind === "chow") {
      const run = 0b111 << tile;
      four |= three & run;
      three |= two & run;
      two |= numbers & run;
      numbers |= run;
      continue;
    }
    const number = numberBit(tile);
    const honor = honorBit(tile);
    four |= numbers & number;
    fourHonors |= honors & honor;
    three |= number;
    two |= number;
    numbers |= number;
    honors |= honor;
    if (kind === "kong") meldedKongs++;
    else if (kind !== "pung") concealedKongs++;
  }
  return { numbers, honors, hogged: { numbers: four, honors: fourHonors }, meldedKongs, concealedKongs };
}
