import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { PACE_NAMES } from "../../../shared/protocol/constants.ts";
import { t } from "../../i18n/index.ts";
import { setPreferences } from "../../storage/preferences.ts";
import { BotLevel } from "../../ui/BotLevel.tsx";
import { Choice, Toggle } from "../../ui/fields.tsx";
import { describeRules } from "../../ui/format.ts";
import { ShufflePicture } from "../../ui/ShufflePicture.tsx";
import { ShuffleNote } from "../../ui/shuffle.tsx";
import { Tags } from "../../ui/Tags.tsx";
import { isHost, type RoomContext } from "./room-context.ts";
import { ShuffleForm } from "./ShuffleControl.tsx";

/** The shuffle and the rules for all to read, and what the host may still change. */
export function RoomSettings({ room }: { room: RoomContext }): JSX.Element {
  const [editing, setEditing] = useState(false);
  const { settings } = room.table;
  const { shuffle } = settings;
  return (
    <section class="card">
      {editing ? (
        <ShuffleForm room={room} onDone={() => setEditing(false)} />
      ) : (
        <>
          <div class="chosen-shuffle">
            <ShufflePicture mode={shuffle.mode} />
            <div>
              <h2>{t.settings.named(t.shuffle.title, t.shuffle.describe(shuffle))}</h2>
              {isHost(room) && !settings.rated && (
                <button type="button" class="small" onClick={() => setEditing(true)}>
                  {t.shuffle.change}
                </button>
              )}
            </div>
          </div>
          <ShuffleNote shuffle={shuffle} />
        </>
      )}
      <Tags tags={[...describeRules(settings), t.settings.visibilities[settings.visibility]]} />
      {isHost(room) && <HostSettings room={room} />}
    </section>
  );
}

function HostSettings({ room: { table, connection } }: { room: RoomContext }): JSX.Element {
  const { hints, coach, rated, pace = "normal" } = table.settings;
  const words = t.settings;
  return (
    <details>
      <summary>{words.more}</summary>
      <div class="stack">
        <div class="toggles">
          <Toggle
            label={words.hintsForAll}
            value={hints}
            onChange={(hints) => connection.send({ type: "set-hints", hints })}
          />
          {!rated && (
            <Toggle
              label={words.coachForAll}
              value={coach ?? false}
              onChange={(coach) => connection.send({ type: "set-coach", coach })}
            />
          )}
        </div>
        <Choice
          label={words.pace}
          options={PACE_NAMES}
          describe={(name) => words.paces[name]}
          hint={words.paceHint}
          value={pace}
          onChange={(pace) => {
            setPreferences({ pace });
            connection.send({ type: "set-pace", pace });
          }}
        />
        <BotLevel />
      </div>
    </details>
  );
}
