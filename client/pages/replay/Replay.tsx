import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { at } from "../../../shared/base/lists.ts";
import { playerAt, totalScores } from "../../../shared/game/match.ts";
import { type GameRecord, replayStates } from "../../../shared/game/record.ts";
import { openView, viewOf } from "../../../shared/game/view.ts";
import { WINDS, type Wind } from "../../../shared/tiles/tile.ts";
import { t } from "../../i18n/index.ts";
import { Board, type SeatLabel } from "../../table/Board.tsx";
import { HandCard } from "../game/HandCard.tsx";
import { Dialog } from "../parts/Dialog.tsx";
import { Choice, Toggle } from "../parts/fields.tsx";
import { nameOf } from "../parts/format.ts";
import { HandSummary, resultTitle } from "../room/HandSummary.tsx";
import { DisplayToggles } from "../room/Menu.tsx";
import { Transport } from "./Transport.tsx";

interface Position {
  readonly hand: number;
  readonly move: number;
  readonly seat: Wind;
  readonly open: boolean;
}

/** Browsers limit how often a page may rewrite its address. */
const ADDRESS_DELAY_MS = 200;

function positionFromAddress(hand: number): Position {
  const query = new URLSearchParams(location.search);
  const seat = WINDS.find((wind) => String(wind) === query.get("seat")) ?? 0;
  return {
    hand,
    move: Math.max(0, Math.trunc(Number(query.get("move"))) || 0),
    seat,
    open: query.get("open") !== "0",
  };
}

/** A finished hand on the same table as a live one. A `stored` game has an address, which follows the position. */
export function Replay({
  game,
  firstHand,
  stored,
}: {
  game: GameRecord;
  firstHand: number;
  stored?: boolean;
}): JSX.Element {
  const [position, setPosition] = useState(() => positionFromAddress(firstHand));
  const [dialog, setDialog] = useState<"options" | "result" | "audit">();
  const go = (change: Partial<Position>): void => setPosition((old) => ({ ...old, ...change }));
  const { seat, open } = position;
  const hand = at(game.hands, position.hand - 1);
  const states = useMemo(() => replayStates(game.rules, hand), [game, hand]);
  const move = Math.min(position.move, states.length - 1);
  const view = useMemo(
    () => (open ? openView(at(states, move)) : viewOf(at(states, move), seat)),
    [states, move, open, seat],
  );

  const path = `/replay/${game.id}/${hand.number}?move=${move}&seat=${seat}&open=${Number(open)}`;
  useEffect(() => {
    document.title = `${t.proof.replay} · ${t.round(hand.number)} · Xipai`;
    const timer = stored
      ? setTimeout(() => history.replaceState(null, "", path), ADDRESS_DELAY_MS)
      : undefined;
    return () => clearTimeout(timer);
  }, [path]);

  const scores = totalScores(
    game.hands.slice(0, hand.number - Number(!view.result)).map(({ result }) => result.payments),
  );
  const labels = WINDS.map((wind): SeatLabel => {
    const player = playerAt(wind, hand.number);
    return { name: nameOf(at(hand.players, player)), score: at(scores, player) };
  });
  const chip = (name: NonNullable<typeof dialog>, text: string): JSX.Element => (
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
      <Board view={view} viewer={seat} handNumber={hand.number} labels={labels}>
        {() => (
          <>
            <Transport move={move} last={states.length - 1} onMove={(move) => go({ move })} />
            <nav class="toolbar">
              {chip("options", `${t.replay.options} · ${hand.number}/${game.hands.length}`)}
              {stored ? (
                <a class="chip" href={`/game/${game.id}#hand-${hand.number}`}>
                  {t.replay.audit}
                </a>
              ) : (
                chip("audit", t.replay.audit)
              )}
              {view.result && chip("result", t.result.showResult)}
            </nav>
            {dialog === "options" && (
              <Dialog wide title={t.replay.options} onClose={close}>
                <Choice
                  label={t.game.hand}
                  options={game.hands.map(({ number }) => number)}
                  describe={t.round}
                  value={hand.number}
                  onChange={(hand) => go({ hand, move: 0 })}
                />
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
                {stored && (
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
              <Dialog wide title={resultTitle(view.result, labels)} onClose={close}>
                <HandSummary view={view} result={view.result} labels={labels} />
                {closeButton}
              </Dialog>
            )}
            {dialog === "audit" && (
              <Dialog wide title={t.replay.audit} onClose={close}>
                <HandCard game={game} hand={hand} replayable={false} />
                {closeButton}
              </Dialog>
            )}
          </>
        )}
      </Board>
    </div>
  );
}
