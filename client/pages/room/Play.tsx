import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { seatOf } from "../../../shared/game/match.ts";
import type { HandView } from "../../../shared/game/view.ts";
import type { Settings } from "../../../shared/protocol/settings.ts";
import type { GameView } from "../../../shared/protocol/table-view.ts";
import { FLOWERS, type Tile, WINDS } from "../../../shared/tiles/tile.ts";
import { WALL_SIZE } from "../../../shared/wall/piles.ts";
import { t } from "../../i18n/index.ts";
import { usePreferences } from "../../storage/preferences.ts";
import { TableScreen } from "../../table/TableScreen.tsx";
import { minutesUntil } from "../../ui/format.ts";
import { CoachChip, CoachPanel } from "../coach/Coach.tsx";
import { Actions } from "./Actions.tsx";
import { AutomaticToggles, useAutomatic } from "./Automatic.tsx";
import { Guide } from "./Guide.tsx";
import { Hints, useHints } from "./Hints.tsx";
import { Latecomer } from "./Latecomer.tsx";
import { Menu } from "./Menu.tsx";
import { ProofChip } from "./ProofChip.tsx";
import { Result } from "./Result.tsx";
import { type RoomContext, seatLabels } from "./room-context.ts";
import { ShuffleAnnouncement, ShuffleChip } from "./ShuffleControl.tsx";

const GUIDED = new URLSearchParams(location.search).has("guide");

export function Play({ room, game }: { room: RoomContext; game: GameView }): JSX.Element {
  const { table, me, prompt, connection } = room;
  const own = me === undefined ? undefined : table.players[me]?.own;
  const view = useMemo(
    () => (game.hand ? { ...game.hand, own } : undealt(table.settings)),
    [game.hand, own, table.settings],
  );
  const hints = useHints(view, table.settings.hints);
  const automatic = useAutomatic(room, game, view);
  const labels = seatLabels(room, game);
  const { coach } = usePreferences();
  const coached = table.settings.hints && me !== undefined;
  useEffect(() => {
    document.title = `${prompt?.type === "move" ? "● " : ""}${t.round(game.handNumber)} · Xipai`;
  });

  const mayDiscard = prompt?.type === "move" && prompt.options.some((move) => move.type === "discard");
  const discard = (tile: Tile): void => connection.answer({ type: "move", move: { type: "discard", tile } });
  return (
    <TableScreen
      view={view}
      events={room.events}
      viewer={seatOf(me ?? 0, game.handNumber)}
      handNumber={game.handNumber}
      labels={labels}
      marks={hints.marks}
      hasPanel={coach && coached}
      onDiscard={mayDiscard ? discard : undefined}
    >
      {(chosen, byTouch) => (
        <>
          {view.result ? (
            <Result
              key={`${game.id} ${game.handNumber}`}
              room={room}
              game={game}
              view={view}
              result={view.result}
            />
          ) : (
            <Actions room={room} view={view} chosen={byTouch ? chosen : undefined}>
              <Hints hints={hints} chosen={chosen} />
              {!game.hand && <span class="cue">{t.table.shuffling}</span>}
            </Actions>
          )}
          <nav class="toolbar">
            <Menu room={room} game={game} automatic={automatic} />
            <ShuffleChip room={room} game={game} />
            <ProofChip checks={room.checks} />
            {coached && <CoachChip />}
            {table.event?.endsAt && (
              <span class="chip">{t.events.minutesLeft(minutesUntil(table.event.endsAt))}</span>
            )}
            {me === undefined && <Latecomer room={room} game={game} />}
          </nav>
          {me !== undefined && <AutomaticToggles automatic={automatic} onTable />}
          {coached && own && (
            <CoachPanel view={view} options={prompt?.type === "move" ? prompt.options : undefined} />
          )}
          <ShuffleAnnouncement room={room} game={game} />
          <Notices room={room} />
          {GUIDED && <Guide room={room} view={view} hints={hints} />}
        </>
      )}
    </TableScreen>
  );
}

function Notices({ room: { table, me, error, connection } }: { room: RoomContext }): JSX.Element {
  return (
    <>
      {table.paused && (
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
      )}
      {error && !table.paused && (
        <p key={error} class="toast passing" role="alert">
          {t.errors.describe(error)}
        </p>
      )}
    </>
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
