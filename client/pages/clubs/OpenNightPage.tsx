import type { JSX } from "preact";
import { nextTitle } from "../../../shared/contest/next-title.ts";
import type { SeasonReport } from "../../../shared/protocol/clubs.ts";
import { MAX_TITLE_LENGTH } from "../../../shared/protocol/constants.ts";
import { clubs } from "../../i18n/clubs.ts";
import { useApi } from "../../ui/hooks.ts";
import { Page } from "../../ui/Page.tsx";
import { HostForm } from "../events/EventsPage.tsx";
import { Waiting } from "./parts.tsx";

export function OpenNightPage({ id }: { id: string }): JSX.Element {
  const { data: season, error } = useApi<SeasonReport>(`/seasons/${id}`);
  if (!season) return <Waiting error={error} />;

  const titles = season.nights.map(({ title }) => title);
  const back = (
    <a class="button small" href={`/season/${id}`}>
      {clubs.sheet.back}
    </a>
  );
  return (
    <Page title={clubs.nights.open} lead={`${season.club.name} · ${season.title}`} actions={back}>
      <HostForm
        path={`/seasons/${id}/nights`}
        defaultTitle={nextTitle(clubs.nights.defaultName(titles.length), MAX_TITLE_LENGTH, titles)}
      />
    </Page>
  );
}
