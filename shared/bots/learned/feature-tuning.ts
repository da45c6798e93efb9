import type { Tuning } from "../../analysis/evaluate.ts";

/** The search as models of feature version 1 were shown it. It is a copy on purpose, and never changes. */
export const FEATURE_TUNING: Tuning = {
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
  fewChoices: 150,
  nearestAfterClaim: 2,
  concealedFloors: { inside: [0, 0, 0, 4, 4, 6, 7, 7], atHorizon: [0, 0, 0, 4, 6, 6, 7, 7, 7] },
  openFloors: { inside: [0, 0, 0, 5, 5, 7, 8, 8], atHorizon: [0, 0, 0, 5, 7, 7, 8, 8, 8] },
  mostMeldsForFloors: 2,
  chickenPoints: 5,
};
