import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { CreateRoom, GamePage, RoomListing } from "../../../shared/protocol/api.ts";
import { parseTiles } from "../../../shared/tiles/notation.ts";
import { t } from "../../i18n/index.ts";
import { enterRoom } from "../../net/api.ts";
import { usePreferences } from "../../storage/preferences.ts";
import { savedGames, savedName, savedSeats, saveName } from "../../storage/saved.ts";
import { Tiles } from "../../tiles/Tiles.tsx";
import { NameField, onSubmit } from "../../ui/fields.tsx";
import { GameList } from "../../ui/GameList.tsx";
import { describeError, useApi } from "../../ui/hooks.ts";
import { Card, Page, Problem } from "../../ui/Page.tsx";
import { refusalOf } from "../../ui/shuffle.tsx";
import { GuideOffer } from "../learn/GuideOffer.tsx";
import { DEFAULT_SETTINGS, SettingsFields } from "./SettingsFields.tsx";

const ROOM_REFRESH_MS = 3000;
const SHOWCASE = parseTiles("123m456p789s666z11s");

export function Lobby(): JSX.Element {
  const [name, setName] = useState(savedName);
  const [settings, setSettings] = useState(DEFAULT_SETTINGS);
  const [problem, setProblem] = useState<string>();
  const { bot } = usePreferences();
  const enter = (path: "/rooms" | "/quick-match", room: Partial<CreateRoom>): void =>
    void enterRoom(path, { name: name.trim() || t.lobby.guest, ...room }).catch((error) =>
      setProblem(describeError(error)),
    );
  const open = (room: Partial<CreateRoom>): void => enter("/rooms", room);
  const rename = (typed: string): void => {
    setName(typed);
    saveName(typed.trim());
  };

  return (
    <Page>
      <WayBack />
      <form class="hero felt night" onSubmit={onSubmit(() => open({ settings, against: bot }))}>
        <h1>{t.tagline}</h1>
        <Tiles tiles={SHOWCASE} />
        <div class="row">
          <NameField value={name} onChange={rename} />
          <button type="submit" class="primary">
            {t.lobby.playBots}
          </button>
          <button type="button" onClick={() => enter("/quick-match", {})}>
            {t.lobby.quickMatch}
          </button>
        </div>
        <p>
          {`${t.levels.names[bot]} · `}
          {t.lobby.playBotsHint(t.handCount(settings.hands), t.shuffle.describe(settings.shuffle))}
        </p>
      </form>
      <Problem text={problem} />
      {savedGames().length === 0 && <GuideOffer name={name} />}
      <div class="columns">
        <Card title={t.lobby.create}>
          <form class="stack" onSubmit={onSubmit(() => open({ settings }))}>
            <SettingsFields value={settings} onChange={setSettings} />
            <button type="submit" class="primary" disabled={refusalOf(settings) !== undefined}>
              {t.lobby.createButton}
            </button>
          </form>
        </Card>
        <div class="stack">
          <OpenRooms />
          <PastGames />
        </div>
      </div>
    </Page>
  );
}

function WayBack(): JSX.Element {
  const ids = savedSeats().map(({ roomId }) => roomId);
  const rooms =
    useApi<{ rooms: RoomListing[] }>(ids.length > 0 ? `/rooms?ids=${ids.join()}` : undefined).data?.rooms ??
    [];
  return (
    <>
      {rooms
        .filter(({ phase }) => phase !== "finished")
        .map(({ roomId, names }) => (
          <div key={roomId} class="banner spread">
            <span>{t.lobby.seated(names.join(" · "))}</span>
            <a class="button primary" href={`/room/${roomId}`}>
              {t.lobby.goBack}
            </a>
          </div>
        ))}
    </>
  );
}

function OpenRooms(): JSX.Element {
  const { data, error } = useApi<{ rooms: RoomListing[] }>("/rooms", { refreshMs: ROOM_REFRESH_MS });
  return (
    <Card title={t.lobby.rooms}>
      <Problem text={error} />
      {data?.rooms.length === 0 && <p class="hint">{t.lobby.noRooms}</p>}
      <ul class="listing">
        {data?.rooms.map(({ roomId, phase, names, settings }) => (
          <li key={roomId}>
            <div>
              {names.join(" · ")}
              <small>
                {[
                  `${names.length}/4`,
                  t.handCount(settings.hands),
                  ...(settings.duplicate ? [t.duplicate.on] : []),
                  t.shuffle.describe(settings.shuffle),
                ].join(" · ")}
              </small>
            </div>
            <a class="button" href={`/room/${roomId}`}>
              {phase === "waiting" && names.length < 4 ? t.lobby.join : t.lobby.watch}
            </a>
          </li>
        ))}
      </ul>
    </Card>
  );
}

function PastGames(): JSX.Element {
  const mine = useApi<GamePage>(`/games?limit=5&ids=${savedGames().join()}`).data?.games;
  return (
    <Card title={t.lobby.myGames}>
      {mine?.length === 0 && <p class="hint">{t.lobby.noGames}</p>}
      <GameList games={mine ?? []} />
      <p>
        <a href="/games">{t.lobby.allGames}</a>
      </p>
    </Card>
  );
}
