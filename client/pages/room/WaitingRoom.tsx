import type { JSX } from "preact";
import { at } from "../../../shared/base/lists.ts";
import type { EventPlace } from "../../../shared/protocol/table-view.ts";
import { t } from "../../i18n/index.ts";
import { night } from "../../i18n/night.ts";
import { NameForm } from "../../ui/fields.tsx";
import { Card, Page, Problem } from "../../ui/Page.tsx";
import { useRequest } from "../../ui/use-request.ts";
import { ConnectionState } from "./ConnectionState.tsx";
import { Invite } from "./Invite.tsx";
import { RefereePanel } from "./Referee.tsx";
import { ChatCard } from "./RoomChat.tsx";
import { RoomSettings } from "./RoomSettings.tsx";
import { RoundTable } from "./RoundTable.tsx";
import { isHost, leaveRoom, type RoomContext } from "./room-context.ts";
import { useIntent } from "./use-intent.ts";

export function WaitingRoom({ room }: { room: RoomContext }): JSX.Element {
  const { leave, busy } = useRequest();
  const actions = (
    <div class="row end">
      <ConnectionState status={room.status} />
      <button type="button" {...busy} onClick={() => leave(async () => leaveRoom(room))}>
        {t.room.leave}
      </button>
    </div>
  );
  return (
    <Page title={t.room.title} actions={actions}>
      <RatedNotice room={room} />
      <div class="waiting-room">
        <RoundTable room={room}>
          <Problem text={room.error && t.errors.describe(room.error)} />
          <NextStep room={room} />
        </RoundTable>
        <div class="stack">
          <section class="card">
            <Invite />
          </section>
          <RoomSettings room={room} />
          <ChatCard room={room} />
        </div>
      </div>
    </Page>
  );
}

function RatedNotice({ room }: { room: RoomContext }): JSX.Element | null {
  if (!room.table.settings.rated) return null;
  return (
    <p class="banner">
      <b>{t.rated.notice}</b> {t.rated.terms}
    </p>
  );
}

/** What the table waits for, and this visitor's one button. */
function NextStep({ room }: { room: RoomContext }): JSX.Element {
  const { table, me } = room;
  const ready = me !== undefined && at(table.players, me).ready;
  const { send, busy } = useIntent(room, `${me} ${ready}`);
  const full = table.players.every(({ name }) => name !== undefined);
  if (me === undefined) {
    if (full) return <p>{t.room.full}</p>;
    return <NameForm action={t.room.sit} busy={busy} onName={(name) => send({ type: "sit", name })} />;
  }
  const othersReady = table.players.every(({ ready, bot }, player) => ready || bot || player === table.host);
  const whenReady = isHost(room) ? t.lobby.allReady : t.room.waitForHost;
  const waitingFor = othersReady ? whenReady : t.room.waitForReady;
  return (
    <>
      <p aria-live="polite">{full ? waitingFor : t.room.needFour}</p>
      {isHost(room) ? (
        <button
          type="button"
          class="gold"
          disabled={!full || !othersReady}
          {...busy}
          onClick={() => send({ type: "start" })}
        >
          {t.room.start}
        </button>
      ) : (
        <button
          type="button"
          class={ready ? "" : "gold"}
          {...busy}
          onClick={() => send({ type: "ready", ready: !ready })}
        >
          {ready ? t.room.notReady : t.room.beReady}
        </button>
      )}
    </>
  );
}

/** An event's table has nothing to set up. It only waits for its players to arrive. */
export function EventWaitingRoom({ room, event }: { room: RoomContext; event: EventPlace }): JSX.Element {
  return (
    <Page
      title={`${t.events.round(event.round)} · ${t.events.table(event.table)}`}
      actions={<ConnectionState status={room.status} />}
    >
      <RatedNotice room={room} />
      <RoundTable room={room}>
        <p role="status">{event.pausedAt ? t.table.paused.referee : t.events.arriving}</p>
        <a class="button" href={`/event/${event.id}`}>
          {t.events.back}
        </a>
      </RoundTable>
      {room.event?.report && (
        <Card title={night.referee}>
          <RefereePanel report={room.event.report} />
        </Card>
      )}
    </Page>
  );
}
