// How much a check has shown, so that its words claim no more.
import { at } from "../base/lists.ts";
import { playerAt } from "../game/match.ts";
import type { HandRecord } from "../game/record.ts";
import { contributorsTo, revealedValues } from "../proof/promise.ts";
import { type Finding, isFailure } from "../proof/verify.ts";
import { WINDS } from "../tiles/tile.ts";

/** From the least that can be said to the most. */
const GRADES = [
  "failed",
  // Nothing shows that this is the game that was played.
  "unsigned",
  // No player's committed value is in the wall.
  "server-alone",
  // A value was committed to, and is not in the wall.
  "left-out",
  // The record is signed, but the hand is from before promises were.
  "promise-unsigned",
  // Values are in the wall, but none that the checker knows to be a player's.
  "others-values",
  "proved",
] as const;
export type Grade = (typeof GRADES)[number];

export interface GradedHand {
  readonly hand: number;
  /** All that apply, the lowest first. `failed` and `proved` stand alone. */
  readonly grades: readonly [Grade, ...Grade[]];
  /** How many committed values are in its wall. */
  readonly values: number;
  /** One of them is this browser's, or the receipt's. */
  readonly ownValue: boolean;
}

export function gradeHand(
  hand: HandRecord,
  findings: readonly Finding[],
  { signed, ownValue }: { signed: boolean; ownValue: boolean },
): GradedHand {
  const { number, players, wall } = hand;
  // A bot is the server, so a value in its seat binds nobody.
  const ofPeople = contributorsTo(wall).filter(
    (_, place) => wall.board || !at(players, playerAt(at(WINDS, place), number)).bot,
  );
  const values = revealedValues(ofPeople).length;
  const applies: Partial<Record<Grade, boolean>> = findings.some(isFailure)
    ? { failed: true }
    : {
        unsigned: !signed,
        "promise-unsigned": signed && !hand.promise,
        "server-alone": values === 0,
        "left-out": findings.some(({ check }) => check === "left-out"),
        "others-values": signed && Boolean(hand.promise) && values > 0 && !ownValue,
      };
  const [lowest = "proved", ...others] = GRADES.filter((grade) => applies[grade]);
  return { hand: number, grades: [lowest, ...others], values, ownValue };
}

/** Each grade that applies to some of these hands, the lowest first, with their numbers. */
export function handsByGrade(hands: readonly GradedHand[]): [Grade, number[]][] {
  return GRADES.flatMap((grade): [Grade, number[]][] => {
    const numbers = hands.filter(({ grades }) => grades.includes(grade)).map(({ hand }) => hand);
    return numbers.length > 0 ? [[grade, numbers]] : [];
  });
}

/** Undefined if nothing failed and no hand has ended. */
export function lowestGrade(hands: readonly GradedHand[], findings: readonly Finding[]): Grade | undefined {
  return findings.some(isFailure) ? "failed" : handsByGrade(hands)[0]?.[0];
}
