import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { at } from "../../../shared/base/lists.ts";
import type { EventPlace } from "../../../shared/protocol/table-view.ts";
import { t } from "../../i18n/index.ts";
import { BotLevel } from "../../ui/BotLevel.tsx";
import { NameForm } from "../../ui/fields.tsx";
import { describeRules } from "../../ui/format.ts";
import { Card, Page, Problem } from "../../ui/Page.tsx";
import { ShuffleNote } from "../../ui/shuffle.tsx";
import { Chairs } from "./Chairs.tsx";
import { ConnectionState } from "./ConnectionState.tsx";
import { Invite } from "./Invite.tsx";
import { isHost, leaveRoom, type RoomContext } from "./room-context.ts";
import { ShuffleForm } from "./ShuffleControl.tsx";

export function WaitingRoom({ room }: { room: RoomContext }): JSX.Element {
  const { table, me, connection } = room;
  const full = table.players.every(({ name }) => name !== undefined);
  const othersReady = table.players.every(({ ready, bot }, player) => ready || bot || player === table.host);
  const waitingFor = othersReady ? !isHost(room) && t.room.waitForHost : t.room.waitForReady;
  const ready = me !== undefined && at(table.players, me).ready;
  return (
    <Page title={t.room.title}>
      <div class="columns">
        <section class="card stack">
          <ConnectionState status={room.status} />
          {me === undefined &&
            (full ? (
              <p>{t.room.full}</p>
            ) : (
              <NameForm action={t.room.sit} onName={(name) => connection.send({ type: "sit", name })} />
            ))}
          <Chairs room={room} />
          {isHost(room) && !full && <BotLevel />}
          <Invite />
          <Problem text={room.error && t.errors.describe(room.error)} />
          <div class="row end">
            <p class="hint grow">{full ? waitingFor : t.room.needFour}</p>
            <button type="button" onClick={() => leaveRoom(room)}>
              {t.room.leave}
            </button>
            {me !== undefined && !isHost(room) && (
              <button
                type="button"
                class={ready ? "" : "primary"}
                onClick={() => connection.send({ type: "ready", ready: !ready })}
              >
                {ready ? t.room.notReady : t.room.beReady}
              </button>
            )}
            {isHost(room) && (
              <button
                type="button"
                class="primary"
                disabled={!full || !othersReady}
                onClick={() => connection.send({ type: "start" })}
              >
                {t.room.start}
              </button>
            )}
          </div>
        </section>
        <RoomSettings room={room} />
      </div>
    </Page>
  );
}

/** An event's table has nothing to set up. It only waits for its players to arrive. */
export function EventWaitingRoom({ room, event }: { room: RoomContext; event: EventPlace }): JSX.Element {
  return (
    <Page title={`${t.events.round(event.round)} · ${t.events.table(event.table)}`}>
      <section class="card stack">
        <ConnectionState status={room.status} />
        <Chairs room={room} />
        <p role="status">{t.events.arriving}</p>
        <a href={`/event/${event.id}`}>{t.events.back}</a>
      </section>
    </Page>
  );
}

function RoomSettings({ room }: { room: RoomContext }): JSX.Element {
  const [editing, setEditing] = useState(false);
  const { settings } = room.table;
  const { shuffle } = settings;
  const summary = [...describeRules(settings), t.settings.visibilities[settings.visibility]];
  return (
    <Card title={`${t.shuffle.title}: ${t.shuffle.describe(shuffle)}`}>
      <div class="stack">
        {editing ? (
          <ShuffleForm room={room} onDone={() => setEditing(false)} />
        ) : (
          <ShuffleNote shuffle={shuffle} />
        )}
        <p>{summary.join(" · ")}</p>
        {isHost(room) && !editing && (
          <button type="button" onClick={() => setEditing(true)}>
            {t.shuffle.change}
          </button>
        )}
      </div>
    </Card>
  );
}
