import type { JSX } from "preact";
import { at } from "../../../shared/base/lists.ts";
import { PLAYERS, type Player, seatOf } from "../../../shared/game/match.ts";
import { t } from "../../i18n/index.ts";
import { usePreferences } from "../../storage/preferences.ts";
import { nameOf } from "../../ui/format.ts";
import { chairNote, isHost, type RoomContext } from "./room-context.ts";

export function Chairs({ room }: { room: RoomContext }): JSX.Element {
  return (
    <ul class="listing chairs">
      {PLAYERS.map((player) => (
        <Chair key={player} room={room} player={player} />
      ))}
    </ul>
  );
}

function Chair({ room, player }: { room: RoomContext; player: Player }): JSX.Element {
  const { table, me, connection } = room;
  const chair = at(table.players, player);
  const empty = chair.name === undefined;
  const { bot } = usePreferences();
  const seat = seatOf(player, table.game?.handNumber ?? 1);
  const notes = [
    player === me && t.you,
    player === table.host && t.room.host,
    !empty && chairNote(chair),
    chair.bot && t.levels.names[chair.bot],
  ];
  const removable =
    !table.game || (!chair.bot && (table.settings.visibility === "private" || !chair.connected));
  return (
    <li>
      <b class="wind" title={t.winds[seat]}>
        {t.windLetters[seat]}
      </b>
      <div class={empty ? "hint" : ""}>
        {empty ? t.room.emptySeat : nameOf(chair)}{" "}
        <span class="hint">{notes.filter(Boolean).join(" · ")}</span>
      </div>
      {chair.ready && <span class="badge">{t.room.ready}</span>}
      {isHost(room) && player !== me && removable && (
        <button
          type="button"
          onClick={() =>
            connection.send(empty ? { type: "add-bot", player, bot } : { type: "remove", player })
          }
        >
          {empty ? t.room.addBot : t.room.remove}
        </button>
      )}
    </li>
  );
}
