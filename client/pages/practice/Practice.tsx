import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { at } from "../../../shared/base/lists.ts";
import { isWhole } from "../../../shared/game/duplicate.ts";
import { eventFor } from "../../../shared/game/hand-events.ts";
import { legalMoves } from "../../../shared/game/legal.ts";
import { momentsOf } from "../../../shared/game/moments.ts";
import type { HandResult } from "../../../shared/game/state.ts";
import { viewOf } from "../../../shared/game/view.ts";
import type { Wind } from "../../../shared/tiles/tile.ts";
import { t } from "../../i18n/index.ts";
import { study } from "../../i18n/study.ts";
import { usePreferences } from "../../storage/preferences.ts";
import { TEMPOS } from "../../table/motion/tempo.ts";
import type { SeatLabel } from "../../table/seat-label.ts";
import { TableScreen } from "../../table/TableScreen.tsx";
import { useWinMoment } from "../../table/use-win-moment.ts";
import { Notice } from "../../ui/Page.tsx";
import { Points } from "../../ui/Standings.tsx";
import { CoachChip } from "../coach/Coach.tsx";
import { Go } from "../replay/navigation.tsx";
import { type ReplayContext, seatLabels } from "../replay/replay-context.ts";
import { Actions, claimableTiles } from "../room/Actions.tsx";
import { AdvicePanel } from "../room/AdvicePanel.tsx";
import { HandSummary, resultTitle } from "../room/HandSummary.tsx";
import { Hints, useHints } from "../room/Hints.tsx";
import { ResultPanel } from "../room/ResultPanel.tsx";
import { PracticeCoach } from "./PracticeCoach.tsx";
import { startingStep } from "./play-on.ts";
import { usePractice } from "./use-practice.ts";

/** The position's hand, played on against bots. Nothing of it leaves the browser. */
export function Practice({ replay }: { replay: ReplayContext }): JSX.Element {
  const { hand, seat, move } = replay.position;
  if (isWhole(at(replay.hands, hand - 1).hand.wall.tiles))
    return <PracticeTable key={`${hand} ${seat} ${move}`} replay={replay} />;
  return (
    <Notice title={study.practice.partWall}>
      <BackToReplay replay={replay} name="button primary" />
    </Notice>
  );
}

function BackToReplay({ replay, name }: { replay: ReplayContext; name: string }): JSX.Element {
  return (
    <Go navigation={replay} to={{ view: "table" }} class={name}>
      {study.practice.back}
    </Go>
  );
}

function PracticeTable({ replay }: { replay: ReplayContext }): JSX.Element {
  const { position } = replay;
  const { seat } = position;
  const { hand, handNumber, title } = at(replay.hands, position.hand - 1);
  const moments = useMemo(() => momentsOf(hand), [hand]);
  const { now, stuck, play, restart, retry } = usePractice(
    moments,
    startingStep(moments, position.move, seat),
    seat,
  );
  const { view, options, events } = useMemo(
    () => ({
      view: viewOf(now.state, seat),
      options: legalMoves(now.state, seat),
      events: now.events.map((event) => eventFor(event, seat)),
    }),
    [now],
  );
  const tempo = TEMPOS[usePreferences().pace];
  const hints = useHints(view, true);
  const moment = useWinMoment(view, tempo);
  // Off at first whatever the preference, since it would give the answer away.
  const [coached, setCoached] = useState(false);
  const [closedAt, setClosedAt] = useState<HandResult>();
  const words = study.practice;
  useEffect(() => {
    document.title = `${words.title} · ${title} · Xipai`;
  }, []);

  const result = moment.stage === "look" ? undefined : view.result;
  const showsResult = result !== undefined && result !== closedAt;
  const labels = seatLabels(replay, position.hand, view).map((label, wind) =>
    wind === seat
      ? { ...label, mine: true }
      : { ...label, note: t.table.botOfLevel(t.levels.names.lookahead) },
  );
  const again = (name: string): JSX.Element => (
    <button type="button" class={name} onClick={restart}>
      {words.again}
    </button>
  );
  const toTable = (): void => {
    moment.skip();
    setClosedAt(result);
  };
  const resultButtons = (
    <>
      <button type="button" onClick={toTable}>
        {t.result.showTable}
      </button>
      <BackToReplay replay={replay} name="button" />
      {again("primary")}
    </>
  );
  const mayDiscard = options.some(({ type }) => type === "discard");

  return (
    <TableScreen
      view={view}
      events={events}
      viewer={seat}
      handNumber={handNumber}
      labels={labels}
      tempo={tempo}
      marks={hints.marks}
      claimable={claimableTiles(options, view)}
      hasRack={!showsResult}
      panel={(showsResult && "result") || (coached ? "advice" : undefined)}
      moment={moment}
      onDiscard={mayDiscard ? (tile) => play({ type: "discard", tile }) : undefined}
    >
      {(chosen, byTouch) => (
        <>
          {!view.result && (
            <Actions
              view={view}
              options={options}
              promptId={now.changes}
              onMove={play}
              chosen={byTouch ? chosen : undefined}
            >
              <Hints hints={hints} chosen={chosen} />
            </Actions>
          )}
          {result && !showsResult && (
            <div class="actions night">
              <button type="button" onClick={() => setClosedAt(undefined)}>
                {t.result.showResult}
              </button>
            </div>
          )}
          {showsResult ? (
            <ResultPanel title={resultTitle(result, labels)} onClose={toTable} footer={resultButtons}>
              <BothEndings practised={result} real={hand.result} seat={seat} labels={labels} />
              <HandSummary view={view} result={result} labels={labels} moment={moment} staysAtTop />
            </ResultPanel>
          ) : (
            <div class="table-links">
              {again("chip")}
              <BackToReplay replay={replay} name="chip" />
            </div>
          )}
          <nav class="toolbar">
            <div>
              <span class="chip notable">
                <span>
                  {words.title} <small>{words.countsForNothing}</small>
                </span>
              </span>
            </div>
            <div>
              {!showsResult && <CoachChip on={coached} onChange={setCoached} />}
              <Go navigation={replay} to={{ view: "review" }} class="chip">
                {t.replay.review}
              </Go>
            </div>
          </nav>
          {coached && !showsResult && (
            <AdvicePanel>
              <PracticeCoach view={view} options={options} />
            </AdvicePanel>
          )}
          {stuck && (
            <div class="paused stack" role="alert">
              <p>{words.stuck}</p>
              <button type="button" class="primary" onClick={retry}>
                {t.table.tryAgain}
              </button>
            </div>
          )}
        </>
      )}
    </TableScreen>
  );
}

interface BothEndingsProps {
  readonly practised: HandResult;
  readonly real: HandResult;
  readonly seat: Wind;
  readonly labels: readonly SeatLabel[];
}

function BothEndings({ practised, real, seat, labels }: BothEndingsProps): JSX.Element {
  const words = study.practice;
  return (
    <dl class="both-endings">
      <div>
        <dt>{words.thisTime}</dt>
        <dd>
          <Points value={at(practised.payments, seat)} />
        </dd>
      </div>
      <div>
        <dt>{words.realHand}</dt>
        <dd>
          <Points value={at(real.payments, seat)} /> <small>{resultTitle(real, labels)}</small>
        </dd>
      </div>
    </dl>
  );
}
