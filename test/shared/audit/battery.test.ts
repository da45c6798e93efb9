import { describe, expect, test } from "vitest";
import { SERIES_TESTS } from "../../../shared/audit/battery/check.ts";
import { pairCounts, pairMoments, scoreMeans } from "../../../shared/audit/battery/pair-moments.ts";
import { bond } from "../../../shared/audit/energy.ts";
import { byChances, byLaw, byMoments, coin, lawOf, logEvidence } from "../../../shared/audit/evidence.ts";
import { tellFinding } from "../../../shared/audit/finding-sentences.ts";
import { QuickRandom } from "../../../shared/audit/quick-random.ts";
import { NEEDED } from "../../../shared/audit/reach.ts";
import { seriesSentence } from "../../../shared/audit/sentences.ts";
import { judgeSeries, TEST_SHARES } from "../../../shared/audit/series-verdict.ts";
import { addWall, checksOf, emptyTotals, Series } from "../../../shared/audit/totals.ts";
import { countWhere, range, sum } from "../../../shared/base/lists.ts";
import { fair, fairTiles, inRoom, KINDS_OF_BIAS, SAMPLE_BIASES, verdictsAt } from "../../support/biases.ts";
import { sized } from "../../support/size.ts";

const verdictOf = (size, next, seed) => [...verdictsAt([size], next, new QuickRandom(seed))][0];
const withEverything = (random) => ({ ...inRoom(random), lay: fairTiles(random) });
const allChecks = (totals) => checksOf(totals).flatMap((checks) => [...checks]);

function seriesOf(size, next, seed) {
  const [series, random] = [new Series(), new QuickRandom(seed)];
  for (const _ of range(size)) series.add(next(random));
  return series;
}

describe.each(Object.entries(KINDS_OF_BIAS))("the test of %s", (name, biases) => {
  test.each(Object.keys(biases))("catches %s in 300 walls", (bias) => {
    expect(verdictOf(300, biases[bias], bias).failed).toContain(name);
  });
});

describe("a suspect verdict", () => {
  const { distances, copies, memory, classes, dice, flowers } = KINDS_OF_BIAS;
  test.each(
    [
      [
        distances["better of two by bonds 4 apart"],
        "Similar tiles lie 4 places apart more often than chance explains. One player's draws are 4 places apart.",
      ],
      [
        distances["worse of two by bonds 48 apart"],
        "Similar tiles lie 48 places apart less often than chance explains.",
      ],
      [
        copies["two copies moved to 2 to 7 from a twin"],
        "Copies of one tile lie 2 to 7 places apart more often than chance explains.",
      ],
      [
        memory["worse of two by old neighbours"],
        "Tiles that lay side by side in the wall before do so again less often than chance explains.",
      ],
      [
        classes["better of two by 3 to 7 in the upper layer"],
        "Tiles numbered 3 to 7 lie in the upper layer more often than chance explains.",
      ],
      [
        classes["more even of two by honours in each pile"],
        "Honours are spread more evenly than chance explains, over stretches of 34 tiles.",
      ],
      [
        classes["worse of two by honours dealt after the break"],
        "Honours lie in the first 53 places after the break less often than chance explains.",
      ],
      [dice["one die in ten turned to a six"], "The dice show a 6 more often than chance explains."],
      [
        flowers["worse of two by flowers in the upper layer"],
        "Flowers lie in the upper layer less often than chance explains.",
      ],
    ].map(([next, sentence]) => [sentence, next]),
  )("says: %s", (sentence, next) => {
    expect(tellFinding(verdictOf(500, next, "told").findings[0]).sentence).toBe(sentence);
  });

  test("gives its figure for one wall, beside the exact mean", () => {
    const [finding] = verdictOf(400, SAMPLE_BIASES.layer, "figure").findings;
    expect(finding.expected).toBeCloseTo(30, 9);
    // The standard deviation of a hypergeometric count, and the mean of the higher of two.
    expect(finding.deviation).toBeCloseTo(2.9059 / 20, 4);
    expect(finding.seen).toBeCloseTo(30 + 0.564 * 2.9059, 0);
  });

  test("names memory first, since walls that depend on each other fail other tests by accident", () => {
    const { findings } = verdictOf(100, memory["each pile of the last wall mixed by itself"], "cause");
    expect([findings[0].test, findings.length > 1]).toEqual(["memory", true]);
  });

  test("finds a lazy wash in the tiles as they lay", () => {
    const { findings } = verdictOf(30, SAMPLE_BIASES["lazy-wash"], "lazy");
    expect(findings[0]).toMatchObject({ test: "memory", subject: { of: "table" } });
  });
});

describe("a consistent verdict", () => {
  const shown = ({ reach }) => reach.filter(({ shown }) => shown).map(({ bias }) => bias);

  test("on four walls says that they show very little, and which tests had nothing to look at", () => {
    const verdict = verdictOf(4, fair, "four");
    expect(seriesSentence(verdict)).toBe(
      "No test found anything in these 4 walls. So few walls show very little.",
    );
    expect(shown(verdict)).toEqual(["hand-cut", "riffled"]);
    expect(verdict.untested).toEqual(["dice", "flowers"]);
  });

  test("claims nothing about dice, flowers or play that it was not given", () => {
    const biases = (next) => verdictOf(400, next, "given").reach.map(({ bias }) => bias);
    const alone = biases(fair);
    expect(biases(withEverything).filter((bias) => !alone.includes(bias))).toEqual([
      "lazy-wash",
      "dice",
      "flowers",
    ]);
  });

  test.each(Object.entries(NEEDED))("is right that %s shows in %d walls", (bias, walls) => {
    const runs = walls > 1000 ? 1 : sized(2, 8);
    const missed = countWhere(
      range(runs),
      (run) => verdictOf(walls, SAMPLE_BIASES[bias], `${bias} ${run}`).verdict !== "suspect",
    );
    expect(missed).toBeLessThanOrEqual(runs / 4);
  });
});

describe("false alarms", () => {
  test("at most 1% of fair series are ever suspect, when read again and again", () => {
    const [series, random] = [sized(20, 200), new QuickRandom("wolf")];
    const everSuspect = () =>
      [...verdictsAt([1, 2, 4, 8, 16, 24, 40], withEverything, random)].some(
        ({ verdict }) => verdict === "suspect",
      );
    expect(countWhere(range(series), everSuspect)).toBeLessThanOrEqual(series / 100);
  });

  test("every kind of check has the mean and the variance that fair walls really have", () => {
    const deviations = new Map();
    for (const run of range(60)) {
      for (const { subject, reading } of allChecks(seriesOf(25, withEverything, `moments ${run}`).totals)) {
        // These are reported only where they stand out.
        if (subject.about === "lean" || subject.about === "place" || subject.trace?.kept === "route")
          continue;
        const kind = `${subject.about} ${subject.likeness ?? ""}`;
        if (!deviations.has(kind)) deviations.set(kind, []);
        deviations.get(kind).push((reading.seen - reading.expected) / Math.sqrt(reading.variance));
      }
    }
    expect(deviations.size).toBe(13);
    for (const [kind, all] of deviations) {
      const slack = all.length > 60 ? 0.2 : 0.45;
      expect(Math.abs(sum(all) / all.length), kind).toBeLessThan(slack);
      expect(Math.abs(sum(all.map((z) => z * z)) / all.length - 1), kind).toBeLessThan(slack);
    }
  });

  test("the shares of each test's checks add up to 1 at most", () => {
    const [series, random] = [new Series(), new QuickRandom("shares")];
    for (const wall of [
      withEverything(random),
      withEverything(random),
      { tiles: fairTiles(random), dice: [1, 2, 3, 4] },
    ])
      series.add(wall);
    // So many walls with so few tiles make every lean stand out.
    for (const layout of [series.totals.plain, series.totals.flowered])
      layout.leans.walls = layout.dealtLeans.walls = 1e6;
    const checks = allChecks(series.totals);
    expect(sum(Object.values(TEST_SHARES))).toBeCloseTo(1, 9);
    for (const name of SERIES_TESTS.filter((name) => name !== "walls" && name !== "repeats")) {
      const shares = sum(checks.filter(({ test }) => test === name).map(({ share }) => share));
      expect(shares, name).toBeLessThan(1 + 1e-9);
      expect(shares, name).toBeGreaterThan(0.49);
    }
  });

  test("each kind of evidence has a mean of 1 at most, over all outcomes of 60 throws of a loaded coin", () => {
    const chance = 0.2;
    const outcomes = range(60).reduce(
      (ways) =>
        range(ways.length + 1).map(
          (hits) => (ways[hits] ?? 0) * (1 - chance) + (ways[hits - 1] ?? 0) * chance,
        ),
      [1],
    );
    for (const read of [
      (hits) => byLaw(coin(chance), 60, hits),
      (hits) => byMoments(coin(chance), 60, hits, hits),
      (hits) => byChances(60, hits, 60 * chance, 0.5),
    ]) {
      const mean = sum(outcomes.map((share, hits) => share * Math.exp(logEvidence(read(hits)))));
      expect(mean).toBeLessThanOrEqual(1);
      expect(mean).toBeGreaterThan(0.01);
    }
  });

  test("a pair score's moments are those of all the orders of seven tiles", () => {
    const tiles = [0, 0, 1, 4, 9, 10, 27];
    const orders = (rest) =>
      rest.length < 2
        ? [rest]
        : rest.flatMap((tile, index) => orders(rest.toSpliced(index, 1)).map((order) => [tile, ...order]));
    const pairs = [
      [0, 1],
      [1, 2],
      [1, 5],
      [3, 6],
    ];
    const counts = new Array(40).fill(0);
    for (const order of orders(tiles)) counts[sum(pairs.map(([a, b]) => bond(order[a], order[b])))]++;
    const { mean, variance } = pairMoments(scoreMeans(tiles, bond), pairCounts([1, 3, 1, 1, 0, 1, 1]));
    expect([mean, variance]).toEqual([
      expect.closeTo(lawOf(counts).mean, 9),
      expect.closeTo(lawOf(counts).variance, 9),
    ]);
  });
});

test("totals do not grow with the walls, and carry on after a trip through JSON", () => {
  const numbersIn = ({ byEnergy, ...totals }) => JSON.stringify(totals).split(",").length;
  const { totals } = seriesOf(500, withEverything, "size");
  expect(numbersIn(totals)).toBe(numbersIn(seriesOf(3, withEverything, "size").totals));

  const random = new QuickRandom("stored");
  const walls = range(6).map(() => withEverything(random));
  const [whole, stored] = [(same) => same, (totals) => JSON.parse(JSON.stringify(totals))].map((store) =>
    walls.reduce((totals, wall, index) => {
      addWall(totals, wall, false, walls.slice(0, index).reverse());
      return store(totals);
    }, emptyTotals()),
  );
  expect(stored).toEqual(whole);
  expect(judgeSeries(stored).verdict).toBe("consistent");
});
