import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { FAIR_MEAN_ENERGY } from "../../../shared/audit/energy.ts";
import { seatOf } from "../../../shared/game/match.ts";
import type { HandResult } from "../../../shared/game/state.ts";
import type { HandView } from "../../../shared/game/view.ts";
import type { GameView } from "../../../shared/protocol/table-view.ts";
import { checks } from "../../i18n/checks.ts";
import { t } from "../../i18n/index.ts";
import type { WinMoment } from "../../table/use-win-moment.ts";
import { ShareHand } from "../game/ShareHand.tsx";
import { Lesson } from "../learn/Lesson.tsx";
import { proofOfHand, Verdict } from "../proof/Verdict.tsx";
import { FinalStandings } from "./FinalStandings.tsx";
import { GUIDED } from "./Guide.tsx";
import { HandSummary, resultTitle } from "./HandSummary.tsx";
import { BetweenHands, PlayedForMe } from "./Notices.tsx";
import { PointsEarned } from "./Referee.tsx";
import { ResultPanel } from "./ResultPanel.tsx";
import { leaveRoom, type RoomContext, seatLabels } from "./room-context.ts";
import { TimeLeft } from "./TimeLeft.tsx";

/** The event's page has the standings. A round that begins sooner takes the player from here. */
const BACK_TO_EVENT_MS = 30_000;

export type ResultScreen = "result" | "table" | "standings";

interface ResultProps {
  readonly room: RoomContext;
  readonly game: GameView;
  readonly view: HandView;
  readonly result: HandResult;
  readonly moment: WinMoment;
  readonly screen: ResultScreen;
  /** From an event's referee. */
  readonly news?: JSX.Element;
  readonly onScreen: (screen: ResultScreen) => void;
}

export function Result({
  room,
  game,
  view,
  result,
  moment,
  screen,
  news,
  onScreen,
}: ResultProps): JSX.Element {
  const { table } = room;
  const labels = seatLabels(room, game);
  const proof = room.proof && proofOfHand(room.proof, game.handNumber);
  const checked = proof !== undefined && proof.hands.length + proof.findings.length > 0;
  const sealed = game.piles.length === 0 && !proof?.hands.length;
  const eventAwaits = table.phase === "finished" && table.event !== undefined && room.me !== undefined;
  useEffect(() => {
    const timer = eventAwaits ? setTimeout(() => leaveRoom(room), BACK_TO_EVENT_MS) : undefined;
    return () => clearTimeout(timer);
  }, [eventAwaits]);
  const ownSeat = room.me === undefined ? "" : `?seat=${seatOf(room.me, game.handNumber)}`;
  const toTable = (): void => onScreen("table");
  const onward = <Onward room={room} onStandings={() => onScreen("standings")} />;

  if (screen === "standings") return <FinalStandings room={room} game={game} onClose={toTable} />;
  if (screen === "table") {
    return (
      <div class="actions night">
        <button type="button" onClick={() => onScreen("result")}>
          {t.result.showResult}
        </button>
        {onward}
      </div>
    );
  }
  const toReplay = (query: string, text: string): JSX.Element => (
    <a href={`/replay/${game.id}/${game.handNumber}${query}`} target="_blank" rel="noreferrer">
      {text}
    </a>
  );
  const footer = (
    <>
      {!sealed && result.win && <ShareHand gameId={game.id} number={game.handNumber} />}
      <button type="button" onClick={toTable}>
        {t.result.showTable}
      </button>
      {onward}
    </>
  );
  return (
    <ResultPanel title={resultTitle(result, labels)} onClose={toTable} footer={footer}>
      <BetweenHands room={room} />
      {news}
      <PointsEarned room={room} />
      <HandSummary view={view} result={result} labels={labels} moment={moment} />
      {GUIDED && <Lesson topic="payment" />}
      <PlayedForMe room={room} />
      {checked && <Verdict proof={proof} holder={room.me === undefined ? undefined : "you"} />}
      {!checked && !sealed && <p class="findings plain">{checks.proof.checking}</p>}
      <p class="hint">
        {t.shuffle.describe(game.shuffle)} · {sealed && t.events.sealed}
        {game.piles.length > 0 && `${t.result.energies(game.piles, FAIR_MEAN_ENERGY.toFixed(2))} · `}
        {!sealed && (
          <>
            {toReplay(ownSeat, t.proof.replay)} ·{" "}
            {toReplay(`${ownSeat}${ownSeat ? "&" : "?"}view=review`, t.replay.review)}
          </>
        )}
      </p>
    </ResultPanel>
  );
}

function Onward({ room, onStandings }: { room: RoomContext; onStandings: () => void }): JSX.Element {
  const { table, prompt, connection } = room;
  if (table.phase === "finished") {
    return (
      <button type="button" class="primary" onClick={table.event ? () => leaveRoom(room) : onStandings}>
        {table.event ? t.events.back : t.result.standings}
      </button>
    );
  }
  return (
    <button
      type="button"
      class="primary"
      disabled={!prompt}
      onClick={() => connection.answer({ type: "continue" })}
    >
      {prompt ? t.result.next : t.result.waiting} <TimeLeft dueAt={prompt?.dueAt} reserve={0} />
    </button>
  );
}
