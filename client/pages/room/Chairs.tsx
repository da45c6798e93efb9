import type { JSX } from "preact";
import { at } from "../../../shared/base/lists.ts";
import { PLAYERS, type Player, seatOf } from "../../../shared/game/match.ts";
import { t } from "../../i18n/index.ts";
import { usePreferences } from "../../storage/preferences.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { nameOf } from "../../ui/format.ts";
import { Icon } from "../../ui/Icon.tsx";
import { chairNote, isHost, mayRemove, type RoomContext } from "./room-context.ts";
import { useIntent } from "./use-intent.ts";

/** `sides` are classes by player, for chairs that stand round a table. */
export function Chairs({ room, sides }: { room: RoomContext; sides?: readonly string[] }): JSX.Element {
  return (
    <ul class="listing chairs">
      {PLAYERS.map((player) => (
        <Chair key={player} room={room} player={player} side={sides?.[player]} />
      ))}
    </ul>
  );
}

function Chair({
  room,
  player,
  side = "",
}: {
  room: RoomContext;
  player: Player;
  side?: string;
}): JSX.Element {
  const { table, me } = room;
  const chair = at(table.players, player);
  const empty = chair.name === undefined;
  const { bot } = usePreferences();
  const { send, busy } = useIntent(room, empty);
  const seat = seatOf(player, table.game?.handNumber ?? 1);
  const notes = [
    player === me && t.you,
    player === table.host && t.room.host,
    !empty && chairNote(chair),
    chair.bot && t.levels.names[chair.bot],
  ];
  return (
    <li class={`${side} ${empty ? "vacant" : ""} ${player === me ? "own" : ""}`}>
      <Avatar seat={seat} />
      <div>
        {empty ? t.room.emptySeat : <b>{nameOf(chair)}</b>} <small>{notes.filter(Boolean).join(" · ")}</small>
      </div>
      {chair.ready && <span class="badge">{t.room.ready}</span>}
      {isHost(room) && empty && (
        <button type="button" {...busy} onClick={() => send({ type: "add-bot", player, bot })}>
          {t.room.addBot}
        </button>
      )}
      {mayRemove(room, player) && (
        <button
          type="button"
          class="quiet"
          title={t.room.remove}
          {...busy}
          // However slow, the second press of a double-click was meant for the button that was here before.
          onClick={({ detail }) => detail < 2 && send({ type: "remove", player })}
        >
          <Icon name="cross" />
          <span class="unseen">{t.room.remove}</span>
        </button>
      )}
    </li>
  );
}
