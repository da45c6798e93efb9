// The audit's error rates: how often it cries wolf, and how soon it catches each kind of bias.

import { QuickRandom } from "../../shared/audit/quick-random.ts";
import { judgeSeries } from "../../shared/audit/series-verdict.ts";
import { Series } from "../../shared/audit/totals.ts";
import { judgeWall } from "../../shared/audit/wall-verdict.ts";
import { trialsNeeded, wallsNeeded } from "../../shared/audit/walls-needed.ts";
import { countWhere, range } from "../../shared/base/lists.ts";
import { lookahead } from "../../shared/bots/lookahead.ts";
import { seated } from "../../shared/bots/policy.ts";
import { LUCK_KINDS } from "../../shared/review/hand-luck.ts";
import { Luck } from "../../shared/review/luck.ts";
import { shuffleTiles } from "../../shared/wall/shuffles.ts";
import { BAD_SHUFFLES } from "../support/bad-shuffles.ts";
import { fair, fairTiles, inRoom, KINDS_OF_BIAS, SAMPLE_BIASES, verdictsAt } from "../support/biases.ts";
import { addHands, betterDeal, betterDraw, luckOf, unevenSkill } from "../support/luck.ts";

const RUNS = 50;
const isSuspect = ({ verdict }) => verdict === "suspect";
const suspect = (count, judge) => countWhere(range(count), () => isSuspect(judge()));
/** With all that a server knows of a wall, so that every test takes part. */
const withEverything = (random) => ({ ...inRoom(random), lay: fairTiles(random) });

function singleWalls(random) {
  console.log(`single fair walls: ${suspect(1e6, () => judgeWall(fairTiles(random)))} of 1000000 suspect`);
  const cutWall = (cut) => judgeWall([...shuffleTiles({ mode: "hand-cut", cut, passes: 30 }, random)]);
  const caught = range(30, 1).map((cut) => suspect(2000, () => cutWall(cut)));
  console.log(`single hand-cut walls, worst of cuts 1 to 30: ${Math.min(...caught)} of 2000 suspect`);
}

function falseAlarms(random) {
  for (const [size, every, count] of [
    [16, 1, 3000],
    [300, 5, 1000],
    [10_000, 25, 50],
  ]) {
    const looks = range(size / every, 1).map((look) => look * every);
    const series = range(count).map(() => [...verdictsAt(looks, withEverything, random)].map(isSuspect));
    const [atEnd, ever] = [
      countWhere(series, (seen) => seen.at(-1)),
      countWhere(series, (seen) => seen.includes(true)),
    ];
    console.log(
      `false alarms in ${count} fair series of ${size}: ${atEnd} at the end, ${ever} at any of ${looks.length} looks`,
    );
  }
}

function power(random) {
  const measured = new Map();
  const report = (name, next, most) => {
    if (!measured.has(next))
      measured.set(
        next,
        wallsNeeded((before) => next(random, before), RUNS, most),
      );
    console.log(`  ${name}: ${measured.get(next) ?? `over ${most}`}`);
  };
  console.log(`walls that catch a bias in nine of ten of ${RUNS} series`);
  for (const [test, biases] of Object.entries(KINDS_OF_BIAS))
    for (const [name, next] of Object.entries(biases)) report(`${test}, ${name}`, next, 1000);
  for (const [name, shuffle] of Object.entries(BAD_SHUFFLES))
    report(`positions, ${name}`, () => ({ tiles: shuffle(random) }), 3000);
  for (const [name, next] of Object.entries(SAMPLE_BIASES)) report(`sample, ${name}`, next, 10_000);
}

function luck(random) {
  const favours = {
    "better of two deals": betterDeal(1),
    "worse of two deals": betterDeal(1, -1),
    "better of two draws": betterDraw(1),
    "better of the next two draws": betterDraw(1, { neighbour: true }),
  };
  for (const [name, next] of Object.entries(favours)) {
    const begin = () => {
      const luck = new Luck();
      return (size) => {
        const { players } = addHands(luck, size - (luck.verdict()?.hands ?? 0), next, random);
        return Math.min(...LUCK_KINDS.map((kind) => players[1][kind]?.probability ?? 1));
      };
    };
    console.log(
      `hands that name a seat with the ${name}, in nine of ten of ${RUNS} series: ${trialsNeeded(begin, RUNS, 1000)}`,
    );
  }
  for (const [best, bot, hands, count] of [
    ["greedy", undefined, 16, 1000],
    ["greedy", undefined, 400, 100],
    ["lookahead", seated(lookahead), 400, 5],
  ]) {
    const named = suspect(count, () => luckOf(hands, () => unevenSkill(random, bot), random));
    console.log(
      `false alarms on luck, ${best} against weak players, in ${count} series of ${hands} fair hands: ${named}`,
    );
  }
}

function speed(random) {
  for (const [name, next] of Object.entries({
    "tiles alone": fair,
    "with flowers, dice and the tiles as they lay": withEverything,
  })) {
    const walls = range(30_000).map(() => next(random));
    const [series, start] = [new Series(), performance.now()];
    for (const wall of walls) series.add(wall);
    judgeSeries(series.totals);
    console.log(
      `walls a second, ${name}: ${Math.round(walls.length / ((performance.now() - start) / 1000))}`,
    );
  }
}

export function run() {
  for (const part of [speed, singleWalls, falseAlarms, power, luck])
    part(new QuickRandom(`rates ${part.name}`));
}
