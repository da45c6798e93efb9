import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { shareWall } from "../../../shared/game/live-wall.ts";
import { seatOf } from "../../../shared/game/match.ts";
import type { Move } from "../../../shared/game/move.ts";
import type { HandView } from "../../../shared/game/view.ts";
import { coachAllowed } from "../../../shared/protocol/coach.ts";
import type { Settings } from "../../../shared/protocol/settings.ts";
import type { GameView } from "../../../shared/protocol/table-view.ts";
import { type Tile, WINDS } from "../../../shared/tiles/tile.ts";
import { FLOWERED_WALL_SIZE, WALL_SIZE } from "../../../shared/wall/piles.ts";
import { t } from "../../i18n/index.ts";
import { setPreferences, usePreferences } from "../../storage/preferences.ts";
import { TEMPOS } from "../../table/motion/tempo.ts";
import { TableScreen } from "../../table/TableScreen.tsx";
import { useWinMoment } from "../../table/use-win-moment.ts";
import { CoachChip, CoachPanel } from "../coach/Coach.tsx";
import { Actions, claimableTiles } from "./Actions.tsx";
import { AdvicePanel } from "./AdvicePanel.tsx";
import { AutomaticToggles, useAutomatic } from "./Automatic.tsx";
import { GUIDED, Guide } from "./Guide.tsx";
import { Hints, useHints } from "./Hints.tsx";
import { Latecomer } from "./Latecomer.tsx";
import { Menu } from "./Menu.tsx";
import { ErrorNotice, PauseNotice, PlayedForMe } from "./Notices.tsx";
import { Reconnecting } from "./Reconnecting.tsx";
import { RefereeChip, useRefereeNews } from "./Referee.tsx";
import { Result, type ResultScreen } from "./Result.tsx";
import { ChatChip } from "./RoomChat.tsx";
import { type RoomContext, seatLabels } from "./room-context.ts";
import { ShuffleChip, useShuffleAnnouncement } from "./ShuffleControl.tsx";
import { TableProof } from "./TableProof.tsx";
import { TimeLeft } from "./TimeLeft.tsx";
import { useOpening } from "./use-opening.ts";
import { useWakeLock } from "./use-wake-lock.ts";

const NO_MOVES: readonly Move[] = [];

export function Play({ room, game }: { room: RoomContext; game: GameView }): JSX.Element {
  const { table, me, prompt, connection } = room;
  const own = me === undefined ? undefined : table.players[me]?.own;
  const view = useMemo(
    () => (game.hand ? { ...game.hand, own } : undealt(table.settings)),
    [game.hand, own, table.settings],
  );
  const tempo = TEMPOS[table.settings.pace ?? "normal"];
  const hints = useHints(view, table.settings.hints);
  const automatic = useAutomatic(room, game, view);
  const opening = useOpening(room, game);
  const moment = useWinMoment(view, tempo);
  const shuffleNote = useShuffleAnnouncement(room, game);
  // The opening has the whole table, and captions of its own.
  const announcement = opening ? undefined : shuffleNote;
  useWakeLock(table.phase === "playing" && !table.paused);
  const title = `${prompt?.type === "move" ? "● " : ""}${t.round(game.handNumber)} · Xipai`;
  useEffect(() => {
    document.title = title;
  }, [title]);

  const hand = `${game.id} ${game.handNumber}`;
  const [chosenScreen, setScreen] = useState<{ hand: string; screen: ResultScreen }>();
  const screen = chosenScreen?.hand === hand ? chosenScreen.screen : "result";
  const resultDue = view.result !== undefined && moment.stage !== "look";
  const showsResult = resultDue && screen !== "table";
  const mayCoach = coachAllowed(table);
  const coached = usePreferences().coach && mayCoach && me !== undefined;
  const [suggested, setSuggested] = useState<Move>();
  const news = useRefereeNews(room);
  const advised = coached || [announcement, room.playedForMe, news].some((notice) => notice !== undefined);

  const options = prompt?.type === "move" ? prompt.options : NO_MOVES;
  const play = (move: Move): void => connection.answer({ type: "move", move });
  const discard = (tile: Tile): void => play({ type: "discard", tile });
  return (
    <TableScreen
      view={view}
      events={room.events}
      viewer={seatOf(me ?? 0, game.handNumber)}
      handNumber={game.handNumber}
      labels={seatLabels(room, game)}
      tempo={tempo}
      marks={hints.marks}
      suggested={suggested?.type === "discard" ? suggested.tile : undefined}
      claimable={claimableTiles(options, view)}
      hasRack={me !== undefined && !resultDue}
      panel={(showsResult && "result") || (advised ? "advice" : undefined)}
      opening={opening}
      moment={moment}
      onDiscard={options.some(({ type }) => type === "discard") ? discard : undefined}
    >
      {(chosen, byTouch) => (
        <>
          {!view.result && !opening && (
            <Actions
              view={view}
              options={options}
              promptId={prompt?.id}
              onMove={play}
              clock={prompt?.type === "move" && <TimeLeft dueAt={prompt.dueAt} reserve={prompt.reserve} />}
              chosen={byTouch ? chosen : undefined}
            >
              <Hints hints={hints} chosen={chosen} />
              {!game.hand && <span class="cue">{t.table.shuffling}</span>}
            </Actions>
          )}
          {resultDue && view.result && (
            <Result
              key={hand}
              room={room}
              game={game}
              view={view}
              result={view.result}
              moment={moment}
              screen={screen}
              news={news}
              onScreen={(screen) => {
                moment.skip();
                setScreen({ hand, screen });
              }}
            />
          )}
          {me !== undefined && !view.result && !opening && <AutomaticToggles automatic={automatic} onTable />}
          <nav class="toolbar">
            <div>
              <Menu room={room} game={game} automatic={automatic} />
              <ChatChip room={room} />
              {table.settings.rated && <span class="chip">{t.rated.name}</span>}
              {mayCoach &&
                !showsResult &&
                (me === undefined ? (
                  <span class="chip">{t.settings.coachOn}</span>
                ) : (
                  <CoachChip
                    on={coached}
                    onChange={(coach) => setPreferences({ coach })}
                    forAll={table.settings.coach}
                  />
                ))}
              <RefereeChip room={room} />
              {me === undefined && <Latecomer room={room} game={game} />}
            </div>
            <div>
              <ShuffleChip room={room} game={game} />
              <TableProof room={room} game={game} />
            </div>
          </nav>
          {advised && !showsResult && (
            <AdvicePanel>
              {news}
              <PlayedForMe room={room} />
              {announcement}
              {coached && (
                <CoachPanel view={opening ? undefined : view} options={options} onSuggest={setSuggested} />
              )}
            </AdvicePanel>
          )}
          <PauseNotice room={room} />
          <ErrorNotice room={room} />
          <Reconnecting status={room.status} />
          {GUIDED && !opening && <Guide room={room} game={game} view={view} hints={hints} />}
        </>
      )}
    </TableScreen>
  );
}

/** The table while the wall is being made. */
function undealt({ flowers, scoring, duplicate }: Settings): HandView {
  const size = flowers ? FLOWERED_WALL_SIZE : WALL_SIZE;
  return {
    prevalent: 0,
    scoring,
    dice: [],
    wall: duplicate ? shareWall() : { size, start: 0, takenFromFront: 0, takenFromBack: 0 },
    seats: WINDS.map(() => ({ tileCount: 0, shown: [], melds: [], discards: [], flowers: [] })),
  };
}
