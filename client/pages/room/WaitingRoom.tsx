import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { at } from "../../../shared/base/lists.ts";
import { PLAYERS, type Player } from "../../../shared/game/match.ts";
import { t } from "../../i18n/index.ts";
import { savedName, saveName } from "../../net/saved.ts";
import { NameField, onSubmit } from "../parts/fields.tsx";
import { Card, Page, Problem } from "../parts/Page.tsx";
import { ShuffleNote } from "../parts/shuffle.tsx";
import { Invite } from "./Invite.tsx";
import { chairNote, isHost, type Joined, leaveRoom } from "./joined.ts";
import { ShuffleForm } from "./ShuffleControl.tsx";

export function WaitingRoom({ room }: { room: Joined }): JSX.Element {
  const { table, me, connection } = room;
  const full = table.players.every(({ name }) => name !== undefined);
  return (
    <Page title={t.room.title}>
      <div class="columns">
        <section class="card stack">
          {me === undefined && (full ? <p>{t.room.full}</p> : <SitForm room={room} />)}
          <ul class="listing chairs">
            {PLAYERS.map((player) => (
              <Chair key={player} room={room} player={player} />
            ))}
          </ul>
          <Invite />
          <Problem text={room.error?.message} />
          <div class="row end">
            <p class="hint grow">{full ? !isHost(room) && t.room.waitForHost : t.room.needFour}</p>
            <button type="button" onClick={() => leaveRoom(room)}>
              {t.room.leave}
            </button>
            {isHost(room) && (
              <button
                type="button"
                class="primary"
                disabled={!full}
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

function Chair({ room, player }: { room: Joined; player: Player }): JSX.Element {
  const { table, me, connection } = room;
  const chair = at(table.players, player);
  const empty = chair.name === undefined;
  const notes = [player === me && t.you, player === table.host && t.room.host, !empty && chairNote(chair)];
  return (
    <li>
      <b class="wind" title={t.winds[player]}>
        {t.windLetters[player]}
      </b>
      <div class={empty ? "hint" : ""}>
        {chair.name ?? t.room.emptySeat} <span class="hint">{notes.filter(Boolean).join(" · ")}</span>
      </div>
      {isHost(room) && player !== me && (
        <button
          type="button"
          onClick={() =>
            connection.send(empty ? { type: "add-bot", player, bot: "greedy" } : { type: "remove", player })
          }
        >
          {empty ? t.room.addBot : t.room.remove}
        </button>
      )}
    </li>
  );
}

function RoomSettings({ room }: { room: Joined }): JSX.Element {
  const [editing, setEditing] = useState(false);
  const { hands, flowers, shuffle, clock, visibility } = room.table.settings;
  const words = t.settings;
  const summary = [
    t.handCount(hands),
    flowers ? words.withFlowers : words.withoutFlowers,
    `${words.clock}: ${words.clocks[clock]}`,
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
