import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { GameView } from "../../../shared/protocol/table-view.ts";
import type { Tile } from "../../../shared/tiles/tile.ts";
import { t } from "../../i18n/index.ts";
import { Board } from "../../table/Board.tsx";
import { Actions } from "./Actions.tsx";
import { type Joined, leaveRoom, seatLabels } from "./joined.ts";
import { Result } from "./Result.tsx";
import { ShuffleAnnouncement, ShuffleChip } from "./ShuffleControl.tsx";

export function Play({ room, game }: { room: Joined; game: GameView }): JSX.Element | null {
  const { table, me, prompt, connection } = room;
  const own = me === undefined ? undefined : table.players[me]?.own;
  const view = useMemo(() => game.hand && { ...game.hand, own }, [game.hand, own]);
  if (!view) return null;

  const mayDiscard = prompt?.type === "move" && prompt.options.some((move) => move.type === "discard");
  const discard = (tile: Tile): void => connection.answer({ type: "move", move: { type: "discard", tile } });
  const leave = (): void => {
    if (me === undefined || table.phase === "finished" || confirm(t.room.leaveWarning)) leaveRoom(room);
  };
  return (
    <Board
      view={view}
      viewer={own?.seat ?? 0}
      handNumber={game.handNumber}
      labels={seatLabels(table, game)}
      onDiscard={mayDiscard ? discard : undefined}
    >
      <nav class="toolbar">
        <span class="chip plain">
          {[
            t.handOf(game.handNumber, table.settings.hands),
            ...(me === undefined ? [t.room.watching] : []),
          ].join(" · ")}
        </span>
        <ShuffleChip room={room} game={game} />
        <a class="chip" href={`/game/${game.id}`} target="_blank" rel="noreferrer">
          {t.table.wallLog}
        </a>
        <button type="button" class="chip" onClick={leave}>
          {t.room.leave}
        </button>
      </nav>
      <ShuffleAnnouncement room={room} game={game} />
      <Actions room={room} view={view} />
      {view.result && (
        <Result key={game.handNumber} room={room} game={game} view={view} result={view.result} />
      )}
    </Board>
  );
}
