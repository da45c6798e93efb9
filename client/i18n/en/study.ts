import { count } from "../../../shared/base/wording.ts";

interface Leads {
  readonly leadOverGreedy: number;
  readonly leadOverEntry: number;
}

export const study = {
  judge: {
    brief: "Costs are estimates by our Strong bot, from that seat's view alone.",
    title: "Who is the judge?",
    who: (level: string, bot: string, weaker: string, { leadOverGreedy, leadOverEntry }: Leads) =>
      `The judge is our own ${level} bot (${bot}). It beats our ${weaker} bot by about ${leadOverGreedy} points a hand, and a public entry from a competition for programs by about ${leadOverEntry}. It has not been measured against strong human players, and an expert may be right to disagree with it.`,
    how: (close: number) =>
      `A move's price is the points that the seat can expect from the hand, if everyone plays on as the bot does. It is an estimate from that seat's view alone, with no look at other hands or the wall. A move's cost is what it gives up against the best. Under ${count(close, "point")} it is a close call.`,
  },
  grades: {
    best: "Best",
    close: "Close call",
    mistake: "Mistake",
    "big-mistake": "Big mistake",
    standIn: "Stand-in",
  },
  review: {
    progress: "Hands reviewed",
    done: (done: number, hands: number) => `${done} of ${count(hands, "hand")} reviewed`,
    finished: "The review is ready.",
    stop: "Stop",
    resume: "Go on",
    failed: (first: string, others: number) =>
      `${first}${others > 0 ? ` and ${others} more` : ""} could not be reviewed. Press “Go on” to try again, or reload the page.`,
    lostPerHand: (hands: number) => `points lost a hand, over ${count(hands, "hand")}`,
    standInMoves: (moves: number) =>
      `A stand-in made ${count(moves, "move")} while the player was away or out of time. Those are not counted, nor is a hand that it mostly played.`,
    biggest: "The biggest mistakes",
    noMistakes: "The judge finds no mistake in these hands: each move was its best, or a close call.",
    noChoices: "The player made no choice of their own in these hands.",
    seat: (wind: string) => `${wind} seat`,
    drawn: "drawn",
    from: (wind: string) => `from ${wind}`,
    onTable: "See it on the table",
  },
  prices: {
    played: "Played",
    best: "Best",
    cost: (points: string) => `costs ${points}`,
    thenDiscard: "then",
    expected: "Expected points after each move",
    close: "Too close for the judge to be sure that it is worse.",
    standIn: "A stand-in made this move, so it is not held against the player.",
    nextMistake: (mistakes: number) => `Next mistake (${mistakes})`,
    noMistake: "No mistake in this hand.",
    working: "Pricing this hand's moves…",
    failed: "This hand could not be priced. Reload the page to try again.",
    roadsAfterBest: "Roads after the best move",
  },
  reasons: {
    missedWin: (points: number) => `The hand could have been won here, for ${points} points in all.`,
    danger: (chance: string, better: string) =>
      `is dangerous: its chance of dealing in is about ${chance}, against ${better} for the best move.`,
    shortWait: "It leaves a wait under 8 points, which cannot win:",
    selfDrawnOnly: "It leaves a wait under 8 points on a discard, which can only win self-drawn:",
    betterWait: (outs: number) =>
      `The best move waits on ${count(outs, "unseen tile")} worth 8 points or more:`,
    ownWait: (outs: number) => `This move waits on ${outs === 0 ? "no such tile" : `only ${outs}`}:`,
    notWaiting: "This move leaves the hand not waiting.",
    fewerTiles: (own: number, best: number) =>
      `The hand stays as near to 8 points, but only ${own} unseen tiles bring it nearer, against ${best} after the best move. These no longer help:`,
    waitPoints: (byDiscard: number, bySelfDraw: number) =>
      `${count(byDiscard, "point")}, self-drawn ${bySelfDraw}`,
    roadLost: "It gives up this road, which the best move keeps:",
    roadLonger: (distance: number) =>
      `It leaves this road ${count(distance, "tile")} away. The best move keeps it nearer:`,
    opensHand: "The claim opens a concealed hand, and takes the place of a draw.",
    missedKong: "The kong would have brought another draw, and points of its own.",
    lowerChance: (chance: string, better: string) =>
      `It leaves about a ${chance} chance of winning the hand, against ${better} for the best move.`,
    lowerValue: (chance: string, better: string) =>
      `It wins no less often (${chance} against ${better}), but the judge expects smaller wins or more risk from it.`,
  },
  split: {
    title: "Mistakes or luck?",
    choices: "Own choices",
    choicesNote: "What the mistakes and close calls cost.",
    standIn: "The stand-in's moves",
    standInNote: "Not the player's doing.",
    deals: "The deals",
    dealsNote: "What the hands promised at their first choice.",
    rest: "Draws and all else",
    restNote: "The tiles that came, the others' play, and the judge's own errors.",
    penalties: "Penalties",
    penaltiesNote: "Paid or received for fouls and false wins.",
    luck: {
      line: (parts: readonly string[]) =>
        `The audit measures luck another way, by nearness to any complete hand, whatever its points. ${parts.join(" ")}`,
      deals: (share: number) => `The deals were nearer to one than for about ${share} players in 100.`,
      draws: (share: number) => `More draws brought the hand nearer than for about ${share} players in 100.`,
    },
  },
  charts: {
    title: "Hand by hand",
    measure: "Chart",
    measures: { chance: "Chance of winning", points: "Expected points" },
    hint: "Each line shows where the hand stood after each choice. A mistake's mark leads to that move.",
    outcome: (wind: string, payment: string, loss: string) =>
      `${wind} seat · scored ${payment} · choices cost ${loss}`,
    course: (measure: string, values: readonly string[]) => `${measure}: ${values.join(", ")}`,
    choice: (number: number, grade: string) => `Choice ${number}: ${grade}`,
    noChoices: "The hand ended before this seat had a choice.",
    more: "Show more hands",
  },
  practice: {
    start: "Try it again",
    title: "Practice",
    countsForNothing: "not saved or rated",
    partWall: "This hand cannot be tried again: its record does not show the whole wall.",
    again: "Start again",
    back: "Back to the replay",
    thisTime: "This time",
    realHand: "In the real hand",
    stuck: "The bots have stopped answering.",
  },
  quiz: {
    start: "Take the quiz",
    title: "Quiz",
    waiting: "The quiz asks the worst moves again, and starts once the review has found them.",
    none: "There is nothing to ask: the judge finds no mistake in these hands.",
    back: "Back to the review",
    question: (number: number, questions: number) => `Question ${number} of ${questions}`,
    offer: (wind: string, tile: string) => `${tile} is on offer from ${wind}.`,
    right: "Right",
    wrong: "There was a better move",
    yours: "Your answer",
    inGame: "In the game",
    next: "Next question",
    toScore: "See the score",
    score: (right: number, questions: number) => `${right} of ${questions} right`,
    saved: (now: string, before: string) =>
      `Your answers cost ${now} points. The moves made in the game cost ${before}. A close call counts as right.`,
    again: "Take it again",
  },
  trend: {
    title: "What the moves cost",
    start: (games: number) => `Review ${count(games, "recent game")}`,
    hint: "Games are reviewed in this browser, which keeps the results. Only the hands that this person played count, and not those that a stand-in mostly played.",
    mean: (hands: number, games: number) =>
      `points lost a hand, over ${count(hands, "hand")} in ${count(games, "game")}`,
    chart: "Points lost a hand in each game, oldest first. Lower is better. Each mark leads to its review.",
    game: (date: string, loss: string, hands: number) =>
      `${date}: ${loss} points lost a hand, over ${count(hands, "hand")}`,
    failed: (date: string, why: string) => `The game of ${date} could not be reviewed. ${why}`,
  },
};
