// Whether the review's points are points. All walls here are other than those that it was fitted on.
import { mixedDeal } from "../../scripts/review/self-play.ts";
import { QuickRandom } from "../../shared/audit/quick-random.ts";
import { range, sum } from "../../shared/base/lists.ts";
import { lookahead } from "../../shared/bots/lookahead.ts";
import { seated } from "../../shared/bots/policy.ts";
import { momentsOf } from "../../shared/game/moments.ts";
import { playHand } from "../../shared/game/play.ts";
import {
  BIG_MISTAKE_FROM,
  CLOSE_BELOW,
  choicesOf,
  judgeChoice,
} from "../../shared/review/moves/hand-review.ts";
import { costOf } from "../../shared/review/moves/move-points.ts";
import { WINDS } from "../../shared/tiles/tile.ts";
import { playOut, shareUndrawn } from "../support/playouts.ts";

const HANDS = Number(process.env.HANDS ?? 1500);
const SEED = process.env.SEED ?? "unseen";
const SIZES = [0, CLOSE_BELOW, 2, BIG_MISTAKE_FROM, 8, Infinity];
const LEVELS = [-Infinity, -8, -3, 3, 10, Infinity];

const bandOf = (edges, value) => edges.findLastIndex((edge) => value >= edge);

/**
 * Random decisions, each played out after its best move and after one worse move of each size. The others
 * keep the hands that they really hold: in self-play those are a true sample of the hands that agree with the view,
 * as hands dealt afresh from the unseen tiles would not be.
 */
function measureHand(number) {
  const random = new QuickRandom(`${SEED} ${number}`);
  const pick = (items) => items[random.below(items.length)];
  const hand = playHand(mixedDeal(SEED, number), seated(lookahead));
  const moments = momentsOf(hand);
  return WINDS.flatMap((seat) => {
    const choices = choicesOf(moments, seat);
    // Each by the same chance, so that how long a hand lasted has no part in which positions are taken.
    return choices
      .filter(() => random.below(16) === 0)
      .flatMap((choice) => {
        const { state } = moments[choice.step];
        const [best, ...others] = judgeChoice(choice).options;
        const shares = shareUndrawn(state, random);
        const paid = (option) => playOut(state, seat, option, shares).phase.result.payments[seat];
        const paidForBest = paid(best);
        const bySize = range(SIZES.length - 1).flatMap((size) => {
          const fitting = others.filter((option) => bandOf(SIZES, costOf(option, best)) === size);
          return fitting.length > 0 ? [pick(fitting)] : [];
        });
        const costs = bySize.map((option) => ({
          number,
          kind: "cost",
          isClaim: choice.view.offer !== undefined,
          risk: option.danger - best.danger,
          predicted: costOf(option, best),
          measured: paidForBest - paid(option),
        }));
        return [{ number, kind: "level", predicted: best.points, measured: paidForBest }, ...costs];
      });
  });
}

/** The interval counts each hand once, since its positions share their hidden tiles. */
function report(label, rows) {
  const mean = (field) => sum(rows.map((row) => row[field])) / rows.length;
  const [predicted, measured] = [mean("predicted"), mean("measured")];
  const errors = new Map();
  for (const row of rows) errors.set(row.number, (errors.get(row.number) ?? 0) + row.measured - measured);
  const interval = (1.96 * Math.hypot(...errors.values())) / rows.length;
  console.log(
    `${label.padEnd(28)} ${String(rows.length).padStart(6)}  predicted ${predicted.toFixed(2)}, measured ${measured.toFixed(2)} ±${interval.toFixed(2)}`,
  );
}

export function run() {
  const rows = range(HANDS).flatMap(measureHand);
  const [costs, levels] = ["cost", "level"].map((wanted) => rows.filter(({ kind }) => kind === wanted));
  const byBand = (title, edges, all) => {
    for (const band of range(edges.length - 1))
      report(
        `${title} ${edges[band]} to ${edges[band + 1]}`,
        all.filter(({ predicted }) => bandOf(edges, predicted) === band),
      );
  };
  console.log(`${levels.length} positions of ${HANDS} hands, with 95% intervals`);
  byBand("cost", SIZES, costs);
  report("all costs", costs);
  report(
    "of a claim or a pass",
    costs.filter(({ isClaim }) => isClaim),
  );
  report(
    "of 3% more danger",
    costs.filter(({ risk }) => risk >= 0.03),
  );
  byBand("best move's points", LEVELS, levels);
  report("all best moves", levels);
}
