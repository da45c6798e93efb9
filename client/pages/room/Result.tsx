import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { FAIR_MEAN_ENERGY } from "../../../shared/audit/energy.ts";
import type { HandResult } from "../../../shared/game/state.ts";
import type { HandView } from "../../../shared/game/view.ts";
import type { GameView } from "../../../shared/protocol/table-view.ts";
import { t } from "../../i18n/index.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { Findings } from "../../ui/Findings.tsx";
import { nameOf } from "../../ui/format.ts";
import { Standings } from "../../ui/Standings.tsx";
import { Countdown } from "./Actions.tsx";
import { Chairs } from "./Chairs.tsx";
import { HandSummary, resultTitle } from "./HandSummary.tsx";
import { leaveRoom, type RoomContext, seatLabels } from "./room-context.ts";

/** Long enough to see the winning tile arrive, and for a stray click to miss the dialog's buttons. */
const LOOK_MS = 900;
/** Only the event's page can send a player to the next round's table, which waits a minute. */
const BACK_TO_EVENT_MS = 30_000;

interface ResultProps {
  readonly room: RoomContext;
  readonly game: GameView;
  readonly view: HandView;
  readonly result: HandResult;
}

export function Result({ room, game, view, result }: ResultProps): JSX.Element | null {
  const [screen, setScreen] = useState<"result" | "table" | "standings">();
  useEffect(() => {
    const timer = setTimeout(() => setScreen("result"), LOOK_MS);
    return () => clearTimeout(timer);
  }, []);
  const { table, prompt, connection } = room;
  const next = useRef<HTMLButtonElement>(null);
  useEffect(() => next.current?.focus(), [screen]);
  const labels = seatLabels(room, game);
  const sealed = game.piles.length === 0 && !room.checks?.[game.handNumber];
  const eventAwaits = table.phase === "finished" && table.event !== undefined && room.me !== undefined;
  useEffect(() => {
    const timer = eventAwaits ? setTimeout(() => leaveRoom(room), BACK_TO_EVENT_MS) : undefined;
    return () => clearTimeout(timer);
  }, [eventAwaits]);
  const toTable = (): void => setScreen("table");

  if (!screen) return null;
  if (screen === "table") {
    return (
      <div class="actions">
        <button type="button" onClick={() => setScreen("result")}>
          {t.result.showResult}
        </button>
      </div>
    );
  }
  if (screen === "standings") return <FinalStandings room={room} game={game} onClose={toTable} />;
  return (
    <Dialog wide title={resultTitle(result, labels)} onClose={toTable}>
      <HandSummary view={view} result={result} labels={labels} />
      {game.handNumber in (room.checks ?? {}) && !sealed && (
        <Findings findings={room.checks?.[game.handNumber]} witnessed />
      )}
      <p class="hint">
        {t.shuffle.describe(game.shuffle)}. {sealed && t.events.sealed}
        {game.piles.length > 0 && `${t.result.energies(game.piles, FAIR_MEAN_ENERGY.toFixed(2))}.`}
      </p>
      <div class="row end footer">
        {!sealed && (
          <a class="button" href={`/replay/${game.id}/${game.handNumber}`} target="_blank" rel="noreferrer">
            {t.proof.replay}
          </a>
        )}
        <button type="button" onClick={toTable}>
          {t.result.showTable}
        </button>
        {table.phase === "finished" && table.event ? (
          <button type="button" class="primary" ref={next} onClick={() => leaveRoom(room)}>
            {t.events.back}
          </button>
        ) : table.phase === "finished" ? (
          <button type="button" class="primary" ref={next} onClick={() => setScreen("standings")}>
            {t.result.standings}
          </button>
        ) : (
          <button
            type="button"
            class="primary"
            ref={next}
            disabled={!prompt}
            onClick={() => connection.answer({ type: "continue" })}
          >
            {prompt ? t.result.next : t.result.waiting} <Countdown dueAt={prompt?.dueAt} reserve={0} />
          </button>
        )}
      </div>
    </Dialog>
  );
}

function FinalStandings({
  room,
  game,
  onClose,
}: {
  room: RoomContext;
  game: GameView;
  onClose: () => void;
}): JSX.Element {
  const { players } = room.table;
  const wanted = players.some(({ ready }) => ready);
  const ready = room.me !== undefined && players[room.me]?.ready;
  return (
    <Dialog title={t.result.standings} onClose={onClose}>
      <Standings names={players.map(nameOf)} scores={players.map(({ score }) => score)} />
      {wanted && <Chairs room={room} />}
      <div class="row end footer">
        <button type="button" onClick={() => leaveRoom(room)}>
          {t.room.leave}
        </button>
        {room.me !== undefined && (
          <button
            type="button"
            disabled={ready}
            onClick={() => room.connection.send({ type: "ready", ready: true })}
          >
            {ready ? t.result.waiting : t.result.rematch}
          </button>
        )}
        <a class="button primary" href={`/game/${game.id}`}>
          {t.result.readLog}
        </a>
      </div>
    </Dialog>
  );
}
