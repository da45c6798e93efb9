// An audit, as text for a terminal.

import { SERIES_TESTS, type SeriesTest } from "../../shared/audit/battery/check.ts";
import { FAIR_MEAN_ENERGY } from "../../shared/audit/energy.ts";
import { figureNumbers } from "../../shared/audit/finding-numbers.ts";
import { tellFinding } from "../../shared/audit/finding-sentences.ts";
import {
  BIAS_NAMES,
  REACH_WORDS,
  rarity,
  seriesSentence,
  suspectsSentence,
  TEST_NAMES,
  wallSentence,
} from "../../shared/audit/sentences.ts";
import type { SeriesFinding, SeriesVerdict } from "../../shared/audit/series-verdict.ts";
import type { FileVerdict, LeftOut, ListedWall } from "../../shared/formats/file-audit.ts";
import { omissionSentence, REPEATED } from "../../shared/formats/file-sentences.ts";
import { formatPlace } from "../../shared/formats/place.ts";
import { LUCK_KINDS } from "../../shared/review/hand-luck.ts";
import type { LuckVerdict, PlayerLuck } from "../../shared/review/luck.ts";
import {
  LUCK_NAMES,
  luckFinding,
  luckNumbers,
  luckSentence,
  luckToList,
  outOfHundred,
} from "../../shared/review/luck-sentences.ts";
import { formatTable, printable } from "./output.ts";

const GAUGE_WIDTH = 50;
const LISTED_OMISSIONS = 5;

export function describeAudit(walls: readonly ListedWall[], { series, luck, leftOut }: FileVerdict): string {
  const parts = [
    series && wallLines(walls, series.walls),
    leftOut?.flatMap(omissionLines),
    series && seriesLines(series),
    luck && luckLines(luck),
  ];
  return parts.flatMap((lines) => lines?.join("\n") ?? []).join("\n\n");
}

function wallLines(walls: readonly ListedWall[], total: number): string[] {
  const width = Math.max(8, ...walls.map(({ where }) => formatPlace(where).length));
  const lines = walls.map(({ where, judged, repeated }) => {
    const piles = judged.piles.map((energy) => String(energy).padStart(4)).join("");
    return `${formatPlace(where).padEnd(width)}${piles}  ${(repeated ? "repeated" : judged.verdict).padEnd(10)}  ${repeated ? REPEATED : wallSentence(judged)}`;
  });
  return total > walls.length ? [...lines, `…and ${total - walls.length} more, which --json lists.`] : lines;
}

function omissionLines({ why, count, first }: LeftOut): string[] {
  const listed = first.slice(0, why === "partial" ? 0 : LISTED_OMISSIONS);
  return [
    `${omissionSentence(why, count)}${listed.length > 0 ? ":" : "."}`,
    ...listed.map(({ where, text }) => `  ${formatPlace(where)}${text ? `: ${text}` : ""}`),
    ...(listed.length > 0 && count > listed.length ? ["  …"] : []),
  ];
}

export function seriesLines(series: SeriesVerdict): string[] {
  const [finding] = series.findings;
  return [
    `Series: ${series.verdict}. ${seriesSentence(series)}`,
    ...(finding ? findingLines(finding) : reachLines(series)),
    `Mean pile energy: ${series.meanEnergy.toFixed(2)}, against ${FAIR_MEAN_ENERGY.toFixed(2)} for fair walls.`,
    suspectsSentence(series),
    ...SERIES_TESTS.map((test) => `  ${TEST_NAMES[test].padEnd(21)}${testResult(series, test)}`),
  ];
}

function testResult(
  { findings, untested, probabilities, repeatedWalls }: SeriesVerdict,
  test: SeriesTest,
): string {
  const finding = findings.find((found) => found.test === test);
  if (!finding) return untested.includes(test) ? REACH_WORDS.untested : "passes";
  if (test === "repeats") return `FAILS (${repeatedWalls} found)`;
  return `FAILS (${rarity(probabilities[test])} fair series) ${tellFinding(finding).sentence}`;
}

function findingLines(finding: SeriesFinding): string[] {
  const { sentence, unit } = tellFinding(finding);
  const { seen, low, high } = figureNumbers(finding);
  const [left, right] = [Math.min(seen, low), Math.max(seen, high)];
  const column = (value: number): number => Math.round((GAUGE_WIDTH * (value - left)) / (right - left || 1));
  const gauge = new Array(GAUGE_WIDTH + 1).fill("-").fill("=", column(low), column(high) + 1);
  const fair = low === high ? low : `${low} to ${high}`;
  return [
    sentence,
    `  ${gauge.with(column(seen), "X").join("")}`,
    `  ${unit}: ${seen} here (X), and usually ${fair} by chance (=).`,
  ];
}

function reachLines({ reach }: SeriesVerdict): string[] {
  const section = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? [`${title}:`, ...lines] : [];
  return [
    ...section(
      REACH_WORDS.shown,
      reach.filter(({ shown }) => shown).map(({ bias }) => `  ${BIAS_NAMES[bias]}`),
    ),
    ...section(
      REACH_WORDS.missed,
      reach
        .filter(({ shown }) => !shown)
        .map(({ bias, walls }) => `  ${BIAS_NAMES[bias]} ${REACH_WORDS.needs(walls)}`),
    ),
    REACH_WORDS.never,
  ];
}

function luckLines(luck: LuckVerdict): string[] {
  const { players } = luck;
  const listed = luckToList(luck);
  const kinds = LUCK_KINDS.filter((kind) => listed.some((player) => player[kind]));
  const nameOf = ({ name, seat }: PlayerLuck): string =>
    seat === undefined ? printable(name) : `The ${name} seat`;
  const rows = listed.map((player) => [
    nameOf(player),
    String(player.hands),
    ...kinds.map((kind) => {
      const figure = player[kind];
      return figure ? `${luckNumbers(kind, figure, player.hands).join(" (")})` : "";
    }),
    `${outOfHundred(player.luckierThan)} in 100`,
    player.verdict,
  ]);
  const findings = listed.flatMap((player) =>
    kinds.flatMap((kind) => {
      const figure = player[kind];
      return figure?.verdict === "suspect" ? luckFinding(nameOf(player), kind, figure) : [];
    }),
  );
  return [
    `Luck: ${luck.verdict}. ${luckSentence(luck)}`,
    ...findings,
    formatTable(
      [["", "Hands", ...kinds.map((kind) => LUCK_NAMES[kind]), "Luckier than", ""], ...rows],
      [0, kinds.length + 3],
    ),
    `In brackets: what chance gives on average.${players.some((player) => !listed.includes(player)) ? ` --json lists all ${players.length} players.` : ""}`,
  ];
}
