// The English for each grade, on the command line and on the pages.
import type { Checkpoint } from "../proof/wall-log.ts";
import type { Grade } from "./grade.ts";
import type { Weight } from "./weight.ts";

/** Whose value a check knows: this browser's, or that of the player whose receipt it was given. */
export type Holder = "you" | "receipt";

const OWN_VALUE: Record<Holder, string> = {
  you: "a value from this browser",
  receipt: "the receipt's value",
};

export const GRADE_SENTENCES: Record<Exclude<Grade, "failed">, (holder?: Holder) => string> = {
  unsigned: () =>
    "This record is not signed. It is consistent with itself, and nothing shows that it is the game that was played.",
  "promise-unsigned": () =>
    "The record is signed, but the wall's promise was not signed by this key when it was dealt. It is consistent with itself, and nothing from that time shows that it is the game that was played.",
  "server-alone": () =>
    "No value that a player committed to is in the wall. It follows from the seed, but the server alone could have chosen it.",
  "left-out": () =>
    "A value was committed to and then left out. A lost connection does that, but so would a server that wanted a choice of walls.",
  "others-values": (holder) =>
    `The wall keeps the signed promise, and every move and score follows the rules. ${holder ? `It does not hold ${OWN_VALUE[holder]}, so only` : "Only"} the players who gave its values can show, by their receipts, that the server did not make them up.`,
  proved: (holder) =>
    holder === "receipt"
      ? "Proved to the receipt's holder: the wall keeps the signed promise and holds their value, so nobody could choose it without them. Every move and score follows the rules."
      : "Proved: the wall keeps the signed promise and holds your own value, so nobody could choose it. Every move and score follows the rules.",
};

export const WEIGHT_SENTENCES: Record<Weight, string> = {
  "changed-file":
    "Anyone who held this file could have changed it, so it shows nothing against the server or a player.",
  "bad-receipt": "The receipt does not verify, so it shows nothing against this record.",
  "other-keys": "The record and the receipt do not belong together.",
  "holders-word":
    "What the server signed binds it. The rest of a receipt is its holder's word, even that the value was their own.",
};

export const holderSentence = (names: readonly string[]): string =>
  `The receipt is for the seat of ${names.join(", then ")}.`;

/** Such as `1–3, 5`. */
export function numberRuns(numbers: readonly number[], comma = ", "): string {
  const starts = numbers.filter((number) => !numbers.includes(number - 1));
  const ends = numbers.filter((number) => !numbers.includes(number + 1));
  return starts.map((start, run) => (start === ends[run] ? start : `${start}–${ends[run]}`)).join(comma);
}

export const handsName = (numbers: readonly number[]): string =>
  `${numbers.length === 1 ? "Hand" : "Hands"} ${numberRuns(numbers)}`;

export const awaitedSentence = (hands: readonly number[]): string =>
  `${handsName(hands)} of the receipt: not in this copy, which is of a game still in play.`;

export function leftOutSentence({ used, leftOut }: Pick<Checkpoint, "used" | "leftOut">): string {
  const [part, whole] = [leftOut, used + leftOut].map((count) => count.toLocaleString("en"));
  return `In all, the server has left out ${part} of the ${whole} ${whole === "1" ? "value" : "values"} committed to, by its own signed count.`;
}
