import type { Response } from "express";
import { SERIES_TESTS } from "../../shared/audit/battery/check.ts";
import { judgeWall } from "../../shared/audit/wall-verdict.ts";
import { formatCsv } from "../../shared/formats/csv.ts";
import { playerAt } from "../../shared/game/match.ts";
import type { GameRecord } from "../../shared/game/record.ts";
import type { GameSummary, ShuffleReport } from "../../shared/protocol/api.ts";
import type { EventReport } from "../../shared/protocol/events.ts";
import { WIND_WORDS } from "../../shared/scoring/hand-input.ts";
import { parseTiles } from "../../shared/tiles/notation.ts";
import { WINDS } from "../../shared/tiles/tile.ts";
import { type Shuffle, shuffleKey } from "../../shared/wall/shuffles.ts";

const numbered = (name: string): string[] => [1, 2, 3, 4].map((number) => `${name}${number}`);
const SHUFFLE_FIELDS = ["mode", "cut", "passes"];
// A program may count on a column's place, so later columns go at the end.
const LATER_SHUFFLE_FIELDS = ["from", "strokes"];
const [FIRST_TESTS, LATER_TESTS] = [SERIES_TESTS.slice(0, 4), SERIES_TESTS.slice(4)];
const shuffleCells = (shuffle: Shuffle, fields = SHUFFLE_FIELDS): (string | number)[] =>
  fields.map((field) => Reflect.get(shuffle, field) ?? "");

export function sendCsv(response: Response, name: string, csv: string): void {
  response.attachment(name).type("text/csv; charset=utf-8").send(csv);
}

export function wallsCsv({ id, rules, hands }: GameRecord): string {
  const fields = [
    "game",
    "hand",
    ...WIND_WORDS,
    ...SHUFFLE_FIELDS,
    ...numbered("pile"),
    "mean",
    "probability",
    "agreeing_places",
    "verdict",
    "seed",
    "wall",
    ...LATER_SHUFFLE_FIELDS,
    "dice",
  ];
  const rows = hands.map(({ number, players, wall }) => {
    const { meanEnergy, energyProbability, agreeingPlaces, verdict } = judgeWall(parseTiles(wall.tiles));
    const names = WINDS.map((seat) => players[playerAt(seat, number)]?.name);
    const judged = [meanEnergy, Number(energyProbability.toPrecision(3)), agreeingPlaces.length, verdict];
    return [
      id,
      number,
      ...names,
      ...shuffleCells(wall.shuffle),
      ...wall.piles,
      ...judged,
      wall.seed,
      wall.tiles,
      ...shuffleCells(wall.shuffle, LATER_SHUFFLE_FIELDS),
      rules.duplicate ? "" : wall.dice.join(" "),
    ];
  });
  return formatCsv(fields, rows);
}

export function gamesCsv(games: readonly GameSummary[]): string {
  const fields = [
    "game",
    "started",
    "status",
    "hands",
    ...numbered("player"),
    ...numbered("score"),
    "shuffles",
    "verdict",
  ];
  const rows = games.map(({ id, startedAt, status, handsPlayed, players, scores, shuffles, verdict }) => {
    const names = players.map(({ name }) => name);
    return [
      id,
      startedAt,
      status,
      handsPlayed,
      ...names,
      ...scores,
      shuffles.map(shuffleKey).join("; "),
      verdict,
    ];
  });
  return formatCsv(fields, rows);
}

export function shufflesCsv(reports: readonly ShuffleReport[]): string {
  const fields = [
    ...SHUFFLE_FIELDS,
    "walls",
    "mean",
    "suspect_walls",
    "expected_suspect_walls",
    ...FIRST_TESTS.map((test) => `p_${test}`),
    "verdict",
    ...LATER_SHUFFLE_FIELDS,
    ...LATER_TESTS.map((test) => `p_${test}`),
  ];
  const rows = reports.map(({ shuffle, series }) => [
    ...shuffleCells(shuffle),
    ...[series.walls, series.meanEnergy, series.suspectWalls, series.expectedSuspectWalls],
    ...FIRST_TESTS.map((test) => series.probabilities[test]),
    series.verdict,
    ...shuffleCells(shuffle, LATER_SHUFFLE_FIELDS),
    ...LATER_TESTS.map((test) => series.probabilities[test]),
  ]);
  return formatCsv(fields, rows);
}

export function standingsCsv({ people, played, standings }: EventReport): string {
  const rounded = (points: number | null): number | undefined =>
    points === null ? undefined : Number(points.toFixed(3));
  return formatCsv(
    [
      "place",
      "name",
      "table_points",
      "score",
      ...played.map((_, index) => `round${index + 1}`),
      "absent_rounds",
      "penalty_points",
      "penalty_score",
    ],
    standings.map(({ place, number, points, score, rounds, absentRounds = [], penalty }) => [
      place,
      people[number]?.name,
      rounded(points),
      score,
      ...rounds.map(rounded),
      absentRounds.join(" "),
      penalty?.points ?? 0,
      penalty?.score ?? 0,
    ]),
  );
}
