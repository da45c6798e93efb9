import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { at } from "../../../shared/base/lists.ts";
import { eventFor } from "../../../shared/game/hand-events.ts";
import { momentsOf } from "../../../shared/game/moments.ts";
import { openView, viewOf } from "../../../shared/game/view.ts";
import { t } from "../../i18n/index.ts";
import { study } from "../../i18n/study.ts";
import { setPreferences } from "../../storage/preferences.ts";
import { TableScreen } from "../../table/TableScreen.tsx";
import { useWinMoment } from "../../table/use-win-moment.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { CoachChip } from "../coach/Coach.tsx";
import { mistakesIn } from "../review/mistakes.ts";
import { AdvicePanel } from "../room/AdvicePanel.tsx";
import { HandSummary, resultTitle } from "../room/HandSummary.tsx";
import { ResultPanel } from "../room/ResultPanel.tsx";
import { Go } from "./navigation.tsx";
import { PricePanel } from "./PricePanel.tsx";
import { seatFor } from "./players.ts";
import { ReplayOptions } from "./ReplayOptions.tsx";
import { type ReplayContext, seatLabels } from "./replay-context.ts";
import { Transport } from "./Transport.tsx";

interface TableProps {
  readonly replay: ReplayContext;
  readonly coached: boolean;
  readonly badge?: ComponentChildren;
}

/** A finished hand on the same table as a live one. */
export function ReplayTable({ replay, coached, badge }: TableProps): JSX.Element {
  const { hands, position, go } = replay;
  const [dialog, setDialog] = useState<"options" | "result" | "audit" | undefined>(
    position.move === Infinity ? "result" : undefined,
  );
  const { seat, open } = position;
  const shown = at(hands, position.hand - 1);
  const moments = useMemo(() => momentsOf(shown.hand), [shown.hand]);
  const move = Math.min(position.move, moments.length - 1);
  const moment = at(moments, move);
  const ownView = useMemo(() => viewOf(moment.state, seat), [moment, seat]);
  const view = useMemo(() => (open ? openView(moment.state) : ownView), [ownView, open]);
  const lastShown = useRef(moment);
  const events = useMemo(() => {
    // Only a step forwards is announced.
    const stepped = lastShown.current === moments[move - 1];
    lastShown.current = moment;
    return stepped ? moment.events.map((event) => eventFor(event, seat)) : [];
  }, [moment]);
  const win = useWinMoment(view, 1, events.length > 0);
  const showsResult = dialog === "result" && view.result !== undefined;
  const review = coached ? replay.reviews.of(position)?.review : undefined;
  const decision = review?.decisions.find(({ step }) => step === move);
  const best = decision?.options[0]?.move;
  useEffect(() => {
    document.title = `${t.proof.replay} · ${shown.title} · Xipai`;
  }, [shown]);

  // Someone who sat out a hand is picked up again after it, unless another seat is chosen meanwhile.
  const followed = useRef({ player: replay.player, hand: position.hand, seat });
  const toHand = (hand: number): void => {
    const last = followed.current;
    const player = last.hand === position.hand && last.seat === seat ? last.player : replay.player;
    followed.current = { player, hand, seat: seatFor(hands, player, hand) };
    go({ hand, seat: followed.current.seat, move: 0 });
  };
  const labels = seatLabels(replay, position.hand, view);
  const chip = (name: NonNullable<typeof dialog>, text: ComponentChildren): JSX.Element => (
    <button type="button" class="chip" aria-haspopup="dialog" onClick={() => setDialog(name)}>
      {text}
    </button>
  );
  const close = (): void => setDialog(undefined);
  const closeButtons = (
    <div class="row end footer">
      <a class="button" href="/">
        {t.toLobby}
      </a>
      <button type="button" class="primary" onClick={close}>
        {t.close}
      </button>
    </div>
  );
  const nextHand = (name: string): JSX.Element | false =>
    position.hand < hands.length && (
      <button
        type="button"
        class={name}
        onClick={() => {
          close();
          toHand(position.hand + 1);
        }}
      >
        {t.result.next}
      </button>
    );
  const toReview = (name: string): JSX.Element => (
    <Go navigation={replay} to={{ view: "review" }} class={name}>
      {t.replay.review}
    </Go>
  );
  const resultButtons = (
    <>
      {toReview("button")}
      {nextHand("")}
      <button type="button" class="primary" onClick={close}>
        {t.close}
      </button>
    </>
  );

  return (
    <div class="replay">
      <TableScreen
        view={view}
        events={events}
        viewer={seat}
        handNumber={shown.handNumber}
        labels={labels}
        suggested={best?.type === "discard" ? best.tile : undefined}
        hasRack={!showsResult}
        panel={(showsResult && "result") || (coached ? "advice" : undefined)}
        moment={win}
      >
        {() => (
          <>
            {!showsResult && (
              <>
                <Transport
                  move={move}
                  last={moments.length - 1}
                  mistakes={review ? mistakesIn(review) : []}
                  onMove={(move) => go({ move })}
                />
                <div class="table-links">
                  {toReview("chip")}
                  {(view.result && nextHand("chip")) || (
                    <Go navigation={replay} to={{ view: "practice", move }} class="chip">
                      {study.practice.start}
                    </Go>
                  )}
                </div>
                {coached && (
                  <AdvicePanel>
                    <PricePanel replay={replay} moment={moment} step={move} view={ownView} />
                  </AdvicePanel>
                )}
              </>
            )}
            <nav class="toolbar">
              <div>
                {chip(
                  "options",
                  <>
                    <Icon name="menu" />
                    <span>
                      <span class="optional">{t.replay.options} · </span>
                      {position.hand}/{hands.length}
                    </span>
                  </>,
                )}
                <CoachChip
                  on={coached}
                  onChange={(coach) => {
                    setPreferences({ coach });
                    go({ coach: undefined });
                  }}
                />
              </div>
              <div>
                {shown.auditPath ? (
                  <a class="chip" href={shown.auditPath}>
                    {t.replay.audit}
                  </a>
                ) : (
                  chip("audit", t.replay.audit)
                )}
                {badge}
                {view.result && !showsResult && chip("result", t.result.showResult)}
              </div>
            </nav>
            {dialog === "options" && (
              <Dialog wide title={t.replay.options} onClose={close}>
                <ReplayOptions replay={replay} labels={labels} onHand={toHand} />
                {closeButtons}
              </Dialog>
            )}
            {dialog === "result" && view.result && (
              <ResultPanel title={resultTitle(view.result, labels)} onClose={close} footer={resultButtons}>
                <HandSummary view={view} result={view.result} labels={labels} moment={win} />
              </ResultPanel>
            )}
            {dialog === "audit" && (
              <Dialog wide title={t.replay.audit} onClose={close}>
                {shown.audit()}
                {closeButtons}
              </Dialog>
            )}
          </>
        )}
      </TableScreen>
    </div>
  );
}
