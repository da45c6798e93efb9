// A review, for a person to read.
import { at } from "../../shared/base/lists.ts";
import { count } from "../../shared/base/wording.ts";
import { outOfHundred } from "../../shared/review/luck-sentences.ts";
import { BIG_MISTAKE_FROM, CLOSE_BELOW } from "../../shared/review/moves/hand-review.ts";
import { JUDGE } from "../../shared/review/moves/judge.ts";
import { formatTable, printable, signed } from "./output.ts";
import type { MoveReport, PlayerReport } from "./review-report.ts";

const KEY = `A close call costs under ${CLOSE_BELOW}, and a big mistake ${BIG_MISTAKE_FROM} or more. The score is what the deals promised, plus the rest (the
draws and the others' play), less the cost of the moves. "Luckier than" sets deals and draws beside those of 100 players.

The judge is our ${JUDGE.bot} bot, which sees only what the seat saw. It leads our greedy bot by ${JUDGE.leadOverGreedy} points a hand, and a
public competition entry by about ${JUDGE.leadOverEntry}. It has not been measured against strong players, who may be right where it differs.`;

export function describeReview(players: readonly PlayerReport[]): string {
  return [totals(players), ...players.flatMap(details), KEY].join("\n\n");
}

function totals(players: readonly PlayerReport[]): string {
  const heads = ["player", "hands", "decisions", "close", "mistakes", "big", "cost a hand"];
  return formatTable([
    [...heads, "score", "deals", "rest", "moves", "luckier than"],
    ...players.map((player) => [
      printable(player.name),
      ...[player.hands, player.decisions, player.grades.close].map(String),
      String(player.grades.mistake + player.grades["big-mistake"]),
      String(player.grades["big-mistake"]),
      player.lossPerHand.toFixed(1),
      ...[player.score, player.deals, player.rest, -player.loss].map((points) => signed(Math.round(points))),
      player.luckierThan === undefined ? "" : String(outOfHundred(player.luckierThan)),
    ]),
  ]);
}

function details(player: PlayerReport): string[] {
  const { name, decisions, mistakes, moves, standInMoves, standInLoss, penalties } = player;
  const who = printable(name);
  const listed = mistakes.map((mistake) =>
    [
      `  ${mistake.cost.toFixed(1)} points: ${situation(mistake)}`,
      `${mistake.played}, where ${at(mistake.options, 0).move} was best.`,
      ...mistake.reasons,
    ].join("\n      "),
  );
  const none = decisions > 0 ? "no move was more than a close call." : "made no decision.";
  const standIn = `  A stand-in made ${count(standInMoves, "move")}, which cost ${standInLoss.toFixed(1)} points more and are not counted.`;
  const fouls = `  Penalties for fouls and false wins make up ${signed(penalties)} of the score.`;
  const heading = `${who}: ${listed.length > 0 ? "the costliest moves" : none}`;
  return [
    [heading, ...listed, ...(standInMoves > 0 ? [standIn] : []), ...(penalties ? [fouls] : [])].join("\n"),
    ...(moves?.length ? [[`${who}: every decision`, ...moves.map(describeMove)].join("\n")] : []),
  ];
}

const situation = ({ place, move, tiles, offer }: MoveReport): string =>
  `${printable(place)}, move ${move}, with ${tiles}${offer ? ` and ${offer} on offer` : ""}`;

function describeMove(report: MoveReport): string {
  const { played, cost, grade, byStandIn, options } = report;
  const verdict = grade === "best" ? grade : `${grade.replace("-", " ")}, ${cost.toFixed(1)} points`;
  const prices = options.map(({ move, points }) => `${move.replace(/^discard /, "")} ${signed(points, 1)}`);
  return `  ${situation(report)}: ${played} (${verdict}${byStandIn ? ", by a stand-in" : ""})\n      ${prices.join(" | ")}`;
}
