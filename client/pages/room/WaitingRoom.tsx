import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { at } from "../../../shared/base/lists.ts";
import { t } from "../../i18n/index.ts";
import { savedName, saveName } from "../../net/saved.ts";
import { NameField, onSubmit } from "../parts/fields.tsx";
import { Card, Page, Problem } from "../parts/Page.tsx";
import { ShuffleNote } from "../parts/shuffle.tsx";
import { Chairs } from "./Chairs.tsx";
import { ConnectionState } from "./ConnectionState.tsx";
import { Invite } from "./Invite.tsx";
import { isHost, type Joined, leaveRoom } from "./joined.ts";
import { ShuffleForm } from "./ShuffleControl.tsx";

export function WaitingRoom({ room }: { room: Joined }): JSX.Element {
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
          {me === undefined && (full ? <p>{t.room.full}</p> : <SitForm room={room} />)}
          <Chairs room={room} />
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

function SitForm({ room }: { room: Joined }): JSX.Element {
  const [name, setName] = useState(savedName);
  const sit = (): void => {
    saveName(name.trim());
    room.connection.send({ type: "sit", name: name.trim() || t.lobby.guest });
  };
  return (
    <form class="row" onSubmit={onSubmit(sit)}>
      <NameField value={name} onChange={setName} />
      <button type="submit" class="primary">
        {t.room.sit}
      </button>
    </form>
  );
}

function RoomSettings({ room }: { room: Joined }): JSX.Element {
  const [editing, setEditing] = useState(false);
  const { hands, flowers, scoring, hints, shuffle, clock, visibility } = room.table.settings;
  const words = t.settings;
  const summary = [
    t.handCount(hands),
    flowers ? words.withFlowers : words.withoutFlowers,
    `${words.clock}: ${words.clocks[clock]}`,
    `${words.scoring}: ${words.scorings[scoring]}`,
    hints ? words.hintsOn : words.hintsOff,
    words.visibilities[visibility],
  ];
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
