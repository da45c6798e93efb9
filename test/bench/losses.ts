// What the review says that some players lose in a hand, beside what they really lose to three `lookahead` bots.
import { mixedDeal } from "../../scripts/review/self-play.ts";
import { QuickRandom } from "../../shared/audit/quick-random.ts";
import { range } from "../../shared/base/lists.ts";
import { greedy } from "../../shared/bots/greedy.ts";
import { lookahead } from "../../shared/bots/lookahead.ts";
import { seated, standIn } from "../../shared/bots/policy.ts";
import { estimate } from "../../shared/contest/statistics.ts";
import { playHand } from "../../shared/game/play.ts";
import { reviewHand } from "../../shared/review/moves/hand-review.ts";
import { summarise } from "../../shared/review/moves/summary.ts";

const HANDS = Number(process.env.HANDS ?? 400);

export function run() {
  const random = new QuickRandom("blind");
  const atRandom = (view, options) => {
    const usual = standIn(view, options);
    const discards = options.filter(({ type }) => type === "discard");
    return usual.type === "discard" ? discards[random.below(discards.length)] : usual;
  };
  const players = { lookahead, greedy, "discards each draw": standIn, "discards at random": atRandom };
  const shown = (values) => {
    const { mean, ci95 } = estimate(values);
    return `${mean.toFixed(2)} ±${ci95.toFixed(2)}`;
  };
  let baseline;
  for (const [name, policy] of Object.entries(players)) {
    const summaries = range(HANDS).map((number) => {
      const seat = Math.floor(number / 16) % 4;
      const hand = playHand(mixedDeal("losses", number), (state, awaited) =>
        seated(awaited === seat ? policy : lookahead)(state, awaited),
      );
      return summarise([reviewHand(hand, seat)]);
    });
    baseline ??= summaries;
    const behind = summaries.map(({ score }, number) => baseline[number].score - score);
    console.log(
      `${name.padEnd(20)} loss by the review ${shown(summaries.map(({ loss }) => loss))}; behind lookahead on the same deals ${shown(behind)}`,
    );
  }
  // The game's sum is 0, so fair deals must promise nothing on average.
  console.log(`${HANDS} hands each; a deal promised ${shown(baseline.map(({ deals }) => deals))}`);
}
