import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { HistoryPage, Profile } from "../../../shared/protocol/people.ts";
import { COMPANIES, type Company } from "../../../shared/review/profile.ts";
import { t } from "../../i18n/index.ts";
import { savedIdentity } from "../../storage/identity.ts";
import { Choice } from "../../ui/fields.tsx";
import { tagOf, utcDay } from "../../ui/format.ts";
import { GameList } from "../../ui/GameList.tsx";
import { useApi } from "../../ui/hooks.ts";
import { Card, Notice, Page } from "../../ui/Page.tsx";
import { useAccount } from "../../ui/use-account.ts";
import { WayBack } from "../lobby/RoomLists.tsx";
import { OwnLuck } from "./OwnLuck.tsx";
import { PeoplePage } from "./PeoplePage.tsx";
import { ReviewTrend } from "./ReviewTrend.tsx";
import { BestHands, Figures, Places, WinningFan } from "./Statistics.tsx";
import { Trend } from "./Trend.tsx";

const LISTED_GAMES = 5;

export function ProfilePage({ id }: { id: string }): JSX.Element {
  const { data: profile, error } = useApi<Profile>(`/people/${id}`);
  const account = useAccount().data;
  if (!profile) return error ? <Notice title={error} /> : <Page title={t.loading}>{null}</Page>;
  const isOwn = id === savedIdentity()?.id;
  const words = t.profile;
  const lead = [tagOf(id), words.since(utcDay(profile.since)), profile.hidden && words.hidden];
  return (
    <PeoplePage
      tab={isOwn ? "profile" : undefined}
      title={profile.name}
      lead={lead.filter(Boolean).join(" · ")}
    >
      {isOwn && <WayBack account={account} />}
      {isOwn && profile.hands > 0 && account?.hasRecoveryCode === false && account.devices.length === 1 && (
        <div class="banner spread">
          <span>{words.onlyHere}</span>
          <a class="button" href="/me">
            {words.keepSafe}
          </a>
        </div>
      )}
      {profile.catchingUp && <p class="caution">{words.catchingUp}</p>}
      {profile.hands === 0 ? (
        <p class="empty">{words.noHands}</p>
      ) : (
        <Played profile={profile} isOwn={isOwn} />
      )}
    </PeoplePage>
  );
}

function Played({ profile, isOwn }: { profile: Profile; isOwn: boolean }): JSX.Element {
  const { id, against, luck } = profile;
  const [company, setCompany] = useState<Company>(against.people.hands > 0 ? "people" : "bots");
  const statistics = against[company];
  const recent = useApi<HistoryPage>(`/people/${id}/games`).data?.games;
  const words = t.profile;
  return (
    <>
      <section class="card">
        <div class="spread">
          <Choice
            label={words.company}
            options={COMPANIES}
            describe={(option) => `${words.companies[option]} · ${against[option].games}`}
            value={company}
            onChange={setCompany}
          />
          <RatingLink profile={profile} />
        </div>
        {statistics.hands === 0 ? <p class="empty">{words.noHands}</p> : <Figures statistics={statistics} />}
      </section>
      {statistics.hands > 0 && (
        <div class="columns">
          <div class="stack">
            <Trend key={company} person={id} company={company} statistics={statistics} isOwn={isOwn} />
            <Places places={statistics.places} />
          </div>
          <div class="stack">
            <BestHands hands={statistics.bestHands} isOwn={isOwn} />
            <WinningFan statistics={statistics} />
          </div>
        </div>
      )}
      {recent && recent.length > 0 && <ReviewTrend person={id} games={recent} />}
      {luck && <OwnLuck luck={luck} />}
      <Card
        title={isOwn ? t.lobby.myGames : t.lobby.publicGames}
        actions={
          <a class="button small" href={isOwn ? "/games" : `/games?person=${id}`}>
            {t.lobby.allGames}
          </a>
        }
      >
        {recent?.length === 0 && <p class="empty">{words.noPublicGames}</p>}
        <GameList games={recent?.slice(0, LISTED_GAMES) ?? []} />
      </Card>
    </>
  );
}

function RatingLink({ profile: { rating } }: { profile: Profile }): JSX.Element {
  const words = t.ratings;
  return (
    <a class="own-rating" href="/ratings">
      {rating ? (
        <>
          <span>
            {words.rating} <b>{rating.rating}</b> ±{2 * rating.deviation}
          </span>
          <small>
            {[words.after(rating.games), rating.provisional && words.provisional].filter(Boolean).join(" · ")}
          </small>
        </>
      ) : (
        <small>{words.unrated}</small>
      )}
    </a>
  );
}
