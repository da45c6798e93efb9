// Written by `npm run fit:review`, from 165025 moves in 3367 hands of self-play.

/** That this move deals in. */
export const DEAL_IN_CHANCE = {
  bias: -0.328,
  danger: 1.302,
  threat: -0.357,
};

/** The points that it then pays. */
export const COST_OF_DEALING_IN = 21.236;

/** That the seat wins the hand, if this move does not deal in. */
export const WIN_CHANCE = {
  bias: 0.614,
  worth: 0.559,
  worthSquared: 0.04,
  turns: -1.345,
  turnsSquared: 0.185,
  worthByTurns: -0.078,
  threat: -0.083,
  worthByThreat: 0.034,
  rivalMelds: -0.1,
  lateness: -1.598,
  distanceByLateness: -1.03,
  meanDistance: -0.115,
  worthByDistance: -0.01,
  nearest: -0.068,
  waitingShare: 0.103,
  sureShare: 0.115,
  unclaimableShare: -0.104,
  points: -0.328,
  searchedBeyond: 0.269,
  givenUp: -0.05,
  givenUpByTurns: 0.05,
  dangerKept: -0.089,
  drawsSooner: 0.03,
  passes: -0.043,
  claims: -0.037,
  melds: -0.168,
  concealed: -0.106,
};

/** The points that it then gains. */
export const GAIN = {
  bias: 39.726,
  points: 1.509,
  pointsByDistance: -0.085,
  meanDistance: -0.367,
  flowers: 1.19,
  sureShare: 0.475,
  concealed: 2.682,
};

/** That nobody wins, if this seat does not. */
export const DRAWN_CHANCE = {
  bias: 2.418,
  turnsLeft: -0.009,
  logTurnsLeft: -2.104,
  threat: -0.16,
};

/** The points that it loses if another seat wins later. */
export const LOSS = {
  bias: 15.241,
  threat: -0.014,
  dangerKept: 0.72,
  waitingShare: -0.295,
  worth: 0.169,
  drawsSooner: 0.022,
};
