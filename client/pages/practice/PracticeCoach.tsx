import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { heldTiles } from "../../../shared/game/view.ts";
import { isFlower } from "../../../shared/tiles/tile.ts";
import { t } from "../../i18n/index.ts";
import { study } from "../../i18n/study.ts";
import { useCoach } from "../coach/ask.ts";
import { Roads, useAdvice } from "../coach/Coach.tsx";
import type { Question } from "../coach/worker.ts";
import { PriceList } from "../review/PriceList.tsx";

/** It gives the review's prices, and so never advises against what the review called best. */
export function PracticeCoach({ view, options }: Question): JSX.Element {
  const isChoice = options.length > 1 && !heldTiles(view.own).some(isFlower);
  const { answer, stale } = useCoach(
    "price",
    useMemo(() => (isChoice ? { view, options } : undefined), [view]),
  );
  const priced = isChoice && !stale ? answer : undefined;
  const best = priced?.[0]?.move;
  const advice = useAdvice(
    view,
    useMemo(() => (best ? [best] : []), [best]),
  );
  return (
    <aside class="coach prices" aria-label={t.coach.title} aria-busy={isChoice && stale}>
      {priced && <PriceList view={view} options={priced} />}
      {advice && best?.type !== "win" && (
        <>
          <header>{best ? study.prices.roadsAfterBest : t.coach.roads}</header>
          <Roads advice={advice} />
        </>
      )}
    </aside>
  );
}
