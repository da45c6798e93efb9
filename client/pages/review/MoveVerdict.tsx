import type { JSX } from "preact";
import { at } from "../../../shared/base/lists.ts";
import type { PlayerView } from "../../../shared/game/view.ts";
import type { Decision } from "../../../shared/review/moves/hand-review.ts";
import { study } from "../../i18n/study.ts";
import { ChosenMove, GradeBadge, MovePicture } from "./MoveParts.tsx";
import { isMistake } from "./mistakes.ts";
import { Reasons } from "./Reasons.tsx";

interface VerdictProps {
  readonly view: PlayerView;
  readonly decision: Decision;
  /** What to call the move that was made. */
  readonly label?: string;
}

/** A move beside the best one, with its cost and the reasons. */
export function MoveVerdict({ view, decision, label = study.prices.played }: VerdictProps): JSX.Element {
  const { options, played, grade, byStandIn } = decision;
  const better = at(options, 0);
  return (
    <div class="move-verdict">
      <p class="moves">
        <span>
          <b>{label}</b> <ChosenMove view={view} option={played} />
        </span>{" "}
        {grade !== "best" && (
          <span>
            <b>{study.prices.best}</b> <MovePicture view={view} option={better} />
          </span>
        )}{" "}
        <GradeBadge decision={decision} />
      </p>
      {byStandIn && <p>{study.prices.standIn}</p>}
      {grade === "close" && <p>{study.prices.close}</p>}
      {isMistake(grade) && <Reasons view={view} played={played} better={better} />}
    </div>
  );
}
