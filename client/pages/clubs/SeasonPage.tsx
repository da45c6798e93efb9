import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { SeasonReport } from "../../../shared/protocol/clubs.ts";
import { clubs } from "../../i18n/clubs.ts";
import { t } from "../../i18n/index.ts";
import { request } from "../../net/api.ts";
import { FileLink } from "../../ui/FileLink.tsx";
import { Card, Page, Problem, Scrolls } from "../../ui/Page.tsx";
import { useRequest } from "../../ui/use-request.ts";
import { PlayerNights } from "./PlayerNights.tsx";
import { Waiting } from "./parts.tsx";
import { SeasonChart } from "./SeasonChart.tsx";
import { SeasonForm } from "./SeasonForm.tsx";
import { SeasonNights } from "./SeasonNights.tsx";
import { SheetLinks, SheetTable } from "./SheetTable.tsx";
import { seasonSheet } from "./sheet.ts";
import { useSeason } from "./use-season.ts";

const words = clubs.seasons;

export function SeasonPage({ id }: { id: string }): JSX.Element {
  const { data: season, error, reload } = useSeason(id);
  if (!season) return <Waiting error={error} />;

  const { title, club, best, role, standings } = season;
  const actions = (
    <div class="row">
      <a class="club-link" href={`/club/${club.id}`}>
        <span aria-hidden="true">‹ </span>
        {club.name}
      </a>
      {role === "organiser" && <Settings season={season} reload={reload} />}
    </div>
  );
  return (
    <Page title={title} lead={words.rule(best)} actions={actions}>
      <Problem text={error} />
      <Ranking season={season} />
      <div class="columns">
        {standings.length > 0 && <SeasonChart season={season} />}
        <SeasonNights season={season} reload={reload} />
      </div>
    </Page>
  );
}

function Ranking({ season }: { season: SeasonReport }): JSX.Element {
  // A copy, since a row's index changes as a night is played.
  const [shown, setShown] = useState<{ season: SeasonReport; row: number }>();
  const sheet = seasonSheet(season);
  if (sheet.rows.length === 0) {
    return (
      <Card title={t.events.standings}>
        <p class="empty">{words.empty}</p>
      </Card>
    );
  }
  const links = (
    <div class="row">
      <SheetLinks path={`/season/${season.id}`} />
      <FileLink href={`/api/seasons/${season.id}/standings.csv`} label={clubs.sheet.csv} />
    </div>
  );
  return (
    <Card title={t.events.standings} actions={links}>
      <Scrolls label={t.events.standings}>
        <SheetTable sheet={sheet} mine={season.you} onName={(row) => setShown({ season, row })} />
      </Scrolls>
      <p class="hint">
        {words.pressName} <span class="sheet-notes">{sheet.notes.join(" ")}</span>
        {season.nights.some(({ status }) => status === "playing") && (
          <span class="narrow-note">{words.provisional}</span>
        )}
      </p>
      {shown && <PlayerNights {...shown} onClose={() => setShown(undefined)} />}
    </Card>
  );
}

function Settings({ season, reload }: { season: SeasonReport; reload: () => void }): JSX.Element {
  const [open, setOpen] = useState(false);
  const { leave, busy, problem } = useRequest();
  const path = `/seasons/${season.id}`;
  const remove = (): void => {
    if (!busy["aria-busy"] && confirm(words.confirmDelete))
      leave(() => request(path, {}, "DELETE").then(() => location.replace(`/club/${season.club.id}`)));
  };
  return (
    <>
      <button type="button" class="small" onClick={() => setOpen(true)}>
        {words.settings}
      </button>
      {open && (
        <SeasonForm
          heading={words.settings}
          season={season}
          send={(change) => request(path, change, "PATCH").then(reload)}
          onClose={() => setOpen(false)}
        >
          {season.nights.length === 0 && (
            <button type="button" onClick={remove} {...busy}>
              {words.delete}
            </button>
          )}
          <Problem text={problem} />
        </SeasonForm>
      )}
    </>
  );
}
