// Written by `npm run fit`, from 1200 hands of self-play.

/** That one other seat wins on a discard. */
export const DEAL_IN_MODEL = {
  bias: -12.929,
  turns: 2.923,
  melds: 0.506,
  noMelds: 0.299,
  middleDiscards: 0.299,
  oneChowShort: -0.308,
  chowWays: 0.259,
  finishesTriple: 0.644,
  continuesTriple: 0.159,
  copies: 0.185,
  honor: -0.191,
  honorCopies: 0.784,
  pungCopies: 0.018,
  flush: 0.061,
  meldedSuit: -0.319,
  suitDiscards: -0.042,
  discarded: -2.69,
  justPassed: -1.341,
  nextToDiscard: 0.064,
  twoFromDiscard: 0.086,
  threeFromDiscard: -0.123,
};

/** That a seat goes on to win the hand. */
export const WIN_MODEL = {
  bias: -0.088,
  worth: 0.511,
  turns: -1.51,
  worthByTurns: 0.24,
  rivalMelds: -0.16,
};
