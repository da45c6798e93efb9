import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { coachAllowed } from "../../../shared/protocol/coach.ts";
import { EMOTES, PACE_NAMES } from "../../../shared/protocol/constants.ts";
import type { Intent } from "../../../shared/protocol/messages.ts";
import type { GameView, TableView } from "../../../shared/protocol/table-view.ts";
import { t } from "../../i18n/index.ts";
import { savedIdentity } from "../../storage/identity.ts";
import { setPreferences, usePreferences } from "../../storage/preferences.ts";
import { findVoice } from "../../table/audio/speech.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { Choice, Toggle } from "../../ui/fields.tsx";
import { describeRules, sentences } from "../../ui/format.ts";
import { Icon } from "../../ui/Icon.tsx";
import { LanguageButton } from "../../ui/Page.tsx";
import { Tags } from "../../ui/Tags.tsx";
import { ThemeButton } from "../../ui/ThemeButton.tsx";
import { LinkDevice } from "../people/LinkDevice.tsx";
import { type Automatic, AutomaticToggles } from "./Automatic.tsx";
import { Chairs } from "./Chairs.tsx";
import { ConnectionState } from "./ConnectionState.tsx";
import { Invite } from "./Invite.tsx";
import { MenuClock } from "./MenuClock.tsx";
import { isHost, leaveRoom, type RoomContext } from "./room-context.ts";

export function DisplayToggles(): JSX.Element {
  const { labels, sound, voice } = usePreferences();
  return (
    <>
      <Toggle label={t.table.labels} value={labels} onChange={(labels) => setPreferences({ labels })} />
      <Toggle label={t.table.sound} value={sound} onChange={(sound) => setPreferences({ sound })} />
      <Toggle
        label={findVoice() ? t.table.voice : t.table.noVoice}
        value={voice}
        onChange={(voice) => setPreferences({ voice })}
      />
    </>
  );
}

/** The host sets these for the whole table. The others see how they stand. */
function TableSettings({ room }: { room: RoomContext }): JSX.Element {
  const { table, connection } = room;
  const { hints, pace = "normal" } = table.settings;
  const locked = !isHost(room) || table.event !== undefined;
  return (
    <fieldset class="table-settings" disabled={locked}>
      {locked && <p class="hint">{table.event ? t.table.eventSets : t.table.hostSets}</p>}
      <Choice
        label={t.settings.pace}
        options={PACE_NAMES}
        describe={(name) => t.settings.paces[name]}
        value={pace}
        onChange={(pace) => connection.send({ type: "set-pace", pace })}
      />
      <div class="toggles">
        <Toggle
          label={t.settings.hintsForAll}
          value={hints}
          onChange={(hints) => connection.send({ type: "set-hints", hints })}
        />
        {!table.settings.rated && (
          <Toggle
            label={t.settings.coachForAll}
            value={coachAllowed(table)}
            onChange={(coach) => connection.send({ type: "set-coach", coach })}
          />
        )}
      </div>
    </fieldset>
  );
}

const placeInEvent = ({ event }: TableView): string[] =>
  event ? [t.events.round(event.round), t.events.table(event.table)] : [];

/** An event keeps the seat, so there only a rating is at stake. */
function leaveWarning({ event, settings: { rated } }: TableView): string | undefined {
  if (event) return rated ? t.rated.awayWarning : undefined;
  return rated ? t.rated.leaveWarning : t.room.leaveWarning;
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
  const { opening } = usePreferences();
  const person = savedIdentity()?.id;
  const seated = me !== undefined;
  const sendAndClose = (intent: Extract<Intent, { type: "emote" | "pause" }>): void => {
    connection.send(intent);
    setOpen(false);
  };
  const leave = (): void => {
    const warning = seated && table.phase !== "finished" && leaveWarning(table);
    if (!warning || confirm(warning)) leaveRoom(room);
  };
  return (
    <>
      <button type="button" class="chip menu" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Icon name="menu" />
        <span>
          <span class="optional">{t.table.menu} · </span>
          {game.handNumber}/{table.settings.hands}
        </span>
        <ConnectionState status={room.status} />
      </button>
      {open && (
        <Dialog wide title={t.handOf(game.handNumber, table.settings.hands)} onClose={() => setOpen(false)}>
          <MenuClock room={room} />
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
            <Toggle
              label={t.table.showOpening}
              value={opening}
              onChange={(opening) => setPreferences({ opening })}
            />
          </div>
          <TableSettings room={room} />
          <Tags tags={[...placeInEvent(table), ...describeRules(table.settings)]} />
          <details onToggle={({ currentTarget }) => currentTarget.open && currentTarget.scrollIntoView()}>
            <summary>{t.table.players}</summary>
            <Chairs room={room} />
            {!table.event && <Invite />}
          </details>
          {seated && person && (
            <LinkDevice person={person} label={t.account.moveDevice} room={connection.roomId} />
          )}
          <p class="hint">{sentences(t.table.greyDiscards, t.table.keys)}</p>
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
            <ThemeButton quiet />
            <LanguageButton />
            <button type="button" onClick={leave}>
              {table.event ? t.events.back : t.room.leave}
            </button>
            {seated &&
              !table.event &&
              table.settings.visibility === "private" &&
              table.phase === "playing" &&
              !table.settings.rated &&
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
