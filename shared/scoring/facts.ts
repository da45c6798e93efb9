import type { Form } from "../shape/decompose.ts";

export type Wait = "edge" | "closed" | "single" | "other";

/** What most fan are defined by. They pack into two integers, so that a fan's conditions take two comparisons. */
export interface Facts {
  readonly form: Form;
  /** How many of the three numbered suits the hand has. */
  readonly suits: number;
  readonly hasHonors: boolean;
  readonly hasWinds: boolean;
  readonly hasDragons: boolean;
  /** A knitted straight stands for three. */
  readonly chows: number;
  /** Kongs count as pungs throughout. */
  readonly pungs: number;
  readonly windPungs: number;
  readonly dragonPungs: number;
  readonly seatWindPung: boolean;
  readonly prevalentWindPung: boolean;
  readonly concealedPungs: number;
  readonly kongs: number;
  readonly meldedKongs: number;
  readonly concealedKongs: number;
  /** Sets that were claimed from other players. */
  readonly claimedSets: number;
  /** `other` unless it waited on one kind alone. */
  readonly wait: Wait;
  readonly selfDrawn: boolean;
  readonly lastOfWall: boolean;
  readonly lastOfKind: boolean;
  readonly kongWin: boolean;
}

const FORMS: readonly Form[] = [
  "sets",
  "knitted-straight",
  "seven-pairs",
  "thirteen-orphans",
  "honors-and-knitted",
];
const WAITS: readonly Wait[] = ["other", "edge", "closed", "single"];

export function packCounts(facts: Facts): number {
  return (
    facts.suits |
    (facts.chows << 3) |
    (facts.pungs << 6) |
    (facts.windPungs << 9) |
    (facts.dragonPungs << 12) |
    (facts.concealedPungs << 15) |
    (facts.kongs << 18) |
    (facts.meldedKongs << 21) |
    (facts.concealedKongs << 24) |
    (facts.claimedSets << 27)
  );
}

export function packOthers(facts: Facts): number {
  const { form, wait } = facts;
  return (
    (form === "sets" ? 0 : FORMS.indexOf(form)) |
    ((wait === "other" ? 0 : WAITS.indexOf(wait)) << 3) |
    (facts.hasHonors ? 1 << 5 : 0) |
    (facts.hasWinds ? 1 << 6 : 0) |
    (facts.hasDragons ? 1 << 7 : 0) |
    (facts.seatWindPung ? 1 << 8 : 0) |
    (facts.prevalentWindPung ? 1 << 9 : 0) |
    (facts.selfDrawn ? 1 << 10 : 0) |
    (facts.lastOfWall ? 1 << 11 : 0) |
    (facts.lastOfKind ? 1 << 12 : 0) |
    (facts.kongWin ? 1 << 13 : 0)
  );
}

/** Facts that pack as 0. */
const blank = (): Facts => ({
  form: "sets",
  suits: 0,
  hasHonors: false,
  hasWinds: false,
  hasDragons: false,
  chows: 0,
  pungs: 0,
  windPungs: 0,
  dragonPungs: 0,
  seatWindPung: false,
  prevalentWindPung: false,
  concealedPungs: 0,
  kongs: 0,
  meldedKongs: 0,
  concealedKongs: 0,
  claimedSets: 0,
  wait: "other",
  selfDrawn: false,
  lastOfWall: false,
  lastOfKind: false,
  kongWin: false,
});

/** The bits that hold some facts, and the values that they must have: for `packCounts`, then for `packOthers`. */
export function packConditions(
  when: Partial<Facts>,
): [mask: number, value: number, mask: number, value: number] {
  const packed = (some: object): [number, number] => {
    // One layout for all: once V8 has seen the packers take many, it makes them slow for every hand.
    const facts = Object.assign(blank(), some);
    return [packCounts(facts), packOthers(facts)];
  };
  let [countsMask, othersMask] = [0, 0];
  for (const [name, wanted] of Object.entries(when)) {
    for (const value of typeof wanted === "string" ? (name === "form" ? FORMS : WAITS) : [7]) {
      const [counts, others] = packed({ [name]: value });
      countsMask |= counts;
      othersMask |= others;
    }
  }
  const [counts, others] = packed(when);
  return [countsMask, counts, othersMask, others];
}
