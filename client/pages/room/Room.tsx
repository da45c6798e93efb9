import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n/index.ts";
import { night } from "../../i18n/night.ts";
import { RoomConnection, type RoomSnapshot } from "../../net/connection.ts";
import { followedEvent, savedSeat } from "../../storage/saved.ts";
import { Notice, Page, Problem } from "../../ui/Page.tsx";
import { ActingOn, NO_EVENT } from "../events/acts.tsx";
import { EventBanner } from "../events/EventBanner.tsx";
import { ownNumber, tableLost } from "../events/event-view.ts";
import { Play } from "./Play.tsx";
import { Reconnecting } from "./Reconnecting.tsx";
import { RoomExit } from "./RoomExit.tsx";
import { useTableEvent } from "./use-table-event.ts";
import { EventWaitingRoom, WaitingRoom } from "./WaitingRoom.tsx";

export function Room({ roomId }: { roomId: string }): JSX.Element {
  const [snapshot, setSnapshot] = useState<RoomSnapshot>({ status: "connecting", events: [] });
  const [connection] = useState(() => new RoomConnection(roomId, setSnapshot));
  const { status, table } = snapshot;

  const event = useTableEvent(roomId, snapshot);
  const [followed] = useState(() => followedEvent()?.id);
  // They may have been replaced while they were away, and then come back as anyone would.
  const [cameToPlay] = useState(() => savedSeat(roomId)?.token !== undefined);
  const lost = event?.report && tableLost(event.report, ownNumber(event.report))?.table;
  // A duplicate table, which nobody may watch, only closes their socket.
  const isOut = snapshot.me === undefined ? cameToPlay : status === "gone";
  const lostThisSeat = snapshot.removed || (isOut && lost && !lost.real && lost.roomId === roomId);

  if (event && lostThisSeat && status !== "banned") return <RoomExit title={night.replaced} event={event} />;
  if (snapshot.removed) {
    return (
      <Notice title={t.room.removed}>
        {table && status === "connected" && (
          <button type="button" class="primary" onClick={() => connection.dismissRemoval()}>
            {t.room.watch}
          </button>
        )}
      </Notice>
    );
  }
  const why = snapshot.error ? t.errors.describe(snapshot.error) : t.room.gone;
  if (status === "gone" || status === "set-aside" || status === "closed-by-operator") {
    const titles = { gone: t.room.gone, "set-aside": t.room.setAside, "closed-by-operator": why };
    return (
      <RoomExit title={titles[status]} event={event}>
        {table?.game && (
          <a class="button primary" href={`/game/${table.game.id}`}>
            {t.result.readLog}
          </a>
        )}
      </RoomExit>
    );
  }
  if (status === "banned") return <Notice title={why} />;
  if (status === "signed-out") {
    return (
      <Notice title={t.people.signedOutTitle}>
        <a class="button primary" href={`/link?room=${roomId}`}>
          {t.signIn.action}
        </a>
      </Notice>
    );
  }
  if (status === "sealed") return <RoomExit title={t.events.noWatching} event={event} />;
  if (status === "replaced") {
    return (
      <Notice title={t.room.replaced}>
        <button type="button" class="primary" onClick={() => location.reload()}>
          {t.room.playHere}
        </button>
      </Notice>
    );
  }
  if (!table || status === "connecting")
    return (
      <Page title={t.room.connecting}>
        {status === "reconnecting" && !snapshot.error && <p role="status">{t.room.stillTrying}</p>}
        <Problem text={snapshot.error && t.errors.describe(snapshot.error)} />
      </Page>
    );
  const room = { ...snapshot, table, connection, event };
  const waiting = table.event ? (
    <EventWaitingRoom room={room} event={table.event} />
  ) : (
    <WaitingRoom room={room} />
  );
  return (
    <ActingOn.Provider value={event ?? NO_EVENT}>
      {followed && !table.event && <EventBanner id={followed} />}
      {table.game ? <Play room={room} game={table.game} /> : waiting}
      {!table.game && <Reconnecting status={status} />}
    </ActingOn.Provider>
  );
}
