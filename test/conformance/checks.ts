import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { initdataFor, linesOf } from "../../server/cli/input.ts";
import { closedFormEnergy, pileEnergies } from "../../shared/audit/energy.ts";
import { range, sum } from "../../shared/base/lists.ts";
import { readLogs } from "../../shared/formats/log-file.ts";
import { placed } from "../../shared/formats/refusals.ts";
import { FAN, FAN_IDS } from "../../shared/scoring/fan.ts";
import { handFromJson } from "../../shared/scoring/hand-input.ts";
import { scoreHand } from "../../shared/scoring/score.ts";
import { shanten, usefulTiles } from "../../shared/shape/shanten.ts";
import { formatTiles, parseTiles } from "../../shared/tiles/notation.ts";
import { countTiles } from "../../shared/tiles/tile.ts";
import { frozenTiles, windowStart } from "../../shared/wall/hand-cut.ts";
import { shuffleTiles } from "../../shared/wall/shuffles.ts";
import { randomOf } from "../support/seeded.ts";

export const differs = (ours, theirs) =>
  isDeepStrictEqual(ours, theirs) ? undefined : `ours ${JSON.stringify(ours)}, key ${JSON.stringify(theirs)}`;

export function checkScore(hand) {
  return differs(scoreHand(handFromJson(hand))?.total ?? 0, hand.total);
}

function checkShanten(line) {
  const counts = countTiles(parseTiles(line.concealed));
  return differs([shanten(counts), formatTiles(usefulTiles(counts))], [line.shanten, line.useful]);
}

function checkFan({ id, points, chinese }) {
  return FAN_IDS.includes(id)
    ? differs([FAN[id].points, FAN[id].chinese], [Number(points), chinese])
    : "no such fan";
}

/** Our own simulation must land within five standard errors of the key's. */
function checkCut(row) {
  const [cut, trials] = [Number(row.cut), 300];
  const random = randomOf(`cut ${cut}`);
  const means = range(trials).map(
    () => sum(pileEnergies([...shuffleTiles({ mode: "hand-cut", cut: cut, passes: 200 }, random)])) / 4,
  );
  const mean = sum(means) / trials;
  const error = Math.hypot(
    Math.sqrt(sum(means.map((value) => (value - mean) ** 2))) / trials,
    row.standard_error,
  );
  if (Math.abs(mean - row.simulated_200_passes) > 5 * error)
    return differs(mean, Number(row.simulated_200_passes));
  return differs(
    [windowStart(cut), frozenTiles(cut).length, closedFormEnergy(cut).toFixed(2)],
    [Number(row.window_start), Number(row.frozen_per_pile), row.closed_form],
  );
}

const CHECKS = [
  [/^scoring\/shanten\.jsonl$/, checkShanten],
  [/^scoring\/.*\.jsonl$/, checkScore],
  [/^scoring\/fan\.tsv$/, checkFan],
  [/^walls\/.*\.jsonl$/, ({ wall, piles }) => differs(pileEnergies(parseTiles(wall)), piles)],
  [/^walls\/energy-by-cut\.tsv$/, checkCut],
];

export function readRows(path) {
  const lines = readFileSync(path, "utf8").trim().split(/\r?\n/);
  if (path.endsWith(".jsonl")) return lines.map((line) => JSON.parse(line));
  const [header, ...rows] = lines.map((line) => line.split("\t"));
  return rows.map((row) => Object.fromEntries(header.map((name, column) => [name, row[column]])));
}

/** For each answer key in the folder: its number of cases, and a sentence for each that fails. */
export function checkFolder(folder) {
  const files = ["scoring", "walls"]
    .filter((part) => existsSync(join(folder, part)))
    .flatMap((part) => readdirSync(join(folder, part)).map((name) => `${part}/${name}`));
  return files.flatMap((file) => {
    const check = CHECKS.find(([pattern]) => pattern.test(file))?.[1];
    return check ? [checkRows(folder, file, check)] : [];
  });
}

export function checkRows(folder, file, check) {
  const rows = readRows(join(folder, file));
  const failures = rows.flatMap((row, index) => {
    const failure = attempt(check, row);
    return failure ? [`case ${index + 1}: ${failure}`] : [];
  });
  return { file, cases: rows.length, failures };
}

function attempt(check, row) {
  try {
    return check(row);
  } catch (error) {
    return error.message;
  }
}

/** Each logged hand must end as its log says and, where the log has them, draw the same requests from our referee. */
export async function checkGames(folder) {
  const names = existsSync(join(folder, "games"))
    ? readdirSync(join(folder, "games"), { recursive: true })
    : [];
  const results = new Map();
  for (const name of names.filter((name) => /(?<!\.initdata)\.(jsonl?|txt)(\.gz)?$/.test(name)).sort()) {
    const path = join(folder, "games", name);
    const file = `games/${name.endsWith(".json") ? dirname(name) : name}`;
    const result = results.get(file) ?? { file, cases: 0, failures: [] };
    for await (const { where, difference, error } of readLogs(linesOf(path), initdataFor(path))) {
      result.cases++;
      if (difference || error)
        result.failures.push(`${name}: ${(error ?? placed(where, difference)).message}`);
    }
    results.set(file, result);
  }
  return [...results.values()];
}
