import type { GroupKind } from "../targets/groups.ts";

/** By distance: the fewest points for which a target is listed, inside the search's horizon and at it. They must not fall. */
interface Floors {
  readonly inside: readonly number[];
  readonly atHorizon: readonly number[];
}

/** Every number in an evaluation that is a matter of judgement, and not of the rules. */
export interface Tuning {
  /** How often the last tile of a set can be claimed, for each time that it is drawn. */
  readonly claims: Partial<Record<GroupKind, number>>;
  /** How often a winning tile is discarded, for each time that it is drawn. */
  readonly winningDiscards: number;
  /** How readily others let a tile go: from a five out to a terminal, and last an honour. */
  readonly discarded: readonly number[];
  /** For each missing tile. Forms with many targets that exclude each other would otherwise count for too much. */
  readonly ease: Partial<Record<GroupKind, number>>;
  readonly easeOfSevenPairs: number;
  readonly easeOfSecondTile: number;
  /** For a hand that is not waiting yet, and whose tiles alone fall short of the minimum. */
  readonly easeOfShortHand: number;
  /** An exponent. Some of the copies not seen are in other hands, and more so of a kind that nobody has discarded. */
  readonly scarcity: number;
  /** About how many turns the last tile but one can be waited for with 14 left, and the factor for each 7 more. */
  readonly turnsToWait: number;
  readonly patience: number;
  /** An exponent: more missing tiles can come in more orders. */
  readonly orders: number;
  /** Late on, a tile is waited for no longer than a share of the turns that its distance leaves spare. */
  readonly lastDraws: { readonly spareTurns: number; readonly share: number; readonly least: number };
  /** A larger hand counts as if it had so many. */
  readonly mostPoints: number;
  /** From further off, an edge, closed or single wait is taken on trust. */
  readonly exactWaitsWithin: number;
  /** The greatest distance that is ever searched: at most 7. */
  readonly furthest: number;
  /** With fewer choices of missing tiles than this, the search goes one tile further. */
  readonly fewChoices: number;
  /** A chow or a pung is searched one tile less far than the hand before it, but at least so far. */
  readonly nearestAfterClaim: number;
  /** A target that needs luck to reach 8 points counts for as little as one that is a tile further off, so far ones are left out. */
  readonly concealedFloors: Floors;
  readonly openFloors: Floors;
  /** With more melds there are so few targets that all are listed. */
  readonly mostMeldsForFloors: number;
  /** A hand with no points at all is a Chicken Hand, and is listed wherever one with so many would be. */
  readonly chickenPoints: number;
}

/** For `lookahead`, the coach and the review. It comes from simulated play, as docs/bots.md describes. */
export const TUNING: Tuning = {
  claims: { chow: 1.4, pung: 2.3 },
  winningDiscards: 2.7,
  discarded: [0.87, 0.87, 0.91, 1, 1.09, 1.15],
  ease: { pung: 1.35, pair: 0.85, knit: 1.1, single: 1.3 },
  easeOfSevenPairs: 0.68,
  easeOfSecondTile: 1.2,
  easeOfShortHand: 0.45,
  scarcity: -0.2,
  turnsToWait: 0.7,
  patience: 1.5,
  orders: 0.75,
  lastDraws: { spareTurns: 2, share: 0.5, least: 0.01 },
  mostPoints: 32,
  exactWaitsWithin: 2,
  furthest: 7,
  // Going deeper still gains nothing measurable in play.
  fewChoices: 150,
  nearestAfterClaim: 2,
  concealedFloors: { inside: [0, 0, 0, 4, 4, 6, 7, 7], atHorizon: [0, 0, 0, 4, 6, 6, 7, 7, 7] },
  openFloors: { inside: [0, 0, 0, 5, 5, 7, 8, 8], atHorizon: [0, 0, 0, 5, 7, 7, 8, 8, 8] },
  mostMeldsForFloors: 2,
  chickenPoints: 5,
};
