import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../i18n/index.ts";
import { RoomConnection, type RoomSnapshot } from "../../net/connection.ts";
import { Notice, Page, Problem } from "../../ui/Page.tsx";
import { Play } from "./Play.tsx";
import { StoppedByOperator } from "./StoppedByOperator.tsx";
import { EventWaitingRoom, WaitingRoom } from "./WaitingRoom.tsx";

export function Room({ roomId }: { roomId: string }): JSX.Element {
  const [snapshot, setSnapshot] = useState<RoomSnapshot>({ status: "connecting", events: [] });
  const [connection] = useState(() => new RoomConnection(roomId, setSnapshot));
  const { status, table } = snapshot;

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
  if (status === "gone" || status === "set-aside") {
    return (
      <Notice title={status === "gone" ? t.room.gone : t.room.setAside}>
        {table?.game && (
          <a class="button primary" href={`/game/${table.game.id}`}>
            {t.result.readLog}
          </a>
        )}
      </Notice>
    );
  }
  if (status === "banned" || status === "closed-by-operator") return <StoppedByOperator room={snapshot} />;
  if (status === "signed-out") {
    return (
      <Notice title={t.people.signedOutTitle}>
        <a class="button primary" href={`/link?room=${roomId}`}>
          {t.signIn.action}
        </a>
      </Notice>
    );
  }
  if (status === "sealed") return <Notice title={t.events.noWatching} />;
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
  const room = { ...snapshot, table, connection };
  const waiting = table.event ? (
    <EventWaitingRoom room={room} event={table.event} />
  ) : (
    <WaitingRoom room={room} />
  );
  return (
    <>
      {table.game ? <Play room={room} game={table.game} /> : waiting}
      {status === "reconnecting" && (
        <p class="toast" role="status">
          {t.room.reconnecting}
        </p>
      )}
    </>
  );
}
