import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { EMOTES } from "../../../shared/protocol/constants.ts";
import type { Intent } from "../../../shared/protocol/messages.ts";
import type { GameView } from "../../../shared/protocol/table-view.ts";
import { t } from "../../i18n/index.ts";
import { setPreferences, usePreferences } from "../../storage/preferences.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { Toggle } from "../../ui/fields.tsx";
import { LanguageButton } from "../../ui/Page.tsx";
import { type Automatic, AutomaticToggles } from "./Automatic.tsx";
import { Chairs } from "./Chairs.tsx";
import { ConnectionState } from "./ConnectionState.tsx";
import { Invite } from "./Invite.tsx";
import { isHost, leaveRoom, type RoomContext } from "./room-context.ts";

export function DisplayToggles(): JSX.Element {
  const { labels, sound } = usePreferences();
  return (
    <>
      <Toggle label={t.table.labels} value={labels} onChange={(labels) => setPreferences({ labels })} />
      <Toggle label={t.table.sound} value={sound} onChange={(sound) => setPreferences({ sound })} />
    </>
  );
}

export function Menu({
  room,
  game,
  automatic,
}: {
  room: RoomContext;
  game: GameView;
  automatic: Automatic;
}): JSX.Element {
  const [open, setOpen] = useState(false);
  const { table, me, connection } = room;
  const seated = me !== undefined;
  const sendAndClose = (intent: Intent): void => {
    connection.send(intent);
    setOpen(false);
  };
  const leave = (): void => {
    if (!seated || table.event || table.phase === "finished" || confirm(t.room.leaveWarning)) leaveRoom(room);
  };
  return (
    <>
      <button type="button" class="chip menu" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <span>
          {t.table.menu} · {game.handNumber}/{table.settings.hands}
        </span>
        <ConnectionState status={room.status} />
      </button>
      {open && (
        <Dialog wide title={t.handOf(game.handNumber, table.settings.hands)} onClose={() => setOpen(false)}>
          {seated && (
            <div class="row emotes">
              {EMOTES.map((emote) => (
                <button key={emote} type="button" onClick={() => sendAndClose({ type: "emote", emote })}>
                  {t.emotes[emote]}
                </button>
              ))}
            </div>
          )}
          {seated && <AutomaticToggles automatic={automatic} />}
          <div class="toggles">
            <DisplayToggles />
            {isHost(room) && (
              <Toggle
                label={t.table.hintsForAll}
                value={table.settings.hints}
                onChange={(hints) => connection.send({ type: "set-hints", hints })}
              />
            )}
          </div>
          <details>
            <summary>{t.table.players}</summary>
            <Chairs room={room} />
            {!table.event && <Invite />}
          </details>
          <p class="hint">{t.table.keys}</p>
          <p class="row">
            {[
              [`/game/${game.id}`, t.table.wallLog],
              ["/learn", t.learn.howTo],
              ["/fan", t.learn.fan],
            ].map(([href, text]) => (
              <a key={href} href={href} target="_blank" rel="noreferrer">
                {text}
              </a>
            ))}
          </p>
          <div class="row end footer">
            <LanguageButton />
            <button type="button" onClick={leave}>
              {table.event ? t.events.back : t.room.leave}
            </button>
            {seated &&
              !table.event &&
              table.settings.visibility === "private" &&
              table.phase === "playing" &&
              !table.paused && (
                <button type="button" onClick={() => sendAndClose({ type: "pause", paused: true })}>
                  {t.table.pause}
                </button>
              )}
            <button type="button" class="primary" onClick={() => setOpen(false)}>
              {t.close}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
