import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { at } from "../../../shared/base/lists.ts";
import { isWhole } from "../../../shared/game/duplicate.ts";
import { tilesLeft } from "../../../shared/game/live-wall.ts";
import { t } from "../../i18n/index.ts";
import { study } from "../../i18n/study.ts";
import { Card } from "../../ui/Page.tsx";
import { Go } from "../replay/navigation.tsx";
import type { ReplayContext } from "../replay/replay-context.ts";
import { OwnTiles } from "./MoveParts.tsx";
import { MoveVerdict } from "./MoveVerdict.tsx";
import { choiceAt, onTable, type ReviewedMove, type SeatReview, worstOf } from "./reviewed-moves.ts";

const SHOWN = 4;

export function BiggestMistakes({
  replay,
  reviewed,
}: {
  replay: ReplayContext;
  reviewed: readonly SeatReview[];
}): JSX.Element {
  const worst = worstOf(reviewed, SHOWN);
  const words = study.review;
  const toQuiz = worst.length > 0 && (
    <Go navigation={replay} to={{ view: "quiz" }} class="button primary">
      {study.quiz.start}
    </Go>
  );
  const hasChoices = reviewed.some(({ review }) => review.decisions.some(({ byStandIn }) => !byStandIn));
  return (
    <Card title={words.biggest} actions={toQuiz}>
      {worst.length === 0 && <p class="empty">{hasChoices ? words.noMistakes : words.noChoices}</p>}
      <div class="mistakes">
        {worst.map((move) => (
          <Mistake
            key={`${move.seating.hand} ${move.seating.seat} ${move.decision.step}`}
            replay={replay}
            move={move}
          />
        ))}
      </div>
    </Card>
  );
}

function Mistake({ replay, move }: { replay: ReplayContext; move: ReviewedMove }): JSX.Element {
  const { seating, decision } = move;
  const { title, hand } = at(replay.hands, seating.hand - 1);
  const { view } = useMemo(() => choiceAt(replay, move), [decision]);
  return (
    <article>
      <h3>
        {title}{" "}
        <span class="hint">
          {study.review.seat(t.winds[seating.seat])} · {t.table.tilesLeft(tilesLeft(view.wall))}
        </span>
      </h3>
      <OwnTiles view={view} />
      <MoveVerdict view={view} decision={decision} />
      <p class="row">
        <Go navigation={replay} to={onTable(move)} class="button">
          {study.review.onTable}
        </Go>
        {isWhole(hand.wall.tiles) ? (
          <Go navigation={replay} to={{ ...onTable(move), view: "practice" }} class="button">
            {study.practice.start}
          </Go>
        ) : (
          <span class="hint">{study.practice.partWall}</span>
        )}
      </p>
    </article>
  );
}
