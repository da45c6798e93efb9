// The vocabulary that the fan table is written in.

import { ascending, range } from "../base/lists.ts";
import { Tally } from "../shape/tally.ts";
import { countBits, hasKind, honorBit, isWithin, type KindSet, kindSetOf } from "../tiles/kind-set.ts";
import { parseTiles } from "../tiles/notation.ts";
import {
  copiesIn,
  NUMBER_SUITS,
  rankOf,
  SUIT_ORDERS,
  type Suit,
  type Tile,
  tileOf,
  windTile,
} from "../tiles/tile.ts";
import { countSuits, type Reading } from "./reading.ts";

/** Whether a fan applies, or how many times. */
export type HandTest = (reading: Reading) => boolean | number;

/** A relation among some of a hand's chows or pungs. */
export interface SetRelation {
  readonly of: "chow" | "pung";
  /** Every group of sets that is so related, as their lowest tiles in ascending order. */
  readonly groups: readonly (readonly Tile[])[];
  /** The same groups, apart for each size of step. Each list is one pattern. */
  readonly groupsByStep: readonly SetRelation["groups"][];
}

/** Sets in these suits, whose ranks rise evenly by one of `steps`. */
function related(
  of: SetRelation["of"],
  suitLists: readonly (readonly Suit[])[],
  steps: number[],
): SetRelation {
  const groupsBy = (someSteps: number[]): Tile[][] => {
    const groups = suitLists.flatMap((suits) =>
      someSteps.flatMap((step) =>
        range((of === "chow" ? 7 : 9) - step * (suits.length - 1), 1).map((first) =>
          suits.map((suit, index) => tileOf(suit, first + index * step)).sort(ascending),
        ),
      ),
    );
    return [...new Map(groups.map((group) => [group.join(), group])).values()];
  };
  // Analysis breaks ties by the order of `groups`, and the learned bot's features rest on that.
  return { of, groups: groupsBy(steps), groupsByStep: steps.map((step) => groupsBy([step])) };
}

type Relate = (size: 2 | 3 | 4, of: SetRelation["of"], ...steps: number[]) => SetRelation;
export const oneSuit: Relate = (size, of, ...steps) =>
  related(
    of,
    NUMBER_SUITS.map((suit) => range(size).fill(suit)),
    steps,
  );
export const eachSuit: Relate = (size, of, ...steps) =>
  related(
    of,
    SUIT_ORDERS.map((suits) => suits.slice(0, size)),
    steps,
  );

export const tiles = (notation: string): KindSet => kindSetOf(parseTiles(notation));
export const ranks = (digits: string, honors = ""): KindSet =>
  tiles(`${digits}m${digits}p${digits}s${honors}`);

export const WIND_KINDS = tiles("1234z");
export const DRAGON_KINDS = tiles("567z");
export const OUTSIDE_KINDS = ranks("19", "1234567z");

export const pairIn =
  (kinds: KindSet): HandTest =>
  ({ pair }) =>
    pair !== undefined && hasKind(kinds, pair);

/** The pair and every set hold such a tile. */
export function inEverySet(kinds: KindSet): HandTest {
  const chows = kinds.numbers | (kinds.numbers >> 1) | (kinds.numbers >> 2);
  return ({ pair = 0, sets }) => hasKind(kinds, pair) && isWithin(sets, kinds) && (sets.chows & ~chows) === 0;
}

/** Four chows that are 123 and 789 twice, around a pair of fives: in the pair's suit, or in the two others. */
export const terminalChows: HandTest = ({ hand, shape, suits, pair = 0 }) => {
  const chows = [...hand.melds, ...shape.sets].map(({ tile }) => tile);
  const low = chows.filter((tile) => rankOf(tile) === 1);
  const matched = low.length === 2 && low.every((tile) => copiesIn(chows, tile + 6) === copiesIn(low, tile));
  return matched && rankOf(pair) === 5 && countSuits(kindSetOf(low).numbers) === Math.min(suits, 2);
};

const GATES = Tally.of(parseTiles("1112345678999m")).m;

/** The thirteen tiles before the winning one must be the gates themselves. */
export const nineGates: HandTest = ({ hand, numbers, suits, hasHonors }) => {
  if (suits !== 1 || hasHonors || countBits(numbers) !== 9) return false;
  const { m, p, s } = Tally.of(hand.concealed);
  return m + p + s === GATES;
};

export const sevenInARow: HandTest = ({ numbers }) => numbers === 0b1111111 * (numbers & -numbers);

/** Terminal and wind pungs that no larger fan has counted. Nine Gates implies one of its own. */
export const plainOutsidePungs: HandTest = (reading) => {
  const { sets, hand, windPungs } = reading;
  const valued = honorBit(windTile(hand.seat)) | honorBit(windTile(hand.prevalent));
  const winds = windPungs >= 3 ? 0 : countBits(sets.honors & WIND_KINDS.honors & ~valued);
  const pungs = winds + countBits(sets.numbers & OUTSIDE_KINDS.numbers);
  return pungs > 0 && nineGates(reading) ? pungs - 1 : pungs;
};
