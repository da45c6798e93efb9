// Written by `npm run fit:review`, from 411320 moves in 8000 hands of self-play.

/** That this move deals in. */
export const DEAL_IN_CHANCE = {
  bias: -0.098,
  danger: 1.271,
  threat: -0.293,
};

/** The points that it then pays. */
export const COST_OF_DEALING_IN = 21.213;

/** That the seat wins the hand, if this move does not deal in. */
export const WIN_CHANCE = {
  bias: 0.564,
  worth: 0.513,
  worthSquared: 0.04,
  turns: -1.387,
  turnsSquared: 0.128,
  worthByTurns: 0.014,
  threat: -0.078,
  worthByThreat: 0.031,
  rivalMelds: -0.111,
  lateness: -2.767,
  distanceByLateness: 0.272,
  meanDistance: -0.21,
  worthByDistance: -0.009,
  nearest: -0.067,
  waitingShare: -0.002,
  sureShare: 0.102,
  unclaimableShare: -0.118,
  points: -0.312,
  searchedBeyond: 0.287,
  givenUp: 0.029,
  givenUpByTurns: -0.036,
  dangerKept: -0.065,
  drawsSooner: 0.039,
  passes: -0.044,
  claims: -0.03,
  melds: -0.121,
  concealed: -0.023,
};

/** The points that it then gains. */
export const GAIN = {
  bias: 39.357,
  points: 1.823,
  pointsByDistance: -0.137,
  meanDistance: -0.138,
  flowers: 1.207,
  sureShare: -0.699,
  concealed: 2.614,
};

/** That nobody wins, if this seat does not. */
export const DRAWN_CHANCE = {
  bias: 1.958,
  turnsLeft: -0.037,
  logTurnsLeft: -1.96,
  threat: -0.214,
};

/** The points that it loses if another seat wins later. */
export const LOSS = {
  bias: 15.239,
  threat: -0.027,
  dangerKept: 0.9,
  waitingShare: -0.241,
  worth: 0.139,
  drawsSooner: -0.006,
};
