import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { at, range } from "../../../shared/base/lists.ts";
import { eventFor } from "../../../shared/game/hand-events.ts";
import { momentsOf } from "../../../shared/game/moments.ts";
import { openView, viewOf } from "../../../shared/game/view.ts";
import { WINDS, type Wind } from "../../../shared/tiles/tile.ts";
import { t } from "../../i18n/index.ts";
import { usePreferences } from "../../storage/preferences.ts";
import { TableScreen } from "../../table/TableScreen.tsx";
import { useWinMoment } from "../../table/use-win-moment.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { Choice, Toggle } from "../../ui/fields.tsx";
import { nameOf } from "../../ui/format.ts";
import { Icon } from "../../ui/Icon.tsx";
import { CoachChip, CoachPanel } from "../coach/Coach.tsx";
import { AdvicePanel } from "../room/AdvicePanel.tsx";
import { HandSummary, resultTitle } from "../room/HandSummary.tsx";
import { DisplayToggles } from "../room/Menu.tsx";
import { ResultPanel } from "../room/ResultPanel.tsx";
import { useReview } from "./review.ts";
import type { ReplayItem } from "./sources.tsx";
import { Transport } from "./Transport.tsx";

interface Position {
  readonly hand: number;
  readonly move: number;
  readonly seat: Wind;
  readonly open: boolean;
}

/** Browsers limit how often a page may rewrite its address. */
const ADDRESS_DELAY_MS = 200;
const MOST_BUTTONS = 16;

/** `move=end` is the last moment, with the result open. */
function positionFrom(search: string, hand: number): Position {
  const query = new URLSearchParams(search);
  const seat = WINDS.find((wind) => String(wind) === query.get("seat")) ?? 0;
  const move = query.get("move");
  return {
    hand,
    move: move === "end" ? Infinity : Math.max(0, Math.trunc(Number(move)) || 0),
    seat,
    open: query.get("open") !== "0",
  };
}

/** A finished hand on the same table as a live one. If it has an address, that follows the position. */
export function Replay({
  hands,
  firstHand,
  badge,
  start = location.search,
}: {
  hands: readonly ReplayItem[];
  firstHand: number;
  /** For a record of ours: what its check found. */
  badge?: ComponentChildren;
  /** The position to open at, as a query. */
  start?: string;
}): JSX.Element {
  const [position, setPosition] = useState(() => positionFrom(start, firstHand));
  const [dialog, setDialog] = useState<"options" | "result" | "audit" | undefined>(
    position.move === Infinity ? "result" : undefined,
  );
  const go = (change: Partial<Position>): void => setPosition((old) => ({ ...old, ...change }));
  const { seat, open } = position;
  const shown = at(hands, position.hand - 1);
  const { hand } = shown;
  const moments = useMemo(() => momentsOf(hand), [hand]);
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
  const { coach } = usePreferences();
  const win = useWinMoment(view, 1, events.length > 0);
  const showsResult = dialog === "result" && view.result !== undefined;
  const { decisions, differences } = useReview(moments, seat, coach);
  const decision = decisions.find(({ step }) => step === move);
  const path = shown.path && `${shown.path}?move=${move}&seat=${seat}&open=${Number(open)}`;
  useEffect(() => {
    document.title = `${t.proof.replay} · ${shown.title} · Xipai`;
    const timer = path ? setTimeout(() => history.replaceState(null, "", path), ADDRESS_DELAY_MS) : undefined;
    return () => clearTimeout(timer);
  }, [path, shown]);

  const labels = hand.seats.map((participant, wind) => ({
    name: nameOf(participant) || `${t.result.player} ${wind}`,
    score: (shown.scores?.[wind] ?? 0) + (view.result?.payments[wind] ?? 0),
  }));
  const chip = (name: NonNullable<typeof dialog>, text: ComponentChildren): JSX.Element => (
    <button type="button" class="chip" aria-haspopup="dialog" onClick={() => setDialog(name)}>
      {text}
    </button>
  );
  const close = (): void => setDialog(undefined);
  const closeButton = (
    <div class="row end footer">
      <a class="button" href="/">
        {t.toLobby}
      </a>
      <button type="button" class="primary" onClick={close}>
        {t.close}
      </button>
    </div>
  );

  return (
    <div class="replay">
      <TableScreen
        view={view}
        events={events}
        viewer={seat}
        handNumber={shown.handNumber}
        labels={labels}
        hasRack={!showsResult}
        panel={(showsResult && "result") || (coach ? "advice" : undefined)}
        moment={win}
      >
        {() => (
          <>
            {!showsResult && (
              <Transport
                move={move}
                last={moments.length - 1}
                marks={differences ?? []}
                onMove={(move) => go({ move })}
              />
            )}
            {coach && !showsResult && (
              <AdvicePanel>
                <CoachPanel view={ownView} options={decision?.options} played={decision?.played}>
                  {differences?.length === 0 && <p>{t.coach.agrees}</p>}
                  {differences && differences.length > 0 && (
                    <button
                      type="button"
                      onClick={() => go({ move: differences.find((step) => step > move) ?? differences[0] })}
                    >
                      {t.coach.nextDifference(differences.length)}
                    </button>
                  )}
                </CoachPanel>
              </AdvicePanel>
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
                <CoachChip />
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
                <HandChoice hands={hands} value={position.hand} onChange={(hand) => go({ hand, move: 0 })} />
                <Choice
                  label={t.replay.seat}
                  options={WINDS}
                  describe={(wind) => `${t.windLetters[wind]} ${at(labels, wind).name}`}
                  value={seat}
                  onChange={(seat) => go({ seat })}
                />
                <div class="toggles">
                  <Toggle label={t.replay.allOpen} value={open} onChange={(open) => go({ open })} />
                  <DisplayToggles />
                </div>
                {path && (
                  <label class="field">
                    {t.replay.link}
                    <input
                      type="text"
                      readOnly
                      value={location.origin + path}
                      onFocus={(event) => event.currentTarget.select()}
                    />
                  </label>
                )}
                {closeButton}
              </Dialog>
            )}
            {dialog === "result" && view.result && (
              <ResultPanel title={resultTitle(view.result, labels)} onClose={close} footer={closeButton}>
                <HandSummary view={view} result={view.result} labels={labels} moment={win} />
              </ResultPanel>
            )}
            {dialog === "audit" && (
              <Dialog wide title={t.replay.audit} onClose={close}>
                {shown.audit()}
                {closeButton}
              </Dialog>
            )}
          </>
        )}
      </TableScreen>
    </div>
  );
}

function HandChoice({
  hands,
  value,
  onChange,
}: {
  hands: readonly ReplayItem[];
  value: number;
  onChange: (hand: number) => void;
}): JSX.Element {
  const numbers = range(hands.length, 1);
  const title = (number: number): string => at(hands, number - 1).title;
  if (hands.length <= MOST_BUTTONS)
    return (
      <Choice label={t.game.hand} options={numbers} describe={title} value={value} onChange={onChange} />
    );
  return (
    <label class="field">
      {t.game.hand}
      <select value={value} onChange={({ currentTarget }) => onChange(Number(currentTarget.value))}>
        {numbers.map((number) => (
          <option key={number} value={number}>
            {title(number)}
          </option>
        ))}
      </select>
    </label>
  );
}
