// Written by `npm run fit:review`, from 411320 moves in 8000 hands of self-play.

/** That this move deals in. */
export const DEAL_IN_CHANCE = {
  bias: -0.023,
  danger: 1.27,
  threat: -0.268,
};

/** The points that it then pays. */
export const COST_OF_DEALING_IN = 21.213;

/** That the seat wins the hand, if this move does not deal in. */
export const WIN_CHANCE = {
  bias: 0.455,
  worth: 0.532,
  worthSquared: 0.043,
  turns: -1.275,
  turnsSquared: 0.179,
  worthByTurns: -0.019,
  threat: -0.084,
  worthByThreat: 0.033,
  rivalMelds: -0.111,
  lateness: -2.112,
  distanceByLateness: -0.607,
  meanDistance: -0.15,
  worthByDistance: -0.006,
  nearest: -0.07,
  waitingShare: -0.016,
  sureShare: 0.098,
  unclaimableShare: -0.111,
  points: -0.312,
  searchedBeyond: 0.295,
  givenUp: 0.029,
  givenUpByTurns: -0.035,
  dangerKept: 0.018,
  drawsSooner: 0.039,
  passes: -0.046,
  claims: -0.031,
  melds: -0.12,
  wallHasFlowers: -0.062,
  concealed: -0.024,
};

/** The points that it then gains. */
export const GAIN = {
  bias: 38.5,
  points: 1.822,
  pointsByDistance: -0.136,
  meanDistance: 0.1,
  flowers: 1.004,
  flowersToCome: 0.036,
  sureShare: -0.683,
  concealed: 2.623,
};

/** That nobody wins, if this seat does not. */
export const DRAWN_CHANCE = {
  bias: 1.964,
  turnsLeft: -0.037,
  logTurnsLeft: -1.961,
  threat: -0.214,
};

/** The points that it loses if another seat wins later. */
export const LOSS = {
  bias: 14.933,
  threat: -0.131,
  dangerKept: 0.537,
  waitingShare: -0.258,
  wallHasFlowers: 0.548,
  worth: 0.118,
  drawsSooner: -0.009,
};
