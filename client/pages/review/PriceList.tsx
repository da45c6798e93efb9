import type { JSX } from "preact";
import { at } from "../../../shared/base/lists.ts";
import { formatMove, sameMove } from "../../../shared/game/move.ts";
import type { PlayerView } from "../../../shared/game/view.ts";
import { gradeOf } from "../../../shared/review/moves/hand-review.ts";
import type { PricedMove } from "../../../shared/review/moves/move-points.ts";
import { study } from "../../i18n/study.ts";
import { signed } from "../../ui/format.ts";
import { MovePicture } from "./MoveParts.tsx";

interface PriceListProps {
  readonly view: PlayerView;
  /** Best first. */
  readonly options: readonly PricedMove[];
  readonly played?: PricedMove;
}

/** The expected points of each option. */
export function PriceList({ view, options, played }: PriceListProps): JSX.Element {
  const words = study.prices;
  return (
    <div class="price-list">
      <p>{words.expected}</p>
      <ol>
        {options.map((option) => {
          const grade = gradeOf(at(options, 0).points - option.points);
          const isPlayed = played !== undefined && sameMove(option.move, played.move);
          return (
            <li key={formatMove(option.move)} class={`grade ${grade}`} aria-current={isPlayed || undefined}>
              <MovePicture view={view} option={option} /> <b>{signed(option.points, 1)}</b>
              <span class="unseen"> {study.grades[grade]}</span>
            </li>
          );
        })}
      </ol>
    </div>
  );
}
