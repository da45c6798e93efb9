// The learned bot against `lookahead` as rooms play: with flowers and one wall. MODEL names a model to try in its place.
import { range, sum } from "../../shared/base/lists.ts";
import { estimate } from "../../shared/contest/statistics.ts";
import { keyFor, PAIR_SEATINGS, totalsOf } from "../../shared/contest/tournament.ts";
import { built } from "./measure.ts";

const WALLS = Number(process.env.WALLS ?? 2000);
const SEED = process.env.SEED ?? "rooms";

export async function run() {
  const core = await built();
  const { playHandAsync } = await built("shared/game/play.js");
  const { seededDeal } = await built("shared/game/hand.js");
  const bots = [
    await (await built("server/bots/built-in.js")).loadBot("learned", process.env.MODEL),
    core.lookahead,
  ];
  const byWall = [];
  for (const wall of range(WALLS)) {
    const deal = seededDeal(core.buildWall(keyFor(SEED, wall), { mode: "rng", version: 1 }, true), wall % 4);
    const results = [];
    for (const seating of PAIR_SEATINGS) {
      const choose = (state, seat) =>
        bots[seating[seat]](core.viewOf(state, seat), core.legalMoves(state, seat));
      results.push((await playHandAsync(deal, choose)).result);
    }
    byWall.push(totalsOf(PAIR_SEATINGS, results)[0]);
  }
  const { mean, ci95 } = estimate(byWall.map(({ score, hands }) => score / hands));
  const share = (field) =>
    `${((100 * sum(byWall.map((totals) => totals[field]))) / sum(byWall.map(({ hands }) => hands))).toFixed(1)}%`;
  console.log(
    `${WALLS * PAIR_SEATINGS.length} hands: ${mean.toFixed(2)} ±${ci95.toFixed(2)} points for one seat,`,
    `${share("wins")} wins, ${share("dealIns")} deal-ins, ${share("draws")} drawn`,
  );
}
