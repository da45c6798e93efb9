import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { sum } from "../../../shared/base/lists.ts";
import type { PricedMove } from "../../../shared/review/moves/move-points.ts";
import type { MoveReason, NamedWait } from "../../../shared/review/moves/move-reasons.ts";
import { MINIMUM_POINTS } from "../../../shared/scoring/score.ts";
import { t } from "../../i18n/index.ts";
import { study } from "../../i18n/study.ts";
import { TileImage, Tiles } from "../../tiles/Tiles.tsx";
import { percent } from "../../ui/format.ts";
import { useCoach } from "../coach/ask.ts";
import { TargetPicture } from "../coach/TargetPicture.tsx";
import type { Comparison } from "../coach/worker.ts";

const FAN_NAMED = 2;

/** Each takes a search, and is shown again in the review, on the table and in the quiz. */
const explained = new WeakMap<PricedMove, readonly MoveReason[]>();

/** Why a move is worse than the best. */
export function Reasons({ view, played, better }: Comparison): JSX.Element {
  const question = useMemo(() => (explained.has(played) ? undefined : { view, played, better }), [played]);
  const { answer, stale, failed } = useCoach("explain", question);
  if (question && answer && !stale) explained.set(played, answer);
  const reasons = explained.get(played);
  if (!reasons) return <p class="hint">{failed ? t.coach.failed : t.coach.thinking}</p>;
  return (
    <ul class="reasons">
      {reasons.map((reason) => (
        <li key={reason.kind}>
          <Reason reason={reason} isOwnWaitShown={reasons.some(({ kind }) => kind === "short-wait")} />
        </li>
      ))}
    </ul>
  );
}

function Reason({ reason, isOwnWaitShown }: { reason: MoveReason; isOwnWaitShown: boolean }): JSX.Element {
  const words = study.reasons;
  switch (reason.kind) {
    case "missed-win":
      return <p>{words.missedWin(Math.round(reason.points))}</p>;
    case "danger":
      return (
        <p>
          <TileImage tile={reason.tile} />{" "}
          {words.danger(percent(reason.chance), percent(reason.betterChance))}
        </p>
      );
    case "short-wait": {
      const canSelfDraw = reason.waits.some(({ bySelfDraw }) => bySelfDraw >= MINIMUM_POINTS);
      return <Waits text={canSelfDraw ? words.selfDrawnOnly : words.shortWait} waits={reason.waits} />;
    }
    case "better-wait": {
      const { waits, playedWaits, outs } = reason;
      return (
        <>
          <Waits text={words.betterWait(sum(waits.map(({ unseen }) => unseen)))} waits={waits} />
          {playedWaits.length === 0 && <p>{words.notWaiting}</p>}
          {playedWaits.length > 0 && !isOwnWaitShown && (
            <Waits text={words.ownWait(outs)} waits={playedWaits} />
          )}
        </>
      );
    }
    case "fewer-tiles":
      return (
        <p>
          {words.fewerTiles(reason.count, reason.betterCount)} <Tiles tiles={reason.lost} />
        </p>
      );
    case "road":
      return (
        <>
          <p>{reason.distance === undefined ? words.roadLost : words.roadLonger(reason.distance)}</p>
          <TargetPicture target={reason.target} />
        </>
      );
    case "opens-hand":
      return <p>{words.opensHand}</p>;
    case "missed-kong":
      return <p>{words.missedKong}</p>;
    case "chances": {
      const [chance, better] = [percent(reason.chance), percent(reason.betterChance)];
      const isLower = reason.chance < reason.betterChance && chance !== better;
      return <p>{(isLower ? words.lowerChance : words.lowerValue)(chance, better)}</p>;
    }
  }
}

function Waits({ text, waits }: { text: string; waits: readonly NamedWait[] }): JSX.Element {
  return (
    <>
      <p>{text}</p>
      <p class="wait-list">
        {waits.map(({ tile, unseen, byDiscard, bySelfDraw, fan }) => (
          <span key={tile}>
            <TileImage tile={tile} />
            <small>
              {t.hints.unseen(unseen)}
              <br />
              {study.reasons.waitPoints(byDiscard, bySelfDraw)}
              <br />
              {fan
                .slice(0, FAN_NAMED)
                .map(({ id }) => t.fanName(id))
                .join(" + ")}
            </small>
          </span>
        ))}
      </p>
    </>
  );
}
