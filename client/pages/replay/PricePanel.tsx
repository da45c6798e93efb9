import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Moment } from "../../../shared/game/moments.ts";
import type { PlayerView } from "../../../shared/game/view.ts";
import { t } from "../../i18n/index.ts";
import { study } from "../../i18n/study.ts";
import { Roads, useAdvice } from "../coach/Coach.tsx";
import { MoveVerdict } from "../review/MoveVerdict.tsx";
import { mistakesIn } from "../review/mistakes.ts";
import { PriceList } from "../review/PriceList.tsx";
import type { ReplayContext } from "./replay-context.ts";

interface PanelProps {
  readonly replay: ReplayContext;
  readonly moment: Moment;
  readonly step: number;
  readonly view: PlayerView;
}

/** The coach in a replay. It suggests nothing of its own, so its one word on a move is the review's. */
export function PricePanel({ replay, moment, step, view }: PanelProps): JSX.Element {
  const { position, reviews, go } = replay;
  const review = reviews.of(position)?.review;
  const decision = review?.decisions.find((made) => made.step === step);
  const move = decision?.options[0]?.move ?? moment.actions.find(({ seat }) => seat === position.seat)?.move;
  const advice = useAdvice(
    view,
    useMemo(() => (move ? [move] : []), [move]),
  );
  const mistakes = review ? mistakesIn(review) : [];
  const next = mistakes.find((mistake) => mistake.step > step) ?? mistakes[0];
  const words = study.prices;
  const status = review ? words.noMistake : reviews.hasFailed(position) ? words.failed : words.working;
  return (
    <aside class="coach prices" aria-label={t.coach.title} aria-busy={!review}>
      {next ? (
        <button type="button" class="small next-mistake" onClick={() => go({ move: next.step })}>
          {words.nextMistake(mistakes.length)}
        </button>
      ) : (
        <p>{status}</p>
      )}
      <div aria-live="polite">{decision && <MoveVerdict view={view} decision={decision} />}</div>
      {decision && <PriceList view={view} options={decision.options} played={decision.played} />}
      {advice && move?.type !== "win" && (
        <>
          <header>{decision ? words.roadsAfterBest : t.coach.roads}</header>
          <Roads advice={advice} />
        </>
      )}
      <p>{study.judge.brief}</p>
    </aside>
  );
}
