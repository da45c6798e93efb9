import type { JSX } from "preact";
import { at } from "../../../shared/base/lists.ts";
import { CLOSE_BELOW } from "../../../shared/review/moves/hand-review.ts";
import { JUDGE } from "../../../shared/review/moves/judge.ts";
import { type ReviewSummary, summarise } from "../../../shared/review/moves/summary.ts";
import { luckOver } from "../../../shared/review/seat-luck.ts";
import { t } from "../../i18n/index.ts";
import { study } from "../../i18n/study.ts";
import { Card, Page } from "../../ui/Page.tsx";
import { ListChoice } from "../replay/ListChoice.tsx";
import { Go } from "../replay/navigation.tsx";
import { seatingNear } from "../replay/players.ts";
import { playerName, type ReplayContext } from "../replay/replay-context.ts";
import { BiggestMistakes } from "./BiggestMistakes.tsx";
import { CostAndLuck } from "./CostAndLuck.tsx";
import { HandCharts } from "./HandCharts.tsx";
import { ReviewProgress } from "./ReviewProgress.tsx";
import { reviewedHands } from "./reviewed-moves.ts";

/** One player's hands, each shown as soon as it is priced. */
export function ReviewPage({ replay }: { replay: ReplayContext }): JSX.Element {
  const { hands, players, player, me, position, go } = replay;
  const reviewed = reviewedHands(replay);
  const summary = summarise(reviewed.map(({ review }) => review));
  const { auditPath } = at(hands, position.hand - 1);
  const links = (
    <div class="row">
      {auditPath && (
        <a class="button" href={auditPath.split("#")[0]}>
          {t.game.title}
        </a>
      )}
      <Go navigation={replay} to={{ view: "table" }} class="button">
        {t.proof.replay}
      </Go>
    </div>
  );
  return (
    <Page title={t.replay.review} lead={study.judge.brief} actions={links}>
      <section class="card review-head">
        <ListChoice
          label={t.result.player}
          names={players.map((one) => `${playerName(one)}${one === me ? ` · ${t.you}` : ""}`)}
          value={players.indexOf(player)}
          onChange={(index) => go({ ...seatingNear(at(players, index), position.hand), move: 0 })}
        />
        <ReviewProgress replay={replay} />
        {reviewed.length > 0 && <Headline summary={summary} />}
      </section>
      {reviewed.length > 0 && (
        <>
          <BiggestMistakes replay={replay} reviewed={reviewed} />
          <CostAndLuck summary={summary} luck={luckOver(reviewed.map(({ luck }) => luck))} />
          <HandCharts replay={replay} reviewed={reviewed} />
        </>
      )}
      <Card title={study.judge.title}>
        <p>{study.judge.who(t.levels.names[JUDGE.bot], JUDGE.bot, t.levels.names.greedy, JUDGE)}</p>
        <p>{study.judge.how(CLOSE_BELOW)}</p>
      </Card>
    </Page>
  );
}

function Headline({ summary }: { summary: ReviewSummary }): JSX.Element {
  const { grades, standInMoves, lossPerHand, handsPresent } = summary;
  const words = study.review;
  return (
    <div class="review-headline">
      {handsPresent > 0 && (
        <p>
          <b>{lossPerHand.toFixed(1)}</b> {words.lostPerHand(handsPresent)}
        </p>
      )}
      <ul>
        {(["best", "close", "mistake", "big-mistake"] as const).map((grade) => (
          <li key={grade} class={`badge grade ${grade}`}>
            {study.grades[grade]} {grades[grade]}
          </li>
        ))}
      </ul>
      {standInMoves > 0 && <p class="hint">{words.standInMoves(standInMoves)}</p>}
    </div>
  );
}
