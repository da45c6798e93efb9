import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { seatOf } from "../../../shared/game/match.ts";
import type { HandView } from "../../../shared/game/view.ts";
import type { Settings } from "../../../shared/protocol/settings.ts";
import type { GameView } from "../../../shared/protocol/table-view.ts";
import { FLOWERS, type Tile, WINDS } from "../../../shared/tiles/tile.ts";
import { WALL_SIZE } from "../../../shared/wall/piles.ts";
import { t } from "../../i18n/index.ts";
import { Board } from "../../table/Board.tsx";
import { Actions } from "./Actions.tsx";
import { type Joined, leaveRoom, seatLabels } from "./joined.ts";
import { ProofChip } from "./ProofChip.tsx";
import { Result } from "./Result.tsx";
import { ShuffleAnnouncement, ShuffleChip } from "./ShuffleControl.tsx";

export function Play({ room, game }: { room: Joined; game: GameView }): JSX.Element {
  const { table, me, prompt, connection } = room;
  const own = me === undefined ? undefined : table.players[me]?.own;
  const view = useMemo(
    () => (game.hand ? { ...game.hand, own } : undealt(table.settings)),
    [game.hand, own, table.settings],
  );

  const mayDiscard = prompt?.type === "move" && prompt.options.some((move) => move.type === "discard");
  const discard = (tile: Tile): void => connection.answer({ type: "move", move: { type: "discard", tile } });
  const leave = (): void => {
    if (me === undefined || table.phase === "finished" || confirm(t.room.leaveWarning)) leaveRoom(room);
  };
  return (
    <Board
      view={view}
      viewer={seatOf(me ?? 0, game.handNumber)}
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
        <ProofChip checks={room.checks} />
        <a class="chip" href={`/game/${game.id}`} target="_blank" rel="noreferrer">
          {t.table.wallLog}
        </a>
        <button type="button" class="chip" onClick={leave}>
          {t.room.leave}
        </button>
      </nav>
      <ShuffleAnnouncement room={room} game={game} />
      {!game.hand && (
        <div class="actions">
          <span class="cue">{t.table.shuffling}</span>
        </div>
      )}
      <Actions room={room} view={view} />
      {view.result && (
        <Result key={game.handNumber} room={room} game={game} view={view} result={view.result} />
      )}
    </Board>
  );
}

/** The table while the wall is being made. */
function undealt({ flowers, scoring }: Settings): HandView {
  return {
    prevalent: 0,
    scoring,
    dice: [],
    wall: { size: WALL_SIZE + (flowers ? FLOWERS.length : 0), start: 0, takenFromFront: 0, takenFromBack: 0 },
    seats: WINDS.map(() => ({ tileCount: 0, shown: [], melds: [], discards: [], flowers: [] })),
  };
}
