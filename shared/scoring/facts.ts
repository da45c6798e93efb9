import type { Form } from "../shape/decompose.ts";

type Wait = "edge" | "closed" | "single" | "other";

/** What most fan are defined by. They pack into two integers, so that a fan's conditions take two comparisons. */
export interface Facts {
  readonly form: Form;
  /** How many of the three numbered suits the hand has. */
  readonly suits: number;
  readonly hasHonors: boolean;
  readonly hasWinds: boolean;
  readonly hasDragons: boolean;
  readonly hasKnittedStraight: boolean;
  /** All four of some tile, other than as a kong. */
  readonly hasHog: boolean;
  /** Of ones, nines or winds. */
  readonly hasOutsidePung: boolean;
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

/** The facts of one hand as numbers, which can be found and packed without a branch. True is 1, and words are as below. */
export type FactValues = Readonly<Record<keyof Facts, number>>;

export const FORM_VALUES: Readonly<Record<Form, number>> = {
  sets: 0,
  "knitted-straight": 1,
  "seven-pairs": 2,
  "thirteen-orphans": 3,
  "honors-and-knitted": 4,
};
export const WAIT_VALUES: Readonly<Record<Wait, number>> = { other: 0, edge: 1, closed: 2, single: 3 };
const WORD_VALUES = { ...FORM_VALUES, ...WAIT_VALUES };

export function packCounts(facts: FactValues): number {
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

export function packOthers(facts: FactValues): number {
  return (
    facts.form |
    (facts.wait << 3) |
    (facts.hasHonors << 6) |
    (facts.hasWinds << 7) |
    (facts.hasDragons << 8) |
    (facts.seatWindPung << 9) |
    (facts.prevalentWindPung << 10) |
    (facts.selfDrawn << 11) |
    (facts.lastOfWall << 12) |
    (facts.lastOfKind << 13) |
    (facts.kongWin << 14) |
    (facts.hasKnittedStraight << 15) |
    (facts.hasHog << 16) |
    (facts.hasOutsidePung << 17)
  );
}

/** All of one layout: once V8 has seen the packers take many, it makes them slow for every hand. */
const blank = (): Record<keyof Facts, number> => ({
  form: 0,
  suits: 0,
  hasHonors: 0,
  hasWinds: 0,
  hasDragons: 0,
  hasKnittedStraight: 0,
  hasHog: 0,
  hasOutsidePung: 0,
  chows: 0,
  pungs: 0,
  windPungs: 0,
  dragonPungs: 0,
  seatWindPung: 0,
  prevalentWindPung: 0,
  concealedPungs: 0,
  kongs: 0,
  meldedKongs: 0,
  concealedKongs: 0,
  claimedSets: 0,
  wait: 0,
  selfDrawn: 0,
  lastOfWall: 0,
  lastOfKind: 0,
  kongWin: 0,
});

/** The bits that hold some facts, and the values that they must have: for `packCounts`, then for `packOthers`. */
export function packConditions(
  when: Partial<Facts>,
): [mask: number, value: number, mask: number, value: number] {
  const [masks, values] = [blank(), blank()];
  for (const [name, wanted] of Object.entries(when) as [keyof Facts, Facts[keyof Facts]][]) {
    // A flag takes one bit, and any other fact three.
    masks[name] = typeof wanted === "boolean" ? 1 : 7;
    values[name] = typeof wanted === "string" ? WORD_VALUES[wanted] : +wanted;
  }
  return [packCounts(masks), packCounts(values), packOthers(masks), packOthers(values)];
}
