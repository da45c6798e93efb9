import type { JSX } from "preact";
import { runningTotals } from "../../../shared/game/match.ts";
import type { GameRecord } from "../../../shared/game/record.ts";
import type { GamePeople } from "../../../shared/protocol/people.ts";
import type { GameView } from "../../../shared/protocol/table-view.ts";
import { t } from "../../i18n/index.ts";
import { savedIdentity } from "../../storage/identity.ts";
import { nameOf, playersOf } from "../../ui/format.ts";
import { ratingChangeOf } from "../../ui/GameList.tsx";
import { useApi } from "../../ui/hooks.ts";
import { ScoreChart } from "../../ui/ScoreChart.tsx";
import { Standings } from "../../ui/Standings.tsx";
import { Chairs } from "./Chairs.tsx";
import { BetweenHands } from "./Notices.tsx";
import { ResultPanel } from "./ResultPanel.tsx";
import { leaveRoom, playedThisHand, playerNames, type RoomContext, rematchAskers } from "./room-context.ts";

/** The places, and how the scores got there. */
export function FinalStandings({
  room,
  game,
  onClose,
}: {
  room: RoomContext;
  game: GameView;
  onClose: () => void;
}): JSX.Element {
  const { players, settings } = room.table;
  const { people, left = [] } =
    useApi<GamePeople>(settings.rated ? `/games/${game.id}/people` : undefined).data ?? {};
  const own = people?.find(({ id }) => id === savedIdentity()?.id);
  const record = useApi<GameRecord>(`/games/${game.id}`).data;
  const payments = record?.hands.map(({ result }) => result.payments);
  const names = record?.rules.rated ? playersOf(record).map(nameOf) : playerNames(room);
  const me = room.me !== undefined && playedThisHand(room, room.me) ? room.me : undefined;
  const ready = room.me !== undefined && players[room.me]?.ready;
  const called = room.me !== undefined && !ready && rematchAskers(room).length > 0;
  const footer = (
    <>
      <button type="button" onClick={() => leaveRoom(room)}>
        {t.room.leave}
      </button>
      {room.me !== undefined && (
        <button
          type="button"
          class={called ? "primary" : ""}
          disabled={ready}
          onClick={() => room.connection.send({ type: "ready", ready: true })}
        >
          {ready ? t.result.waiting : settings.rated ? t.rated.rematch : t.result.rematch}
        </button>
      )}
      <a class={called ? "button" : "button primary"} href={`/game/${game.id}`}>
        {t.result.readLog}
      </a>
    </>
  );
  return (
    <ResultPanel title={t.result.standings} onClose={onClose} footer={footer}>
      <BetweenHands room={room} />
      <Standings names={names} scores={players.map(({ score }) => score)} me={me} left={left} />
      {left.length > 0 && <p class="hint">{t.rated.leaversLast}</p>}
      {own && <p class="banner">{ratingChangeOf(own)}</p>}
      <a class="button" href={`/replay/${game.id}/1?view=review`}>
        {t.replay.reviewGame}
      </a>
      {payments && <ScoreChart names={names} totals={runningTotals(payments)} me={me} />}
      {players.some(({ ready }) => ready) && <Chairs room={room} />}
    </ResultPanel>
  );
}
