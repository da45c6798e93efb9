// The features of the review's models, each from the facts of one move.

import type { Features } from "../../base/logistic.ts";
import type { MoveFacts } from "./move-facts.ts";

/** Below this a hand is hopeless, however much smaller its worth is. */
const LEAST_WORTH = 0.002;
const MOST_POINTS = 64;

const logWorth = (worth: number): number => Math.log(worth + LEAST_WORTH);
const logThreat = ({ threat }: MoveFacts): number => Math.log(threat + 0.002) + 4;

/** The bot's own reading overstates the danger of the tiles that get discarded, and more so late in a hand. */
export function dealInFeatures(facts: MoveFacts): Features<string> {
  return { bias: 1, danger: Math.log(facts.danger), threat: Math.log(facts.threat) };
}

export function winFeatures(facts: MoveFacts): Features<string> {
  const { turnsLeft, turnsTaken, meanDistance, nearest, horizon, waitingShare, move } = facts;
  const [worth, threat, turns] = [logWorth(facts.worth), logThreat(facts), turnsTaken / 10];
  const givenUp = worth - logWorth(facts.wholeWorth);
  const lateness = 1 / (1 + turnsLeft);
  return {
    bias: 1,
    worth,
    worthSquared: worth ** 2,
    turns,
    turnsSquared: turns ** 2,
    worthByTurns: worth * turns,
    threat,
    worthByThreat: worth * threat,
    rivalMelds: facts.rivalMelds,
    lateness,
    distanceByLateness: meanDistance * lateness,
    meanDistance,
    worthByDistance: worth * meanDistance,
    nearest,
    waitingShare,
    sureShare: facts.sureShare,
    unclaimableShare: facts.unclaimableShare,
    points: Math.log(facts.meanPoints / 8),
    searchedBeyond: Math.exp(meanDistance - horizon),
    givenUp,
    givenUpByTurns: givenUp * turns,
    dangerKept: facts.dangerKept,
    drawsSooner: 3 - facts.turnsToDraw,
    passes: Number(move.type === "pass"),
    claims: Number(move.type === "chow" || move.type === "pung"),
    melds: facts.melds,
    wallHasFlowers: Number(facts.wallHasFlowers),
    concealed: Number(facts.concealed),
  };
}

export function gainFeatures(facts: MoveFacts): Features<string> {
  const points = Math.min(MOST_POINTS, facts.meanPoints) - 8;
  return {
    bias: 1,
    points,
    pointsByDistance: points * facts.meanDistance,
    meanDistance: facts.meanDistance,
    flowers: facts.flowers,
    flowersToCome: Number(facts.wallHasFlowers) * facts.turnsLeft,
    sureShare: facts.sureShare,
    concealed: Number(facts.concealed),
  };
}

export function drawnFeatures(facts: MoveFacts): Features<string> {
  return {
    bias: 1,
    turnsLeft: facts.turnsLeft,
    logTurnsLeft: Math.log(0.25 + facts.turnsLeft),
    threat: logThreat(facts),
  };
}

export function lossFeatures(facts: MoveFacts): Features<string> {
  return {
    bias: 1,
    threat: logThreat(facts),
    dangerKept: facts.dangerKept,
    waitingShare: facts.waitingShare,
    wallHasFlowers: Number(facts.wallHasFlowers),
    worth: logWorth(facts.worth),
    drawsSooner: 3 - facts.turnsToDraw,
  };
}
