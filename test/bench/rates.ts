// The audit's error rates, on walls from the shuffles that rooms use.
import { judgeSeries, judgeWalls } from "../../shared/audit/series-verdict.ts";
import { Series } from "../../shared/audit/totals.ts";
import { judgeWall } from "../../shared/audit/wall-verdict.ts";
import { range } from "../../shared/base/lists.ts";
import { shuffleTiles } from "../../shared/wall/shuffles.ts";
import { BAD_SHUFFLES } from "../support/bad-shuffles.ts";
import { randomOf } from "../support/seeded.ts";

const suspect = (count, judge) => range(count).filter(() => judge().verdict === "suspect").length;

export function run() {
  const random = randomOf("rates");
  const fair = () => [...shuffleTiles({ mode: "rng" }, random)];

  const million = new Series();
  console.log(`fair walls: ${suspect(1e6, () => million.add(fair()))} of 1000000 suspect`);
  console.log(`  as one series: ${judgeSeries(million.totals).verdict}`);
  const caught = range(30, 1).map((cut) =>
    suspect(2000, () => judgeWall([...shuffleTiles({ mode: "hand-cut", cut: cut, passes: 30 }, random)])),
  );
  console.log(`hand-cut walls, worst of cuts 1 to 30: ${Math.min(...caught)} of 2000 suspect`);

  for (const [size, count] of [
    [1, 10_000],
    [4, 10_000],
    [16, 10_000],
    [100, 3000],
    [1000, 500],
    [10_000, 50],
  ]) {
    console.log(
      `fair series of ${size}: ${suspect(count, () => judgeWalls(range(size).map(fair)))} of ${count} suspect`,
    );
  }
  for (const [name, shuffle] of Object.entries(BAD_SHUFFLES)) {
    console.log(
      `1000 walls by ${name}: ${suspect(50, () => judgeWalls(range(1000).map(() => shuffle(random))))} of 50 suspect`,
    );
  }
}
