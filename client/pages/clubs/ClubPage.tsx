import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_CLUB_MEMBERS, MAX_CLUB_NAME_LENGTH } from "../../../shared/protocol/club-limits.ts";
import type { ClubReport, SeasonReport } from "../../../shared/protocol/clubs.ts";
import { clubs } from "../../i18n/clubs.ts";
import { request } from "../../net/api.ts";
import { useApi } from "../../ui/hooks.ts";
import { Card, Page, Problem } from "../../ui/Page.tsx";
import { SharedLink } from "../../ui/SharedLink.tsx";
import { TextField } from "../../ui/TextField.tsx";
import { useRequest } from "../../ui/use-request.ts";
import { Members } from "./Members.tsx";
import { NightList } from "./NightList.tsx";
import { FormDialog, Waiting } from "./parts.tsx";
import { SeasonForm } from "./SeasonForm.tsx";

const REFRESH_MS = 10_000;

interface PartProps {
  readonly club: ClubReport;
  readonly reload: () => void;
}

export function ClubPage({ id }: { id: string }): JSX.Element {
  const { data: club, error, reload } = useApi<ClubReport>(`/clubs/${id}`, { refreshMs: REFRESH_MS });
  if (!club) return <Waiting error={error} />;

  const { name, memberCount, nights, seasons, role, invite } = club;
  const seasonOf = ({ season }: { season: string }): string | undefined =>
    seasons.find(({ id }) => id === season)?.title;
  const coming = nights.filter(({ status }) => status !== "finished").reverse();
  const past = nights.filter(({ status }) => status === "finished");
  return (
    <Page
      title={name}
      lead={clubs.memberCount(memberCount)}
      actions={role === "organiser" && <Rename club={club} reload={reload} />}
    >
      <Problem text={error} />
      <div class="columns">
        <div class="stack">
          {coming.length > 0 && (
            <Card title={clubs.nights.coming}>
              <NightList nights={coming} label={seasonOf} />
            </Card>
          )}
          <Seasons club={club} />
          {past.length > 0 && (
            <Card title={clubs.nights.past}>
              <NightList nights={past} label={seasonOf} />
            </Card>
          )}
        </div>
        <div class="stack">
          {invite && <InviteLink club={club} reload={reload} />}
          <Members club={club} reload={reload} />
        </div>
      </div>
    </Page>
  );
}

function Rename({ club, reload }: PartProps): JSX.Element {
  const [name, setName] = useState<string>();
  return (
    <>
      <button type="button" class="small" onClick={() => setName(club.name)}>
        {clubs.rename}
      </button>
      {name !== undefined && (
        <FormDialog
          title={clubs.rename}
          send={() => request(`/clubs/${club.id}`, { name }, "PATCH").then(reload)}
          onClose={() => setName(undefined)}
        >
          <TextField label={clubs.name} longest={MAX_CLUB_NAME_LENGTH} value={name} onChange={setName} />
        </FormDialog>
      )}
    </>
  );
}

function Seasons({ club: { id, seasons, role } }: Pick<PartProps, "club">): JSX.Element {
  const [creating, setCreating] = useState(false);
  const words = clubs.seasons;
  const create = (
    <button
      type="button"
      class={seasons.length === 0 ? "primary" : "small"}
      onClick={() => setCreating(true)}
    >
      {words.create}
    </button>
  );
  return (
    <Card title={words.title} actions={role === "organiser" && create}>
      {seasons.length === 0 && <p class="empty">{words.none}</p>}
      <ul class="listing">
        {seasons.map(({ id, title, best, nightCount }) => (
          <li key={id}>
            <div>
              <a href={`/season/${id}`}>{title}</a>
              <small>{`${clubs.nights.count(nightCount)} · ${words.rule(best)}`}</small>
            </div>
          </li>
        ))}
      </ul>
      {creating && (
        <SeasonForm
          heading={words.create}
          season={{ title: words.defaultName(seasons.length + 1), best: seasons[0]?.best }}
          send={async (season) =>
            location.assign(`/season/${(await request<SeasonReport>(`/clubs/${id}/seasons`, season)).id}`)
          }
          onClose={() => setCreating(false)}
        />
      )}
    </Card>
  );
}

function InviteLink({ club: { id, invite }, reload }: PartProps): JSX.Element {
  const { run, busy, problem } = useRequest();
  const words = clubs.invite;
  const replace = (): void => {
    if (!busy["aria-busy"] && confirm(words.confirmReplace))
      run(() => request(`/clubs/${id}/invite`, { invite }).then(reload));
  };
  return (
    <Card
      title={words.title}
      actions={
        <button type="button" class="small" onClick={replace} {...busy}>
          {words.replace}
        </button>
      }
    >
      <SharedLink label={words.link} path={`/join/${invite}`} qr={words.qr} />
      <p class="hint">{words.limit(MAX_CLUB_MEMBERS)}</p>
      <Problem text={problem} />
    </Card>
  );
}
