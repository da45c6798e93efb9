import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { CreateRoom, GamePage, RoomListing } from "../../../shared/protocol/api.ts";
import { parseTiles } from "../../../shared/tiles/notation.ts";
import { t } from "../../i18n/index.ts";
import { openRoom } from "../../net/api.ts";
import { savedGames, savedName, saveName } from "../../net/saved.ts";
import { Tiles } from "../../tiles/Tiles.tsx";
import { NameField, onSubmit } from "../parts/fields.tsx";
import { GameList } from "../parts/GameList.tsx";
import { describeError, useApi } from "../parts/hooks.ts";
import { Card, Page, Problem } from "../parts/Page.tsx";
import { DEFAULT_SETTINGS, SettingsFields } from "./SettingsFields.tsx";

const ROOM_REFRESH_MS = 3000;
const SHOWCASE = parseTiles("123m456p789s666z11s");

export function Lobby(): JSX.Element {
  const [name, setName] = useState(savedName);
  const [settings, setSettings] = useState(DEFAULT_SETTINGS);
  const [problem, setProblem] = useState<string>();
  const open = (room: Omit<CreateRoom, "name">): void =>
    void openRoom({ name: name.trim() || t.lobby.guest, ...room }).catch((error) =>
      setProblem(describeError(error)),
    );
  const rename = (typed: string): void => {
    setName(typed);
    saveName(typed.trim());
  };

  return (
    <Page>
      <form class="hero" onSubmit={onSubmit(() => open({ settings, against: "greedy" }))}>
        <h1>{t.tagline}</h1>
        <Tiles tiles={SHOWCASE} />
        <div class="row">
          <NameField value={name} onChange={rename} />
          <button type="submit" class="primary">
            {t.lobby.playBots}
          </button>
        </div>
        <p>{t.lobby.playBotsHint(t.handCount(settings.hands), t.shuffle.describe(settings.shuffle))}</p>
      </form>
      <Problem text={problem} />
      <div class="columns">
        <Card title={t.lobby.create}>
          <form class="stack" onSubmit={onSubmit(() => open({ settings }))}>
            <SettingsFields value={settings} onChange={setSettings} />
            <button type="submit" class="primary">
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

function OpenRooms(): JSX.Element {
  const { data, error } = useApi<{ rooms: RoomListing[] }>("/rooms", ROOM_REFRESH_MS);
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
