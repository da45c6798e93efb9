import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GamePage } from "../../../shared/protocol/api.ts";
import type { HistoryPage } from "../../../shared/protocol/people.ts";
import { t } from "../../i18n/index.ts";
import { enterRoom, type RoomRequest } from "../../net/enter-room.ts";
import { savedIdentity, wasSignedOut } from "../../storage/identity.ts";
import { usePreferences } from "../../storage/preferences.ts";
import { savedGames, savedName, saveName } from "../../storage/saved.ts";
import { AccessNote, useAccess } from "../../ui/Access.tsx";
import { BotLevel } from "../../ui/BotLevel.tsx";
import { NameField } from "../../ui/fields.tsx";
import { GameList, newestFirst } from "../../ui/GameList.tsx";
import { useApi } from "../../ui/hooks.ts";
import { Card, Page, Problem } from "../../ui/Page.tsx";
import { refusalOf } from "../../ui/shuffle.tsx";
import { useAccount } from "../../ui/use-account.ts";
import { useRequest } from "../../ui/use-request.ts";
import { GuideOffer } from "../learn/GuideOffer.tsx";
import { MoreSettings } from "./MoreSettings.tsx";
import { OpenRooms, WayBack } from "./RoomLists.tsx";
import { DEFAULT_SETTINGS, RatedOrShuffle, RulesField, SettingsFields, usePaced } from "./SettingsFields.tsx";
import { Showcase } from "./Showcase.tsx";

const LISTED_GAMES = 5;

export function Lobby(): JSX.Element {
  const [name, setName] = useState(savedName);
  const [chosen, setChosen] = useState(DEFAULT_SETTINGS);
  const settings = usePaced(chosen);
  const { data: account, error: accountError } = useAccount();
  // It may have been changed on another device, or this one signed out.
  useEffect(() => setName(savedName()), [account?.name, accountError]);
  const { bot } = usePreferences();
  const { leave, busy, problem } = useRequest();
  const enter = (path: "/rooms" | "/quick-match", room: RoomRequest): void =>
    leave(() => enterRoom(path, { name, ...room }));
  const open = (event: SubmitEvent): void => {
    event.preventDefault();
    const withFriends = event.submitter?.getAttribute("name") === "friends";
    enter("/rooms", withFriends ? { settings } : { settings, against: bot });
  };
  const rename = (typed: string): void => {
    setName(typed);
    saveName(typed.trim());
  };
  const access = useAccess();
  const { mayOpen, isBanned } = access;
  const refused = !mayOpen || refusalOf(settings) !== undefined;

  return (
    <Page>
      {wasSignedOut() && (
        <div class="banner spread">
          <span>{t.people.signedOut}</span>
          <a class="button" href="/link">
            {t.signIn.action}
          </a>
        </div>
      )}
      <AccessNote access={access} />
      {!isBanned && <WayBack account={account} />}
      <form class="lobby" onSubmit={open}>
        <div class="hero felt night">
          <div class="welcome">
            <h1>{t.tagline}</h1>
            <NameField value={name} onChange={rename} />
          </div>
          <Showcase />
          <Problem text={problem} />
          {settings.rated && <p class="caution">{t.rated.notice}</p>}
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
              <button
                type="button"
                disabled={isBanned}
                {...busy}
                onClick={() => enter("/quick-match", { rated: settings.rated })}
              >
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
            <RatedOrShuffle value={chosen} onChange={setChosen} />
            <MoreSettings settings={settings}>
              <SettingsFields value={chosen} onChange={setChosen} />
              <RulesField value={chosen} onChange={setChosen} />
            </MoreSettings>
          </div>
          {mayOpen && savedGames().length === 0 && !savedIdentity() && <GuideOffer name={name} />}
          {!isBanned && <OpenRooms />}
        </div>
        <div class="past">
          <PastGames />
        </div>
      </form>
    </Page>
  );
}

function PastGames(): JSX.Element {
  const me = savedIdentity();
  const here = useApi<GamePage>(`/games?limit=${LISTED_GAMES}&ids=${savedGames().join()}`).data?.games;
  const anywhere = useApi<HistoryPage>(me && `/people/${me.id}/games?limit=${LISTED_GAMES}`).data?.games;
  const mine = here && newestFirst([...here, ...(anywhere ?? [])]).slice(0, LISTED_GAMES);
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
