import type { JSX } from "preact";
import { at } from "../../../shared/base/lists.ts";
import { PLAYERS } from "../../../shared/game/match.ts";
import { t } from "../../i18n/index.ts";
import { TileImage } from "../../tiles/Tiles.tsx";
import { nameOf, signed } from "../../ui/format.ts";
import { playedThisHand, playerNames, type RoomContext, rematchAskers } from "./room-context.ts";

export function PauseNotice({ room: { table, me, connection } }: { room: RoomContext }): JSX.Element | null {
  if (!table.paused) return null;
  return (
    <div class="paused stack" role="status">
      <p>{t.table.paused[table.paused]}</p>
      {table.paused === "players" && me !== undefined && (
        <button
          type="button"
          class="primary"
          onClick={() => connection.send({ type: "pause", paused: false })}
        >
          {t.table.resume}
        </button>
      )}
    </div>
  );
}

export function ErrorNotice({ room: { table, error } }: { room: RoomContext }): JSX.Element | null {
  if (!error || table.paused) return null;
  return (
    <p key={error} class="refusal" role="alert">
      <span>{t.errors.describe(error)}</span>
    </p>
  );
}

/** What the server played while this player was away or out of time. It stays until they have read it. */
export function PlayedForMe({
  room: { playedForMe, connection },
}: {
  room: RoomContext;
}): JSX.Element | null {
  if (!playedForMe) return null;
  const away = playedForMe.some(({ by }) => by === "stand-in");
  return (
    <div class="announcement played stack" role="status">
      <h2>{t.table.playedForYou[away ? "stand-in" : "timeout"]}</h2>
      <ul>
        {playedForMe.map(({ move: { type, tile } }, index) => (
          <li key={index}>
            {t.table.moves[type]} {tile !== undefined && <TileImage tile={tile} />}
          </li>
        ))}
      </ul>
      <button type="button" onClick={() => connection.dismissPlayedForMe()}>
        {t.shuffle.understood}
      </button>
    </div>
  );
}

/** Between hands: who has taken over a seat, and who is waiting for a rematch. */
export function BetweenHands({ room }: { room: RoomContext }): JSX.Element | null {
  const { table, me } = room;
  const news = PLAYERS.flatMap((player) => {
    const [chair, before] = [at(table.players, player), at(playerNames(room), player)];
    if (table.phase !== "playing" || chair.bot || playedThisHand(room, player)) return [];
    return player === me
      ? t.result.youTakeOver(before, signed(chair.score))
      : t.result.takesOver(nameOf(chair), before);
  });
  const askers = rematchAskers(room);
  if (askers.length > 0) news.push(t.room.wantsRematch(askers));
  if (news.length === 0) return null;
  return (
    <p class="pinned between-hands" role="status">
      {news.join(" ")}
    </p>
  );
}
