import type { JSX } from "preact";
import { study } from "../../i18n/study.ts";
import { Problem } from "../../ui/Page.tsx";
import type { ReplayContext } from "../replay/replay-context.ts";

/** The bar's value is the number of the player's hands that are done. It stays, full, when all are. */
export function ReviewProgress({
  replay: { hands, player, reviews },
}: {
  replay: ReplayContext;
}): JSX.Element {
  const { seatings } = player;
  const done = seatings.filter(reviews.of).length;
  const failed = seatings.filter(reviews.hasFailed).map(({ hand }) => hands[hand - 1]?.title ?? "");
  const words = study.review;
  return (
    <>
      <div class="review-progress">
        <progress value={done} max={seatings.length} aria-label={words.progress} />
        <span class="hint">{words.done(done, seatings.length)}</span>
        <span class="unseen" role="status">
          {done === seatings.length && words.finished}
        </span>
        {done < seatings.length && (
          <button type="button" class="small" onClick={reviews.working ? reviews.stop : reviews.resume}>
            {reviews.working ? words.stop : words.resume}
          </button>
        )}
      </div>
      <Problem text={failed[0] && words.failed(failed[0], failed.length - 1)} />
    </>
  );
}
