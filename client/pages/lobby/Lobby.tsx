import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { CreateRoom, GamePage } from "../../../shared/protocol/api.ts";
import { t } from "../../i18n/index.ts";
import { enterRoom } from "../../net/api.ts";
import { usePreferences } from "../../storage/preferences.ts";
import { savedGames, savedName, saveName } from "../../storage/saved.ts";
import { BotLevel } from "../../ui/BotLevel.tsx";
import { NameField } from "../../ui/fields.tsx";
import { GameList } from "../../ui/GameList.tsx";
import { useApi } from "../../ui/hooks.ts";
import { Card, Page, Problem } from "../../ui/Page.tsx";
import { refusalOf, ShuffleFields } from "../../ui/shuffle.tsx";
import { useRequest } from "../../ui/use-request.ts";
import { GuideOffer } from "../learn/GuideOffer.tsx";
import { MoreSettings } from "./MoreSettings.tsx";
import { OpenRooms, WayBack } from "./RoomLists.tsx";
import { DEFAULT_SETTINGS, RulesField, SettingsFields, usePaced } from "./SettingsFields.tsx";
import { Showcase } from "./Showcase.tsx";

export function Lobby(): JSX.Element {
  const [name, setName] = useState(savedName);
  const [chosen, setChosen] = useState(DEFAULT_SETTINGS);
  const settings = usePaced(chosen);
  const { bot } = usePreferences();
  const { leave, busy, problem } = useRequest();
  const enter = (path: "/rooms" | "/quick-match", room: Partial<CreateRoom>): void =>
    leave(() => enterRoom(path, { name: name.trim() || t.lobby.guest, ...room }));
  const open = (event: SubmitEvent): void => {
    event.preventDefault();
    const withFriends = event.submitter?.getAttribute("name") === "friends";
    enter("/rooms", withFriends ? { settings } : { settings, against: bot });
  };
  const rename = (typed: string): void => {
    setName(typed);
    saveName(typed.trim());
  };
  const refused = refusalOf(settings) !== undefined;

  return (
    <Page>
      <WayBack />
      <form class="lobby" onSubmit={open}>
        <div class="hero felt night">
          <div class="welcome">
            <h1>{t.tagline}</h1>
            <NameField value={name} onChange={rename} />
          </div>
          <Showcase />
          <Problem text={problem} />
          <div class="ways">
            <section>
              <h2>{t.lobby.play}</h2>
              <BotLevel />
              <button type="submit" class="gold" disabled={refused} {...busy}>
                {t.lobby.playBots}
              </button>
            </section>
            <section>
              <h2>{t.lobby.withFriends}</h2>
              <p class="hint">{t.lobby.friendsHint}</p>
              <button type="button" {...busy} onClick={() => enter("/quick-match", {})}>
                {t.lobby.quickMatch}
              </button>
              <button type="submit" name="friends" class="blue" disabled={refused} {...busy}>
                {t.lobby.createButton}
              </button>
            </section>
          </div>
        </div>
        <div class="stack setup">
          <div class="card">
            <ShuffleFields
              value={settings.shuffle}
              onChange={(shuffle) => setChosen({ ...chosen, shuffle })}
              duplicate={settings.duplicate}
            />
            <MoreSettings settings={settings}>
              <SettingsFields value={chosen} onChange={setChosen} />
              <RulesField value={chosen} onChange={setChosen} />
            </MoreSettings>
          </div>
          {savedGames().length === 0 && <GuideOffer name={name} />}
          <OpenRooms />
        </div>
        <div class="past">
          <PastGames />
        </div>
      </form>
    </Page>
  );
}

function PastGames(): JSX.Element {
  const mine = useApi<GamePage>(`/games?limit=5&ids=${savedGames().join()}`).data?.games;
  return (
    <Card
      title={t.lobby.myGames}
      actions={
        <a class="button small" href="/games">
          {t.lobby.allGames}
        </a>
      }
    >
      {mine?.length === 0 && <p class="empty">{t.lobby.noGames}</p>}
      <GameList games={mine ?? []} />
    </Card>
  );
}
