import { type JSX, render } from "preact";
import { t } from "./i18n/index.ts";
import { loadScript } from "./net/load-script.ts";
import { savedIdentity } from "./storage/identity.ts";
import { followedEvent, savedSeats } from "./storage/saved.ts";
import { wordFormMessages } from "./ui/form-messages.ts";
import { Notice } from "./ui/Page.tsx";
import { ServerNotice } from "./ui/ServerNotice.tsx";

type Load = (...parts: string[]) => Promise<JSX.Element>;

// Links are plain links, and each page's code loads only when it is opened.
const ROUTES: readonly [RegExp, Load][] = [
  [/^\/$/, () => import("./pages/lobby/Lobby.tsx").then(({ Lobby }) => <Lobby />)],
  [/^\/room\/(\w+)\/?$/, (id) => import("./pages/room/Room.tsx").then(({ Room }) => <Room roomId={id} />)],
  [
    /^\/game\/(\w+)\/?$/,
    (id) => import("./pages/game/GamePage.tsx").then(({ GamePage }) => <GamePage id={id} />),
  ],
  [/^\/games\/?$/, () => import("./pages/games/GamesPage.tsx").then(({ GamesPage }) => <GamesPage />)],
  [
    /^\/shuffles\/?$/,
    () => import("./pages/games/ShufflesPage.tsx").then(({ ShufflesPage }) => <ShufflesPage />),
  ],
  [/^\/events\/?$/, () => import("./pages/events/EventsPage.tsx").then(({ EventsPage }) => <EventsPage />)],
  [
    /^\/event\/(\w+)\/?$/,
    (id) => import("./pages/events/EventPage.tsx").then(({ EventPage }) => <EventPage id={id} />),
  ],
  [
    /^\/event\/(\w+)\/desk\/?$/,
    (id) => import("./pages/events/desk/DeskPage.tsx").then(({ DeskPage }) => <DeskPage id={id} />),
  ],
  [
    /^\/tournament\/(\w+)\/?$/,
    (id) =>
      import("./pages/events/TournamentPage.tsx").then(({ TournamentPage }) => <TournamentPage id={id} />),
  ],
  [
    /^\/tournament\/(\w+\/\d+\/\d+\/\d+)\/(\d+)\/?$/,
    (board, hand) =>
      import("./pages/replay/ReplayPages.tsx").then(({ BoardReplay }) => (
        <BoardReplay board={board} hand={Number(hand)} />
      )),
  ],
  [
    /^\/people\/(\w+)\/?$/,
    (id) => import("./pages/people/ProfilePage.tsx").then(({ ProfilePage }) => <ProfilePage id={id} />),
  ],
  [/^\/clubs\/?$/, () => import("./pages/clubs/ClubsPage.tsx").then(({ ClubsPage }) => <ClubsPage />)],
  [
    /^\/club\/(\w+)\/?$/,
    (id) => import("./pages/clubs/ClubPage.tsx").then(({ ClubPage }) => <ClubPage id={id} />),
  ],
  [
    /^\/join\/(\w+)\/?$/,
    (invite) => import("./pages/clubs/JoinPage.tsx").then(({ JoinPage }) => <JoinPage invite={invite} />),
  ],
  [
    /^\/season\/(\w+)\/?$/,
    (id) => import("./pages/clubs/SeasonPage.tsx").then(({ SeasonPage }) => <SeasonPage id={id} />),
  ],
  [
    /^\/season\/(\w+)\/open\/?$/,
    (id) => import("./pages/clubs/OpenNightPage.tsx").then(({ OpenNightPage }) => <OpenNightPage id={id} />),
  ],
  [
    /^\/season\/(\w+)\/projector\/?$/,
    (id) => import("./pages/clubs/Projector.tsx").then(({ SeasonProjector }) => <SeasonProjector id={id} />),
  ],
  [
    /^\/season\/(\w+)\/print\/?$/,
    (id) => import("./pages/clubs/PrintPage.tsx").then(({ SeasonPrint }) => <SeasonPrint id={id} />),
  ],
  [
    /^\/event\/(\w+)\/projector\/?$/,
    (id) => import("./pages/clubs/Projector.tsx").then(({ EventProjector }) => <EventProjector id={id} />),
  ],
  [
    /^\/event\/(\w+)\/print\/?$/,
    (id) => import("./pages/clubs/PrintPage.tsx").then(({ EventPrint }) => <EventPrint id={id} />),
  ],
  [
    /^\/event\/(\w+)\/audit\/?$/,
    (id) =>
      import("./pages/events/EventAuditPage.tsx").then(({ EventAuditPage }) => <EventAuditPage id={id} />),
  ],
  [/^\/me\/?$/, () => import("./pages/people/AccountPage.tsx").then(({ AccountPage }) => <AccountPage />)],
  [/^\/link\/?$/, () => import("./pages/people/SignInPage.tsx").then(({ SignInPage }) => <SignInPage />)],
  [
    /^\/operator(?:\/(rooms|events|clubs|people|log))?\/?$/,
    (tab) =>
      import("./pages/operator/OperatorPage.tsx").then(({ OperatorPage }) => <OperatorPage tab={tab} />),
  ],
  [/^\/erased\/?$/, async () => <Notice title={savedIdentity() ? t.noSuchPage : t.account.erased} />],
  [
    /^\/ratings\/?$/,
    () => import("./pages/people/RatingsPage.tsx").then(({ RatingsPage }) => <RatingsPage />),
  ],
  [
    /^\/hand\/(\w+)\/?$/,
    (id) => import("./pages/replay/ReplayPages.tsx").then(({ SharedReplay }) => <SharedReplay id={id} />),
  ],
  [/^\/lab\/?$/, () => import("./pages/lab/Lab.tsx").then(({ Lab }) => <Lab />)],
  [/^\/learn\/?$/, () => import("./pages/learn/HowToPlay.tsx").then(({ HowToPlay }) => <HowToPlay />)],
  [/^\/fan\/?$/, () => import("./pages/learn/FanReference.tsx").then(({ FanReference }) => <FanReference />)],
  [
    /^\/calculator\/?$/,
    () => import("./pages/learn/Calculator.tsx").then(({ Calculator }) => <Calculator />),
  ],
  [/^\/replay\/?$/, () => import("./pages/replay/FileReplay.tsx").then(({ FileReplay }) => <FileReplay />)],
  [/^\/proof\/?$/, () => import("./pages/proof/ProofPage.tsx").then(({ ProofPage }) => <ProofPage />)],
  [
    /^\/replay\/(\w+)\/(\d+)\/?$/,
    (id, hand) =>
      import("./pages/replay/ReplayPages.tsx").then(({ StoredReplay }) => (
        <StoredReplay id={id} hand={Number(hand)} />
      )),
  ],
];

async function page(): Promise<JSX.Element> {
  for (const [pattern, load] of ROUTES) {
    const match = pattern.exec(location.pathname);
    if (match) return loadScript(() => load(...match.slice(1)));
  }
  return <Notice title={t.noSuchPage} />;
}

function showAbovePage(part: JSX.Element): void {
  const place = document.createElement("div");
  document.body.prepend(place);
  render(part, place);
}

/** Loaded apart and after the page, which does not wait for it. */
async function showSeatBanner(): Promise<void> {
  if (location.pathname.startsWith("/room/") || savedSeats().length === 0) return;
  const { SeatBanner } = await import("./pages/room/SeatBanner.tsx");
  showAbovePage(<SeatBanner />);
}

/** An event's own pages follow it themselves, and so do its tables. */
async function showEventBanner(): Promise<void> {
  const id = followedEvent()?.id;
  if (!id || new RegExp(`^/room/|^/event/${id}(?!/audit)`).test(location.pathname)) return;
  const { EventBanner } = await import("./pages/events/EventBanner.tsx");
  const place = document.createElement("div");
  document.body.prepend(place);
  render(<EventBanner id={id} />, place);
}

wordFormMessages();
render(await page().catch(() => <Notice title={t.errors.network} />), document.body);
showAbovePage(<ServerNotice />);
showSeatBanner().catch(() => {});
showEventBanner().catch(() => {});
